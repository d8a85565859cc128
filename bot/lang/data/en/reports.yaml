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
