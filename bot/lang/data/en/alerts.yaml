# The words by which bank alerts are read. Letter case and accents do not count.
alerts:
  # Verbs that say that money has left. Of phrases that overlap, the first and longest gives the meaning.
  paid: |
    debited, spent, charged, paid, sent, withdrawn, withdrew, deducted, transferred, was used, been used, for using, dr, billed
    taken from, was taken, has left, left your account, gone out, went out, received your payment, received your order, order received
    made a payment, paid for, bought, purchased
    used for, used at
    was collected, been collected
  # Nouns that mean spending, unless a verb says otherwise.
  purchase: |
    chrg
    purchase, payment, transaction, txn, trx, charge, debit, withdrawal, order, receipt, transfer, direct debit, standing order, spend
    shopping, trip, ride, riding, booking, subscription, renewed, pos, autopay
    authorization, authorisation
  # Verbs that say that money has arrived.
  received: |
    just arrived
    credited, received, deposited, cr, sent you, paid you, paid in, paid into, sent to you, you've been paid, you have been paid
    you were paid, you got paid, you got, added to your, has arrived, arrived in, landed, was sent by, transferred to your
    transferred you, came in
    hit your
  # Nouns that mean income, unless a verb says otherwise.
  credit: |
    paycheck, wages, pension
    deposit, credit, salary, payroll, incoming, money in, interest, dividend, direct deposit
  # Money has come back.
  refund: |
    will be refunded, will be credited back
    refund, refunded, reversed, reversal, returned to your, credited back, chargeback, merchant credit, money back
    back on your, back to your, back into your, back in your, return of, return from
  # The payment did not happen.
  declined: |
    we stopped, was stopped, been stopped, refused, on hold, voided
    declined, failed, unsuccessful, rejected, denied, insufficient, not enough, not successful, not approved, not completed
    not processed, not been, could not, couldn't, unable to, was blocked, been blocked, we blocked, cancelled, canceled
    didn't go through, did not go through, bounced, returned unpaid, not paid, wasn't
  # The payment is asked for, or is still to come.
  not_yet: |
    to avoid, pay in
    due, overdue, will be debited, will be charged, will be deducted, will be paid, will be taken, will be sent, will be collected
    will be made, will be processed, will leave, will renew, renews, to be debited, scheduled, upcoming, reminder, request, requests
    requested, requesting, asking for, asked you, wants, please pay, pay now, pay by, is ready, is generated, been generated, statement
    approve, confirm, verify, did you, attempt, attempted, mandate created, mandate set, set up, awaiting, waiting for
  # Denials and words of the future, which count only in the amount's own sentence, before any verb of payment.
  doubt: |
    not, didn't, cannot, can't, will, is available, expected, tomorrow, would like
    please
    'll, going to, about to, can be, may be, might
    amounts to
  # The text sells something.
  advert: |
    offer, offers, pre-approved, preapproved, eligible, apply now, apply today, up to, upto, win, earn, get, save, % off, discount, loan, congratulations
    voucher, promo, invite, refer, enjoy, upgrade, limited time, starting at, when you
  # Phrases that only contain a word from the other lists.
  neutral: |
    not present
    auto pay
    overdraft fee
    credit card, debit card, credit union, credit alert, transaction alert, payment method, due to, avl cr, in order to, refund policy
    on your statement, get help, get the app, post code, zip code, postal code, sort code, promo code, discount code, voucher code
    qr code, tracking code, booking code, door code, gate code, area code, loan payment, loan repayment, loan emi, scheduled payment was
    scheduled transfer was
    cr card, cr.card, dr card, dr.card, please note
  # Labels of an amount that is not a payment.
  balance: |
    avail, avail credit, avl credit, last transaction, last payment
    balance, bal, avlbal, avl, avbl, available, limit, lmt, credit limit, cr. limit, available credit, overdraft, remaining
    left to spend, outstanding, total bal, total balance, total due, minimum, you have left, so far, spent today, this month, more than
    above, exceeds, exceeded, below, threshold, over your
  # Labels of a part of a price.
  extra: |
    fee, fees, tax, vat, subtotal, sub total, sub-total, shipping, delivery, postage, tip, savings of, you saved, transaction cost
    item total, items total, total before, total savings, total tax, charges
  # Labels of an order's whole price.
  total: |
    total, order total, grand total, amount paid, total paid, amount charged, total charged
  # What a payment is made with. Last digits may follow.
  card: |
    card, visa, mastercard, amex, credit card, debit card, apple pay, google pay
  account: |
    account, acct, acc, a/c, ac, checking, wallet
  # Words that lead last digits.
  ending: |
    ending, ends, ending in, ending with, last digits
  # A bank speaks to its customer.
  voice: |
    your, you paid, you spent, you sent, you received, you've, you have, you made, you got, you were, you just, you withdrew, sent you
    paid you, we processed, thank you for, thanks for, dear
  # Words that banks use and people seldom type.
  formal: |
    offers
    debited, credited, transaction, txn, approved, authorised, authorized, processed, successful, successfully, was made, has been
    alert, confirmed, confirmation, merchant, declined, insufficient, pre-approved, avl, a/c, upi, imps, neft, posted, card purchase
    purchase of, payment of, charge of, deposit of, refund of, withdrawal of, transfer of, was charged, was used, order total, subtotal
    payment received, payment sent, card payment, you paid, you spent, you sent, you received, sent you, paid you, requests, requested
    as of, available balance, apr, t&c, terms apply
  # The rest of the sentence is advice, and says nothing about the payment.
  small_print: |
    if you, if not, if this, not you, wasn't you, don't recognise, don't recognize, call, reply, txt, text stop, sms block, sms blk
    to dispute, for dispute, to report, to manage, view details, for more, for details, learn more, never share, do not share
    don't share, questions, need help, download, visit, https, http, www, ignore if, unsubscribe, block a/c
  # A person is speaking.
  chatty: |
    i, i'm, i've, my, me, split, private, lol, haha, btw, owe, owes, mum, mom, dad, babe, honey, remember, think, maybe
  # Words before the customer's own name.
  greeting: |
    thanks for riding, thanks for ordering, ship to, deliver to, delivered to
    hi, hello, dear, hey
  # Words before a reference number.
  reference: |
    ref, reference, rrn, utr, no, number, id, upi, order, confirmation, auth code, authorization code, authorisation code, approval code
    confirmation code
    refno, trxid, txnid
  cash_machine: |
    atm, cash withdrawal, cash machine, cashpoint
  # A payment towards a credit card.
  card_bill: |
    received on your credit card, received towards your credit card, towards your credit card, credited to your credit card
    credit card payment received, payment to your credit card, credit card bill
  yesterday: |
    yesterday
  # Words that lead the payee: a shop, a recipient, a sender, and then any other.
  at: |
    at, @, merchant, payee, store
  to: |
    to, towards, recipient, to vpa
  from: |
    from, by, sender
  about: |
    for, with, info, from
  # Common words, which end a payee's name.
  filler: |
    a, an, the, on, in, of, and, is, was, were, has, have, had, been, via, using, as, it, we, you, this, that, today, now, just, new, am
    pm, date, time, amount, value, thank, thanks, please, bank, customer, made, vpa, est, edt, et, heads up, will, money, details, item
    items, qty, inc, ltd, placed, shipped, summary
    ach
    pending
    there
  # Names of a one-time code.
  secret_code: |
    otp, one-time password, one time password, one-time passcode, one time passcode, one-time code, one time code, one-time pin
    one time pin, passcode, verification code, security code, authentication code, login code, log-in code, sign-in code
    activation code, access code, secure code, securecode, safekey, 2fa, verification number, verification pin, activation key
  # Names that mean a one-time code only when a service gives it.
  any_code: |
    code, pin, password, token, auth code, authorization code, authorisation code, approval code, confirmation code
  # Warnings and time limits that come with a code.
  secrecy: |
    do not share, don't share, never share, not share, never ask, never call, do not disclose, never disclose, do not give, don't give
    don't tell, expires, valid for, to verify, to confirm, to approve, to authorise, to authorize, to complete, to log in, to sign in
    enter, use code
  # Words between a code and its name.
  code_link: |
    is, as
  # What codes are needed for.
  code_topic: |
    sign in, sign-in, log in, login, log on, logon, device, activate, activation, register, registration, enrol, enroll, identity
    verify, verification, authenticate, reset, online banking, mobile banking, new payee, apple pay, google pay, google wallet
    samsung pay
  # Words that say that a payment has happened, but not which way it went.
  done: |
    approved, authorised, authorized, processed, posted, cleared, completed, complete, successful, successfully, confirmed, made
    occurred, done, went through, gone through, applied, is here, is in your, now in your, exceeded, exceeds, renewed, thank you for
    thanks for
    was placed, now available in
  # Labels of the words that a payer has added.
  memo: |
    memo, note, message, remarks, narration, description, reference
  # Names of banks and payment services in any country. They only show who wrote a text, and never how it is read.
  issuer: |
    bank, banco, banque, banca, credit union, building society, paypal, venmo, zelle, cash app, apple card, apple cash, apple pay
    google pay, google wallet, samsung pay, samsung wallet, wallet, klarna, wise, revolut, n26, bunq, amex, american express, chase
    citi, wells fargo, capital one, discover, usaa, pnc, ally, sofi, chime, truist, schwab, fidelity, rbc, td, bmo, cibc, scotiabank
    interac, monzo, starling, barclays, barclaycard, hsbc, natwest, lloyds, halifax, nationwide, santander, tsb, first direct, aib
    commbank, anz, nab, westpac, hdfc, icici, sbi, kotak, paytm, phonepe, sparkasse, volksbank, raiffeisen, commerzbank, postbank
    comdirect, consorsbank, dkb, ing, c24, trade republic, targobank, wero, twint, ubs, bbva, caixabank, imagin, sabadell, bankinter
    openbank, unicaja, kutxabank, abanca, bizum, banorte, banamex, bancolombia, nequi, mercado pago, bnp, société générale, sg, lcl
    crédit agricole, crédit mutuel, cic, caisse d'epargne, boursobank, boursorama, fortuneo, lydia, nickel, desjardins, nubank, nu
    itaú, bradesco, caixa, bb, inter, c6, neon, picpay, pagbank, sicredi, sicoob, cgd, millennium, bpi, activobank, mb way
  # The bank wants a payment approved. Anywhere in a text with no verb of payment, this means that nothing has been paid.
  approval: |
    please approve, please confirm, please authorise, please authorize, please verify, to approve, to authorise, to authorize
    to confirm it, needs your, need your, needs approval, needs approving, requires, was this you, is this you, is it you, trying to
    tried to, approve it, approve this, approve or, confirm it, confirm this, reply yes, reply y
  # Verbs that tell a customer to use a code.
  use_code: |
    use, enter, type, input, key in, quote, provide, submit
    entering, typing, quoting
messages:
  ask.digits: "Which account do the digits {1} belong to? I will remember your answer."
  note.digits: "From now on, alerts with the digits {1} go to {2}."
  alert.secret: "That looks like a one-time code or a key, so I did not read it or keep it. You may want to delete your message."
  alert.no_payment: "I found no completed payment in that notice, so nothing was saved. If you did pay, type it, like `coffee 3.50`."
  refusal.unclear_alert: "I cannot tell from that notice whether money came or went, so nothing was saved. Type it, like `coffee 3.50` or `+50 gift`."
