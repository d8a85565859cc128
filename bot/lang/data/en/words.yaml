# The words of typed entries. Each list is set apart by commas or lines; case, accents and hyphens do not matter.
# Every language also understands these, except where its own file uses the same words.
words:
  # In "ballet shoes" the last word says what the thing is.
  head_last: true
  # A language that joins nouns and numbers into one word also sets "compounds: true".
  plural_ends: [s, es]
  # The account that a withdrawal goes to, if the household has none for cash.
  cash_account: Cash
  # Regions that read 3/4 as March 4, and those where it is asked. "none" is a locale with no region.
  month_first: [US, PH, PR, GU, AS, VI, MP, FM, MH]
  either_first: [CA, none]
  lists:
    # Verbs that say what kind of entry it is. "paid" can also settle up with a person, and a number straight after "bought" is a count.
    paid: paid, payed, sent, venmoed, paid off, settled, settled up, settled up with, settle up with, paying off, zelled, paypaled, wired, covered, made a payment, footed
    spent: |
      spent, gave, tipped, donated, charged, got charged, was charged, dropped, blew, cost me, cost us, came to, set me back, shelled out, forked out, expense, ended up paying, ended up spending, had to pay, just took, went out, came out, went through, has gone out
      charged me, charged us, it cost, came off, come off, come out, got billed, billed, splurged, splashed out, ran me, ran us, swiped, tapped, whacked, used, treated, debited
      was debited, got fined, coughed up
    bought: bought, purchased, ordered, booked, grabbed, picked up, renewed, topped up, filled up, had to buy, had to get, sold
    got: got
    received: |
      received, earned, got paid, was paid, been paid, sold, income, came in, gave me, gave us, got sent, have been paid, just been paid, been credited, credited, won
      made a sale, paid out, flogged, got given, was given, inherited, collected, brought in, took home, pocketed, made
    refunded: |
      refund, refunded, refunds, returned, reimbursed, reimbursement, money back, chargeback, got refunded, been refunded, reimburse, store credit, price adjustment, reversed
      reversal, credited back, rebate, partial refund, compensation, delay repay, charged back
    back: back
    moved: move, moved, transfer, transferred, transfered, xfer, put, deposited, deposit, saved, moving, transferring, xferred, trf, tfr, txfr, shifted, swept, switched, shuffled
    withdrew: |
      withdrew, withdraw, withdrawal, withdrawn, took out, atm, cashpoint, cash out, cash machine, drew out, drawn out, taken out, cash withdrawal, atm withdrawal, cash point
      hole in the wall, withdrawl, withdrawing, cash advance
    lent: lent, lend, loaned, loan to, spotted
    borrowed: borrowed, borrow, loan from
    repaid: paid back, payed back, repaid, gave back, sent back, pays back, paid me back, paid us back, paid down
    split: split, shared, evenly, equally, halves, go halves
    private: private, privately, secret
    each: each, each one, apiece, a piece, ea, per, pp, a head, a pop

    # Small words, dropped from the ends of a description.
    from: from, out of, off, outta, off of, frm
    to: to, into, onto, towards, toward, in to, over to, on to, across to
    with: with, w, by, via, using, between, among, amongst, thru, through
    and: and, plus, also, then
    link: for, on, at, in, of, worth of
    article: a, an, the, my, our, some, both, this month's, last month's
    filler: |
      was, were, cost, total, in total, totalled, totaled, just, ve, had, another, again, about, roughly, approx
      altogether, all in, earlier, just now, please, pls, plz, btw, fyi, it was, that was, all, today's, thanks, thx, lol, haha, cheers, finally, fully, in full
    opener: ok, okay, oh, so, hey, hi, add, log, record, note, oops, forgot, forgot to add, forgot to log, ugh, ouch
    self: i, we, myself
    to_self: me, us
    has: has
    due: due, until, till, due by, due on, back by, by
    times: x, ×, *, @

    # One of these makes a message chatter: plans, wishes, requests, prices seen and other people's spending.
    veto: |
      will, ll, shall, should, would, could, can, might, must, maybe, perhaps, probably, gonna, going to, wanna, want, wants
      need, needs, have to, has to, got to, gotta, let's, lets, if, unless, whether, hope, think, thinking, guess, reckon, bet
      wait, remind, remember, reminder, plan, planning, planned, expect, next, later, soon, tomorrow, tmrw, tmr, asap
      last year, years ago, used to, usually, normally, always, every, per, a month, a week, a year, a night, a day, an hour
      costs, costing, price, prices, priced, quote, quoted, estimate, offer, offering, asking, on sale, for sale, cheap, cheaper, cheapest
      expensive, pricey, worth, up to, at least, at most, more than, less than, max, minimum, starts, starting, left, remaining
      owe, owes, owed, owing, balance, budget, budgets, limit, goal, afford, he, she, they, you, u, your, someone, apparently, says, said, heard, saw, seen
      pay for, to pay, is due
      went up, gone up, went down, down to, instead, saved, spending, expenses, summary, report, overview, categories, transactions, entries, i'd, we'd
    # These do so at the start of a message.
    asking: how, what, whats, when, where, why, who, which, is, are, do, does, did, has, any, anyone
    ordering: |
      change, set, delete, remove, undo, cancel, edit, rename, correct, fix, update, show, list, find, tell, create, make, increase, decrease, raise, reduce
      buy, get, bring, take, grab, pick up, send, give, call, meet, see, come, go, leave, use, try, check, pay, book a, book the, order, catch, keep, aim, save, turn, press, dial
    # And these do unless a verb says that something was paid.
    stating: |
      is, are, am, i'm, im, it's, its, that's, thats, there's, re, be, do, does, due, or, under, over, well spent, seems, looks, sounds, means, goes, comes, gets, sells, pays
      spends, earns, makes, gives, wins, rises, jumped, doubled, we're, they're, you're, there is, there are, sitting at, stands at
    negation: not, no, never, don't, dont, didn't, didnt, won't, wont, can't, cant, isn't, isnt, wasn't, wasnt, haven't, havent, instead of, rather than
    # Each of these counts against an entry.
    talk: |
      it, that, this, these, those, there, here, been, being, did, done, have
      now, still, already, yet, only, almost, nearly, around, like, ish, very, really, too, much, many, more, less, but, because, than, as
      him, her, them, his, their, how, what, when, where, why, who, which, yes, yeah, yep, nope, omg, wow, thank, sorry, love
      good, great, nice, bad, happy, late, early, ready, away, outside, inside, up, down, out, after, before, since, ago, till, until
      leaving, leaves, arrives, arriving, arrived, coming, going, landing, lands, landed, departs, opens, closes, closed, ends, finishes, finished, boarding, delayed, running
      score, scored, won, lost, beat, turns, turned, ran, walked, slept, weighs, weight, counted, took, takes, ate, drank, found, missed, rated, reached, hit
      meeting, appointment, practice, code, pin, password, wifi password, temperature, temp, fever, age, aged, version, battery, wordle, eta, home by, sharp
      pickup, drop off, dropoff, kick off, kickoff, start, finish, alarm, bedtime, time, hello, appt, reservation, reading
      crazy, insane, ridiculous, outrageous, robbery, rip off, bargain, lot, enough, sure, agreed, true, right, wrong, seriously, honestly, literally, actually, anyway, though, while, everything, nothing, something
      waiting, sitting, standing, driving, walking, heading, stuck, parked, queue, woke, asleep, awake, home at, winning, losing, rating, ranked, mark, result, results, odds, rate, average, streak
    # A number before one of these is not money.
    unit: |
      %, °, percent, am, pm, a.m, p.m, o'clock, oclock, ish, h, hr, hrs, hour, hours, min, mins, minute, minutes, sec, secs, seconds
      day, days, night, nights, week, weeks, month, months, year, years, yr, yrs, yo, times, ways, way
      kg, kgs, kilo, kilos, g, grams, mg, lb, lbs, pounds, pound, oz, stone, l, litre, litres, liter, liters, ml, cl, gal, gallon, gallons
      km, mile, miles, mi, m, cm, mm, metres, meters, ft, feet, inch, inches, mph, kmh, kwh, gb, mb, tb, degrees, deg, kcal, calories
      people, ppl, persons, guests, kids, adults, of us, steps, points, pts, stars, goals, pages, laps, reps, stops, pack, packs, pcs, pieces, dozen, more, out of
      monthly, weekly, yearly, daily, annually
    # A number up to 24 after one of these is a time of day.
    clock_lead: at, by, until, till, til, before, after, around, from, to, past, half, since
    # Beside one of these, a figure such as 9.40 is a time of day.
    scheduled: |
      doctor, gp, dentist, physio, vet, optician, haircut, school, dinner, supper, flight, swimming, football, yoga, gym, film, movie, party, lesson, class, match, game
      morning, afternoon, evening, night, show, concert, assembly, training, rehearsal, church
    # A number after one of these is usually its name.
    numbered: |
      room, gate, platform, track, line, route, bus, tram, number, no, nr, page, chapter, table, seat, row, floor, level, terminal, exit, junction
      flat, apt, unit, size, channel, season, episode, grade, year, week, day, round, step, part, aisle, pump, zone, bay, coach, screen, iphone, pixel, fifa, highway, motorway

    ordinal_end: st, nd, rd, th
    subunit: cent, cents, ¢, p, pence, penny, pennies, ct
    # Currencies that are also words, which count in capitals or where they are in use, and money with no code, which is refused.
    odd_currency: |
      all, try, top, cup, pen, mad, bob, gel, sos, ron, cop, rub, bam, mop, dop, amd, bsd, lak, nad, yer, ang, mur, sar, kgs, std, ves, che, cou, sle, ern, gip, ft, fr, rm
      btc, bitcoin, bitcoins, ₿, eth, usdt, usdc, doge, sats, dem, frf, itl, hrk, kuna

    # "on the 3rd of May". A language may also have day_word ("día 5") and ago_before ("hace 3 días").
    date_lead: on, the, this, from, dated
    date_link: of, day of, of the
    ago_after: ago, back, before today
    ahead: in, within

    # Words that open or pad a correction.
    correcting: |
      no, nope, sorry, oops, actually, wait, wrong, correction, i meant, meant, it was, that was, it's, its, it is, that's, this was, this is, is, was
      should be, it should be, should have been, make it, make that, change, change it, change that, set, fix, put it, move it, under, but, rather, use, as, instead, move
  # In a table, each list stands for its key.
  tables:
    # Further words that give a new account its kind. Of two cards, "visa" finds the one with that word in its name.
    account_names:
      bank: credit union, chase, monzo, starling, revolut, wise, paypal, venmo, barclays, hsbc, natwest, lloyds, nationwide, santander, halifax, wells fargo, n26, ing, bbva
      card: visa, mastercard, amex, barclaycard, american express, discover, diners, capital one, sapphire, freedom
      savings: isa, deposit, money market, reserve, premium bonds, piggy bank, fund, nest
      cash: pocket, pocket money, envelope, jar
    # Words that find the household's account of a kind, whatever it is called.
    accounts:
      bank: checking, chequing, checking account, checking acct, current account, current, bank account, bank, account, acct, main account, debit, debit card, bank card, bank transfer
      card: credit card, creditcard, card, cc, credit, visa, mastercard, master card, amex, barclaycard, plastic
      savings: savings, saving, savings account, savings acct, savings pot, saver, isa, cash isa, hysa, emergency fund, rainy day fund, rainy day pot, rainy day, nest egg
      cash: cash, wallet, purse, petty cash, notes, coins, in hand, cash in hand
    # The parts of an entry that people name, and the kinds that a correction can change it to.
    fields:
      amount: amount, price, sum
      date: date
      category: category
      account: account
      description: description, desc, name, title, rename, call it
      currency: currency
      tag: tag
      total: total
    kinds:
      expense: expense, spending
      income: income
      refund: refund
    # Days, weeks and months from now. A shift turns "friday" into last, this or next Friday. Monday is 1.
    days:
      -2: day before yesterday
      -1: yesterday, yday, yest, ytd, last night, yesterday morning, yesterday afternoon, yesterday evening
      0: today, this morning, this afternoon, this evening, tonight, earlier today
      1: tomorrow, tmrw, tmr
      2: day after tomorrow
    weeks: {-1: "last week, previous week", 0: this week, 1: next week}
    relative_months: {-1: "last month, previous month", 0: this month, 1: next month}
    shifts: {-1: "last, past, this past, previous", 0: "this, this coming, coming", 1: next}
    periods: {day: "day, days", week: "week, weeks", fortnight: fortnight, month: "month, months", year: "year, years"}
    weekdays:
      1: monday, monday night, monday morning
      2: tuesday, tuesday night, tuesday morning
      3: wednesday, wednesday night, wednesday morning
      4: thursday, thursday night, thursday morning
      5: friday, friday night, friday morning
      6: saturday, saturday night, saturday morning
      7: sunday, sunday night, sunday morning
    short_weekdays: {1: mon, 2: "tue, tues", 3: "wed, weds", 4: "thu, thur, thurs", 5: fri, 6: sat, 7: sun}
    months:
      {1: "january, jan", 2: "february, feb", 3: "march, mar", 4: "april, apr", 5: may, 6: "june, jun", 7: "july, jul",
       8: "august, aug", 9: "september, sep, sept", 10: "october, oct", 11: "november, nov", 12: "december, dec"}
    numbers:
      {1: "one, a", 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven, 12: twelve,
       13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen, 18: eighteen, 19: nineteen, 20: twenty,
       30: thirty, 40: forty, 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety}
    multipliers: {100: hundred, 1000: "thousand, k, grand", 100000: "lakh, lakhs", 1000000: million}
    ordinals:
      {1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth, 10: tenth, 11: eleventh,
       12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth, 16: sixteenth, 17: seventeenth, 18: eighteenth,
       19: nineteenth, 20: twentieth, 30: thirtieth}
    # ISO codes need no listing. Where several currencies share a name, the one in use wins. Failing that it is
    # those before the bar, and more than one of them is a question.
    currencies:
      USD | CAD AUD NZD SGD HKD TWD MXN ARS CLP COP UYU DOP CUP BRL JMD TTD BBD BSD BZD FJD NAD XCD: $
      USD | CAD AUD NZD SGD HKD TWD JMD TTD BBD BSD BZD FJD NAD XCD: dollar, dollars, buck, bucks
      GBP | EGP LBP GIP: £, pound, pounds
      JPY | CNY: ¥
      SEK NOK DKK ISK: kr, krona, kronor, krone, kroner
      CZK SEK NOK DKK | ISK: crowns
      MXN ARS COP CLP PHP | UYU DOP CUP: peso, pesos
      INR | PKR LKR NPR MUR: rs, ₨, rupee, rupees
      CHF | XOF XAF XPF: franc, francs
      AED MAD: dirham, dirhams, dhs
      KWD BHD JOD TND RSD | DZD IQD LYD: dinar, dinars
      SAR QAR | OMR: riyal, riyals
      KES TZS UGX: shillings
      "| ZAR": r
      UYU: $u
      EUR: €, euro, euros
      USD: us$, $us, u$s, us dollar, us dollars, american dollars
      GBP: £gb, quid, sterling, pounds sterling, british pounds
      CAD: c$, $ca, ca$, can$, canadian dollar, canadian dollars
      AUD: a$, $au, au$, australian dollar, australian dollars, aussie dollars
      NZD: nz$, new zealand dollars
      SGD: s$, sg$, singapore dollars
      HKD: hk$, hong kong dollars
      TWD: nt$, taiwan dollars
      MXN: mx$, mex$, mexican peso, mexican pesos
      DOP: rd$
      BRL: r$, br$, reais, brazilian real
      CHF: fr, sfr, swiss franc, swiss francs
      JPY: jp¥, yen, 円, japanese yen
      CNY: yuan, chinese yuan, rmb, renminbi, 元, cn¥
      KRW: ₩, 원, korean won
      "| KRW": won
      INR: ₹, indian rupees
      IDR: rp, rupiah
      MYR: rm, ringgit
      THB: ฿, baht
      VND: ₫, đ, dong
      PHP: ₱
      CZK: kč, koruna, korun, czech crowns
      PLN: zł, zl, zloty, zlotys, złoty, złotych
      HUF: ft, forint, forints
      RON: lei, leu
      SEK: swedish krona, swedish kronor
      NOK: norwegian krone, norwegian kroner
      DKK: danish krone, danish kroner
      TRY: ₺, tl, lira, liras, turkish lira
      RUB: ₽, руб, ruble, rubles, rouble, roubles
      UAH: ₴, грн, hryvnia
      ILS: ₪, shekel, shekels, nis
      ZAR: rand
      NGN: ₦, naira
      KES: ksh
      GEL: ₾, lari
      KZT: ₸, tenge
      CRC: ₡
      PYG: ₲
      PEN: s/., s/, soles
  # Clues say how money moved. A word may be in several of these lists, and in those above.
  clues:
    # Loose verbs of placing. They move money only where an account is named.
    putting: |
      put, putting, stuck, stick, popped, chucked, threw, thrown, tossed, bunged, whacked, dumped, dropped, shoved, slapped, slung, plonked, parked, added, slid, pushed, funneled
      funnelled, sent, bumped, flicked, kicked, contributed, contribution, went on, goes on
    # These mean the savings account, even where none is named.
    saving: |
      saved, stashed, stash, put aside, put away, put by, set aside, aside, tucked away, tucked, squirreled away, squirrelled away, squirreled, squirrelled, socked away, socked
      salted away
    # Cash going to the bank, and an account named straight after "topping_up" receives the money.
    depositing: deposited, deposit, depositing, paid in, paid into, pay in, banked, lodged, cash deposit
    topping_up: topped up, top up, topup, topped off, topped, refilled, replenished, boosted, padded, funded, loaded
    # Money leaves the savings, or comes as cash.
    taking_out: |
      took, taken, take out, pulled, pull, drew, drawn, dipped into, dip into, dipped in to, raided, raid, tapped into, broke into, grabbed, nicked, pinched, stole, yanked
      lifted, drained, emptied, brought
    # Paying a card's debt.
    clearing: |
      off, off of, paid off, pay off, paying off, payoff, paid down, pay down, cleared, clear, clearing, settled, wiped, zeroed, zeroed out, knocked, squared, squared up
      took care of, sorted
    # With a payer before them, or as "arriving" says, money comes in. "returning" makes a refund.
    giving: gave, given, gifted, slipped, handed, sent, tipped me, venmoed, zelled
    arriving: |
      came, come in, came through, come through, landed, hit, arrived, dropped in, went in, went into, gone in, gone into, is in, are in, s in, showed up, turned up, posted
      incoming, cleared into, went straight, came in, came back
    returning: returned, return of, returning, took back, taken back, brought back, sent back, got my money back
    # Beside a card, these mean its repayment. A language may also have card_bill, for a word that means that alone.
    bill: bill, statement, payment, payments, pmt, pymt, repayment, balance, autopay, auto pay, minimum, min payment, debt, direct debit, dd, payoff, invoice
    # A thing that was taken back, or a ticket there and back. The card asks, unless a journey is named.
    return_noun: return, returns
    cash_machine: atm, cashpoint, cash point, cash machine, hole in the wall, cash out, cash withdrawal, cash advance
    # A fee is spending, whatever account it names. Interest is income, except on a card or a loan.
    fee: fee, fees, charge, charges, surcharge, penalty, annual fee, interest charge, interest charged, fine
    interest: interest, bank interest
    # Kinds of income, and those who send money to a household.
    earning: |
      bonus, sold, flogged, payout, pay out, paid out, winnings, won, prize, jackpot, earned, earnings, income, proceeds, profit, inheritance, windfall, tips, my pay
      back pay, backpay, holiday pay, sick pay, maternity pay, severance, birthday money, christmas money, xmas money, gift money, rental income, dividend, dividends, divs
      cashback, rewards, cheque, check from, a check, benefit, benefits, child support, alimony, unemployment, grant, scholarship, side gig, side job, payday, pay day, got paid
      been paid, my invoice, premium bonds, reward, stimulus, honorarium, ebay sale, vinted sale, garage sale, yard sale, boot sale, marketplace sale, etsy sale, etsy sales
      sale of, from the sale, sold for
    payer: |
      mum, mom, mam, dad, mother, father, parents, folks, gran, granny, grandma, grandpa, grandad, granddad, nan, nana, nanna, grandparents, aunt, auntie, aunty, uncle, in laws
      mil, sister, brother, client, clients, customer, tenant, tenants, lodger, roommate, housemate, flatmate, employer, boss, work, company, hmrc, irs, dwp, government, buyer
      neighbour, neighbor
    # These make a goal's name mean the goal, and not the thing that it is for.
    fund: fund, pot, goal, jar, kitty
    # Beside one of these, "visa" is no card.
    travel_paper: |
      application, applications, passport, embassy, consulate, tourist, student visa, work visa, travel visa, entry visa, e visa, evisa, schengen, renewal, renewed, extension
      appointment, interview, on arrival, processing, immigration, photos, india, indian, china, chinese, vietnam, turkey, egypt, kenya, thailand, cambodia, australia, brazil
      indonesia, bali, russia, usa
    # Beside one of these, a long number is no price.
    coded: |
      wifi, wi fi, wlan, pin, code, password, order, booking, ref, reference, tracking, zip, confirmation, door, alarm, lock, locker, mileage, odometer, meter, account, parcel
      ticket, id
    # Added to a price. A surcharge needs a percentage or a "plus".
    tip: tip, tipped, gratuity, grat
    surcharge: service, service charge, service fee, svc, tax, sales tax, vat, surcharge, fee, booking fee, delivery, delivery fee, shipping, postage
    percent: |
      %, percent, per cent, pct
    included: including, included, includes, incl, inc, inclusive, counting, already in
    on_top: plus, on top, on top of that, extra, added on, added, additional, and, then, left
    discount: off, discount, less, minus, coupon, voucher, reduced
    # An account after one of these holds the money, whichever way it goes.
    place: on, in
    # "took 60 out"
    outward: out
    # Words that name nothing bought. A phrase here also hides the clues of its own words.
    padding: |
      finally, straight, right, directly, money, funds, dosh, spare, extra, leftover, leftovers, rest, whole, full, entire, bit, chunk, lump, little, month, months, monthly
      weekly, usual, regular, automatic, auto, standing order, over, across, away, damn, bloody, stupid, old, managed, early, quick, quickly, online, cover, paid in cash
      paid in full, paid in coins, out of pocket, yay, woohoo, phew, sadly, new, joint, branch, done, sold for, made a, made the
    # Words for accounts that have another meaning too. A vague one counts only with a role, or after the price.
    everyday: visa, saving, saver, rainy day
    vague: card, credit, plastic, bank, account, acct, current, debit, wallet, purse, notes, coins, bank transfer, in hand
    # Vetoes that do not count beside a clear report, as in "they refunded 20".
    excusable: |
      they, he, she, saved, owe, owed, owing, left, remaining, price, cheap, expensive, pricey, worth, instead, spending, expenses, minimum, last year, to pay, pay for, a month
      every, always, usually, goal, budget, next, need, needs, wanted, is due, more than, keep, get, take, check, order, save, pay, has, did, give, you, cancel, price adjustment
      see, apparently, costs, his, her, their
    # What follows divides the total.
    of_which: of which, made up of
