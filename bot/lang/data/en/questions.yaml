# The words of questions and filters. Each list is set apart by commas or lines; case, accents, hyphens and apostrophes do not matter.
# A word may be in several lists, the longest phrase wins, and "spend*" stands for every word that starts so.
# Days, months, numbers and kinds of account come from words.yaml. Every language also understands English, except where it has the same word.
questions:
  ordinal_ends: [st, nd, rd, th]
  lists:
    # Articles and prepositions. After a command, only these are dropped; in a question, so is every filler.
    small: the, a, an, of, on, in, at, for, from, to, with, by, and, or, our, my, all, during, over, s, into, using, via, throughout, across, within, per
    filler: |
      we, us, i, me, you, u, it, its, they, them, their, there, theres, here, that, thats, those, these, this, is, are, am, was, were, be, been, being, do, does, did, done, doing
      has, had, having, ve, weve, ive, d, m, re, im, can, could, would, may i, please, pls, plz, thanks, thank you, thx, hey, hi, hello, ok, okay, so, well, um, hmm, oh, yo, bot, tuppence
      tell, know, let, remind me, check, look, looking, looks, like, wondering, wonder, curious, want, wanna, need, quick, quickly, question, just, exactly, roughly, approx, approximately
      about, around, actually, really, again, now, right now, currently, current, at the moment, atm, presently, today so far, so far, thus far, to date, till now, until now, up to now, up to date
      already, yet, still, ever, all time, of all time, in all, money, stuff, things, bits, how, hows, where, wheres, whole, entire, full, up, out, off, as, get, got, gotten, getting
      go, goes, going, gone, went, come, comes, came, end up, ended up, wind up, wound up, manage, managed, take, took, make a, made a, put, run, ran, been to, visit, visited, trip to, order, ordered
      any, anything, some, something, one, ones, single, individual, kind of, sort of, figure, figures, number, numbers, family, household, everyone, everybody, both, related, wise
      lol, then, also, too, only, alone, even, though, guys, mate, hell, heck, earth, damn, bloody, say, says, stand, stands, standing, status, towards, toward, worth of, recorded, logged, booked, saved up
      work out, works out, worked out, find out, figure out, calculate, idea, time, through, but, if, good, bad, big, high, track, on track, coming, running, looking like, sitting, use, used, date
      what day, much, many, possible, able, mind, info, details, place, bill, store, stores, trip there, run to
      taken, taking, takes, rn, close, near, far
      at all, honestly, seriously, basically, precisely, ballpark, rough, exact, actual, real, kinda, maybe, think, reckon, guess, remember, recall, remind, help, confirm, happen
      happened, add to, keep, kept, tend, seem, seems, stay, staying, holding up, shape, shaping, situation, position, state, update, report, value, price, size, amounted, amounts
      reach, reached, pop, popped, stop, stopped, swing by, ate, eat, eaten, drink, fill, filled, grab, grabbed, pick up, picked up, lot, lots, bit, loads, away, back, down, anyway
      ya, mate, buddy, dude, man, babe, sorry, cheers, hiya, right, yeah, god, omg, wow, ugh, eh, sec, worth, together, at once, one off, on record, own, joint, main, spare, extra
      pot, kitty, envelope, section, area, front, side, regarding, concerning, in terms of, inside, onto, calendar, course, span, dates, id, lets, let, put down, was it, whatever
      thru to, approx, abt, prob, probably
      shop at
    # A question with one of these asks for more than a query can say.
    beyond: |
      not, no, without, except, excluding, exclude, apart from, other than, besides, minus, didn't, don't, never, will, ll, should, shall, afford, next, forecast, predict, why
      delete, remove, undo, cancel, change, edit, set, add, rename, move, save, saving up, percent, percentage, daily, yearly, annually, annual, a day, a year
    # With no word that asks for a figure, these ask for a change.
    request: can, could, would, please, pls, plz
    how_much: how much, howmuch, hw much, how mch, hm, what amount, how much money, how expensive, how big, how high, the damage, damage, how bad
    how_many: how many, how often, how many times, number of, count, times, how frequently
    what: what, whats, wat, wats, wht, whatd, wot, what all
    which: which
    who: who, whos, which of us, each of us, everyone's
    when: when, whens, what date, which day, on what day, how long ago, how long since, how long has it been since
    total: |
      total, totals, totalled, totaled, totalling, in total, sum, sum up, add up, adds up, added up, tally, altogether, all together, overall, all in, all up, all told, combined, amount
      grand total, come to, came to, comes to, breakdown, break down, summary, overview, tot up
    # Verbs and nouns of spending. "buy" with "what" asks for the entries.
    spend: |
      money go, money going, money went, money gone, money goes
      spend, spends, spent, spending, spendings, expense, expenses, expenditure, expenditures, outgoings, outgoing, outlay, outflow, cost, costs, costing, pay, paid, payed, paying, paid out, blow, blew, blown, blowing
      drop, dropped, burn, burned, burnt, burning, shell out, shelled out, fork out, forked out, fork over, forked over, splurge, splurged, splash, splashed, splash out, splashed out, waste, wasted
      set us back, run us, ran us, went out, gone out, go out, going out on, went on, gone on, go on, went to, gone to, charged, charge, rack up, racked up, sink, sank, sunk, throw, threw, thrown
      lay out, laid out, cough up, coughed up, go through, went through, gone through, get through, got through, give, gave, given, hand over, handed over, money out, put on, did i spend, have i spent, i spent, i spend, i've spent, i paid, did i pay, my spending, my expenses
      part with, parted with, plough, ploughed, pour, poured, dump, dumped, chuck, chucked, squander, squandered, frittered, eat up, ate up, eaten up, eating up, set me back, shell
      fork, racked, rang up, run up, ran up, clocked up, outgo, spnt, tab, put towards
    buy: buy, bought, buying, purchased, shopped, pay for anything
    # A noun for income, and its verbs.
    income: income, incomes, earnings, revenue, incomings, money in, inflow, takings, my income
    earn: |
      earn, earned, earnt, earning, we make, we made, i make, i made, receive, received, came in, come in, comes in, coming in, bring in, brought in, bring home, brought home, take home, took home
      get paid, got paid, been paid, were we paid, take in, took in, taken in, pull in, pulled in, get in, got in, did i earn, have i earned, did i make, payday
      money came, come into, came into, landed, paid in, paid us, rake in, raked in, netted, take home pay, incoming
    refund: refund, refunds, refunded, returns, get back, got back
    transfer: transfer, transfers, transferred, moved, withdrawals, withdraw, withdrew, withdrawn
    loan: loans, repayments, lent, lend, borrowed
    # "list" always asks for the entries, and "show" does unless a sum is named.
    list: list, listing, listed, itemise, itemize, itemised, itemized, one by one, line by line, every, each one, individually, history, statement, rundown, log, search, find, everything we bought
    show: show, see, view, display, pull up, bring up, give me, gimme, look up, print, send me, everything, get me, fetch, read out, run through, run me through, walk me through, lemme see, let me see, pull, dig up
    entries: entries, transactions, payments, purchases, charges, items, receipts, orders, expenses, visits, shops, buys, records, txns, runs, lines, trips to
    entry: entry, transaction, payment, purchase, item, receipt, expense, thing, shop, txn, last time, first time, haul, buy, most recently, hit, bill, splurge, charge, order, spend, outlay, cost, visit
    largest: largest, biggest, highest, greatest, most expensive, dearest, priciest, costliest, top, max, maximum, heaviest, by size, by amount, worst, most costly, the most we, most we
    smallest: smallest, cheapest, lowest, least expensive, minimum
    earliest: earliest, oldest, first, first time
    average: |
      a week, per week, weekly
      average, averages, averaged, averaging, avg, on average, mean, typical, typically, usually, normally, usual, a month, per month, monthly, each month, every month, a typical month, a normal month
    left: left, remaining, remain, remains, remainder, left over, leftover, available, to spare, can we spend, can we still spend, can i spend, can i still spend, room, headroom, to play with, wiggle room, left to spend, to spend, unspent, leeway, slack, used up
    budget: budget, budgets, budgeted, allowance, limit, over budget, under budget, overspent
    balance: balance, balances, bal, funds, have we saved, have saved, saved
    have: have, we got, i got, is there, sitting in, on us, on hand, hold, holding
    owe: owe, owes, owed, owing, debts, debt, are we even, are we square, settle up
    net_worth: net worth, networth, are we worth, we're worth
    compare: than, vs, versus, compare, compared, comparison, against, compared to, compared with, relative to, difference, up or down, up on, down on
    # Before an amount these bound it. Elsewhere they compare or rank.
    more: more, over, above, greater, bigger, larger, higher, exceeding, most, mostly, the most, increase, increased, gone up
    less: less, under, below, smaller, lower, cheaper, fewer, least, the least, gone down
    at_least: at least
    at_most: at most, up to, no more than
    # The asker, where a household has several members.
    me: mine, myself, personally, did i spend, have i spent, i spent, i spend, i've spent, i paid, did i pay, my spending, my expenses, my income, did i earn, have i earned, did i make
    follow_up: and, what about, how about, same for, same but, and what about, now, ok and, also
    and: and

    # Dates. "prior" counts back from the period that was named before, and "rolling" ends today.
    from: from
    since: since, starting, starting from, as of, onwards, onward
    to: to, through, thru, through to
    until: until, till, til, up to, up until
    before: before, prior to
    after: after
    between: between
    this: this, current, present, these
    last: last, latest, most recent, recent, recently, newest, last time, most recently, lately, just gone
    prior: previous, prev, prior, before, before that, earlier, preceding
    before_last: before last
    rolling: past
    same: same, this time, this point
    ago_after: ago, back
    start: start, beginning
    end: end
    by: by, per, each, for each, grouped by, split by, broken down by
    # What follows is a shop, and so is never taken for its whole category.
    at: at, from
    currency: eur, euro, euros, usd, dollar, dollars, bucks, gbp, pound, pounds, quid, chf, brl, cad, aud, jpy
  # Kinds of purchase. If no entry has the word, the answer is for its category in categories.yaml. No shop belongs here.
  general: |
    petrol, fuel, gas, gasoline, diesel, car, parking, taxi, cab, bus, train, fare, toll, public transport, car repair, car insurance
    rent, mortgage, council tax, property tax, repair, diy, garden, electricity, electric, power, energy, water, heating, internet, broadband, wifi, phone, mobile
    gas bill, water bill, phone bill, electric bill, electricity bill, energy bill, power bill, internet bill
    doctor, dentist, pharmacy, chemist, medicine, medication, meds, prescription, therapy, gym, fitness
    coffee, cafe, coffee shop, breakfast, lunch, dinner, pub, bar, drink, fast food, food delivery, pizza, snack, bakery
    clothes, clothing, shoe, furniture, electronics, gadget, book, toy, gift, present, toiletries, cosmetics
    cinema, movie, theatre, theater, concert, game, sport, streaming, hotel, flight, accommodation, car hire, car rental
    childcare, daycare, nursery, babysitter, babysitting, school, insurance, subscription, bonus, payroll
  tables:
    # Words that ask for the page of one command.
    pages:
      left: safe to spend, safely spend, until payday, till payday, til payday, before payday, until pay day, until the next pay, until next pay, until next payday, until we get paid, until i get paid, before we get paid, before i get paid, spending money, afford to spend
      upcoming: upcoming, upcoming bills, coming up, bills coming up, bills are coming up, bills are due, bills due, is due, due soon, due next, next bills, projected balance
      subscriptions: subscriptions, subscription, subs, repeating charges, recurring charges, subscribed to
    periods: {day: "day, days", weekend: "weekend, week end", week: "week, weeks, wk, wks, a week, per week, weekly", month: "month, months, mth, mo, mnth, a month, per month, monthly, each month, every month", quarter: quarter, half: "half, half year", year: "year, years, yr", period: period}
    numbers: {2: "couple, couple of"}
    # A unit, and how many back.
    whole_periods:
      year-0: ytd, year to date
      month-0: mtd, month to date
      month-1: a month ago
      week-1: a week ago
      year-1: a year ago
      day-0: todays, today so far
      day-1: yesterdays
    accounts: {savings: "saved, have saved, have we saved"}
    nouns:
      category: category, categories
      payee: payee, payees, shop, shops, store, stores, merchant, merchants, vendor, vendors, retailer, places
      member: member, members, person, people
      account: account, accounts, acct
      tag: tag, tags
    # Words for a whole category. Any other word of categories.yaml finds the entries that have it, if there are some.
    categories:
      groceries: groceries, grocery, grocery shopping, grocery shop, grocery store, grocery run, food, food shop, food shops, food shopping, supermarket, supermarkets, supermarket shop, weekly shop, big shop
      eating_out: |
        eating out, eat out, ate out, eaten out, dining, dining out, dine out, dined out, restaurant, restaurants, meals out, meal out, takeaway, takeaways, takeout, take out, food out
        going out to eat, out to eat, out for dinner, dinner out, dinners out, out for a meal, eating outside
      transport: transport, transportation, transit, getting around, commute, commuting, travel to work
      housing: housing, house, home, the house, accommodation costs
      utilities: utilities, utility, bills, utility bills, utility bill, household bills
      health: health, healthcare, health care, medical, medical bills
      shopping: shopping
      fun: fun, entertainment, leisure, going out, recreation, hobbies, nights out, having fun
      travel: travel, travelling, traveling, travels, holiday, holidays, vacation, vacations, trips, trip, vacay, hols
      salary: salary, salaries, wages, wage, paycheck, paychecks, paycheque
      other: misc, miscellaneous, uncategorised, uncategorized
