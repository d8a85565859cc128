# Budgets, recurring entries, goals, trips, and what the bot says of its own accord.
messages:
  menu.budgets: Budgets, and what is left
  menu.recurring: Rent, pay and other regular entries
  menu.upcoming: What is due soon
  menu.goals: Savings goals
  menu.trip: A trip's currency and tag
  usage.budgets: "Try: `/budget Groceries 400` · `/budget total 2000` · `/budget Gifts 600 yearly` · `/budget #rome 1500` · `/budget move 50 from Fun to Groceries` · `/budget suggest` · `/budget Fun 80 carry` · `/budget Travel 300 from 2026-07` · `/budget Fun off` · `/budgets 2026-03`"
  usage.recurring: "Try: `/recurring add water 30 monthly from 2026-05-01` · `/recurring add +2500 salary monthly` · `/recurring add cleaner 40 every 2 weeks until 2026-12-31` · `/recurring add electricity variable monthly` · `/recurring set rent 950` · `/recurring rename rent to flat` · `/recurring retire rent`"
  usage.upcoming: "Try: `/upcoming` · `/upcoming 90` for 90 days"
  usage.goals: "Try: `/goal add Holiday 2000 by 2026-12-01` · `/goal add Car 8000 in Savings` · `/goal add Lego 200 for Cleo` · `/goal save Bike 150` · `/goal set Bike 700` · `/goal rename Bike to Scooter` · `/goal retire Bike`"
  usage.trip: "Try: `/trip CZK #prague` · `/trip CZK #prague until 2026-04-20` · `/trip until sunday` · `/trip end`"

  noun.rules: recurring entries
  noun.goals: goals

  change.end.budget: End the budget for {1} from {2}
  change.end.trip: End the trip {1}
  note.budget_was: Until then it is {1} a month.
  note.rule_next: "Next: {1}"
  note.rule_today: Today is one of its dates. That entry is posted too, unless it already has been.
  note.rule_back: "Already due since {2}: {1}. Confirm saves what is listed here too."
  note.rule_asks: "Already due since {2}: {1}. I will ask for each amount in a moment."

  refusal.no_budget: "{1} has no budget. Set one like `/budget {1} 100`."
  refusal.budget_currency: Budgets are in {1}, the household's currency.
  refusal.bad_period: An entry can repeat every 1 to {1} days, weeks, months or years.
  refusal.needs_period: Say how often, like `monthly`, `weekly`, `yearly` or `every 2 weeks`.
  refusal.never_occurs: "That would never occur: it starts on {1} and ends on {2}."
  refusal.too_far_back: Starting on {1} would make more than {2} back-dated entries. Start later.
  refusal.rule_kind: A recurring entry is an expense, an income or a transfer, and stays the kind that it is.
  refusal.rule_plain: "A recurring entry cannot be private, be divided among categories, name who paid or have a charged amount. Leave that out."
  refusal.unclear_date: I cannot read “{1}” as one date. Write it like `2026-03-02`.
  refusal.date_passed: "{1} has already passed. Give a later date."
  refusal.goal_currency: "{1} is kept in {2}. Give the amount in {2}."
  refusal.goal_follows_account: "{1} follows the balance of {2}. Move money there, like `move 100 to {2}`."
  refusal.goal_overdrawn: "{1} holds only {2}."
  refusal.no_trip: "You are not on a trip. Start one like `/trip CZK #prague`."
  refusal.trip_backwards: That trip would end on {2}, before it starts on {1}.

  budget.this_month: "{1}: {2} of {3} this month"
  budget.in_month: "{1}: {2} of {3} in {4}"
  budget.of: "{1}: {2} of {3}"
  budget.left: "{1} left"
  budget.over: "{1} over"
  budget.carried: "{1} carried over"
  budget.alert.80: ⚠ {1} has reached 80% of its budget.
  budget.alert.100: ⚠ {1} has reached 100% of its budget.
  budgets.title: Budgets for {1}
  budgets.total: Together
  budgets.none: There are no budgets for {1}.

  recurring.title: Recurring entries
  recurring.none: There are no recurring entries.
  recurring.next: next {1}
  recurring.until: until {1}
  recurring.ended: ended
  upcoming.title: Due by {1}
  upcoming.none: Nothing is due by {1}.
  upcoming.more.one: …and {1} more.
  upcoming.more.other: …and {1} more.

  goals.title: Goals
  goals.none: There are no goals.
  goal.progress: "{1}: {2} of {3} ({4}%)"
  goal.monthly: "{1} a month until {2}"
  goal.to_go: "{1} to go"
  goal.late: "{1} to go, due {2}"
  goal.reached: reached ✓

  trip.none: You are not on a trip.
  trip.title: Trip {1}
  trip.over: The trip {1} is over.
  trip.total: "Spent in all: {1}"

  schedule.posted: "Recurring entry, due {1}:"
  schedule.due: A recurring entry is due.
  schedule.catch_up: These fell due while I was not running, so they wait for a tap.
  schedule.member_gone: "{1} set this up and can no longer approve it, so it waits for a tap. `/recurring take {2}` makes it yours."
  schedule.failed: "I could not post {1}, due {2}. {3}"
  schedule.lapsed.one: "{1} card lapsed after 30 days, and was not saved."
  schedule.lapsed.other: "{1} cards lapsed after 30 days, and were not saved."
  schedule.waiting.one: "Reminder: {1} entry is not saved yet. See `/pending`."
  schedule.waiting.other: "Reminder: {1} entries are not saved yet. See `/pending`."
  schedule.overdue.lent: "Overdue: {1} still owes {2}, due {3}."
  schedule.overdue.borrowed: "Overdue: {2} is still owed to {1}, due {3}."
  digest.week: Last week, {1} – {2}
  digest.week_before: "The week before: {1}"
  digest.off: "`/settings digests off` stops these summaries."
