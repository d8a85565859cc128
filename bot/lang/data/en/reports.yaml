# Shared costs, debts and reports. "words.…" lists are folded words that people may type.
messages:
  owed.title: Between members
  owed.none: Nothing is owed between members.
  owed.owes: "{1} owes {2}"
  owed.is_owed: "{1} is owed {2}"
  owed.settle.one: One payment settles it
  owed.settle.other: "{1} payments settle it"
  owed.pays: "{1} pays {2} {3}"

  debts.title: With others
  debts.none: No debt is open with anyone outside the household.
  debt.lent: "{1} owes us {2}"
  debt.borrowed: We owe {1} {2}
  debt.repaid: "{1}: nothing is open"
  debt.written_off: "{1}: {2} written off"
  debt.due: due {1}
  debt.overdue: ⚠ overdue since {1}

  year.spent: Spent
  year.income: Income
  year.top: "Most on: {1}"
  chart.others.one: "{1} other"
  chart.others.other: "{1} others"

  total.all_time: All time
  total.until: Until {1}
  total.since: Since {1}
  total.text: “{1}”
  total.by_tag: An entry counts under each of its tags.

  note.written_off: "{1} is written off. It stops counting as a debt, and is neither spending nor income."

  refusal.unknown_debt: There is no such debt. See `/debts`.
  refusal.debt_closed: The debt with {1} is closed.
  refusal.due_before_loan: The loan is of {1}, so it cannot be due on {2}.
  refusal.not_a_date: I cannot read “{1}” as a date. Write it like `2026-05-01`.
  refusal.two_dates: “{1}” could be `{2}` or `{3}`. Write the one that you mean.
  refusal.backwards_dates: "{1} comes after {2}. Give the earlier date first, with its year."
  refusal.total_ambiguous: “{1}” has more than one meaning here. Say which, like `/total {2} {1}`, or put it in quotation marks to search for it.
  refusal.nothing_to_settle: You have no such payment to settle with {1}. See `/owed`.
  refusal.settle_currency: You and {1} have more than one currency to settle. Name one, like `/settle {1} {2}`.
  refusal.not_your_payment: Only {1} or {2} can record that payment.
  refusal.oversettled: "That is more than is owed: {1} has {3} to pay {2}. See `/owed`."
  refusal.refunded_already: "#{1} cost {2}, and {3} of that has been refunded already. Check the amount."
  refusal.private_category: Everyone sees the categories, so a private entry cannot add “{1}”. Use another, or a tag.
  refusal.overpaid_after: That would leave more repaid than was lent between you and {1}. Remove the repayment first; `/debt {1}` lists it.

  note.oversettled: "⚠ That is more than is owed: {1} has {3} to pay {2}. The rest will be owed back."
  note.private_category: Everyone sees the categories, so “{1}” becomes a private tag instead.

  debt.reverse: "`/delete` and its number takes a payment back."
  button.by_category: By category
  total.matches.one: "{1} entry matches."
  total.matches.other: "{1} entries match."
  worth.title: "Net worth: {1}"
  worth.unknown: ⚠ Not counted, with no rate today
  stats.title: Recent cards confirmed as first shown
  stats.none: No card has been answered yet.
  stats.unchanged: "{1}% ({2} of {3})"
  stats.changed: "{1} corrected first"
  stats.cancelled: "{1} cancelled"


  menu.year: The year, month by month
  menu.total: Add up any spending
  menu.owed: Who owes whom
  menu.settle: Settle up with a member
  menu.debts: Money lent and borrowed
  menu.networth: All that you have and owe
  menu.stats: How often my cards are right

  usage.year: "Try: `/year` · `/year 2026`"
  usage.total: "Try: `/total groceries march` · `/total #rome` · `/total by member 2026` · `/total Visa last month` · `/total coffee from 2026-01-01 to 2026-03-15`"
  usage.owed: "Try: `dinner 90 split` · `/owed`"
  usage.settle: "Try: `/settle Ben` · `/settle Ben 45 EUR`"
  usage.debts: "Try: `lent Alex 50` · `/debt Alex` · `/debt due Alex 1 May` · `/debt rename Alex to Alexa` · `/debt write off Alex` · `/debts all`"
  usage.networth: "Try: `/networth`"
  usage.stats: "Try: `/stats`"
