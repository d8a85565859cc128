# Cards, receipts and buttons. {1}, {2}, … are gaps, and `backticks` mark something to type.
messages:
  "on": "on"
  "off": "off"
  private: Private
  nothing_saved: Nothing was saved.

  button.confirm: Confirm
  button.confirm_all: Confirm all {1}
  button.cancel: Cancel
  button.category: Category
  button.account: Account
  button.back: Back
  button.retry: Retry
  button.undo: Undo
  button.always: Always use {1}
  button.open: Open {1}
  button.more: More
  button.total: Total
  button.new_household: New household

  kind.expense: Expense
  kind.income: Income
  kind.refund: Refund
  kind.transfer: Transfer
  kind.loan: Loan
  kind.repayment: Repayment
  kind.adjustment: Balance adjustment

  entry.settles: "{1} paid {2}"
  entry.lent: Lent to {1}
  entry.borrowed: Borrowed from {1}
  entry.repaid_by: Repaid by {1}
  entry.repaid_to: Repaid to {1}
  entry.shared: "Split: {1}"
  entry.paid_by: paid by {1}
  entry.refund_of: Refund of {1}
  entry.rate: "{1} rate of {2}: 1 {3} = {4}"

  batch.added.one: "{1} entry"
  batch.added.other: "{1} entries"
  batch.changed.one: "{1} change"
  batch.changed.other: "{1} changes"
  batch.removed.one: "{1} entry removed"
  batch.removed.other: "{1} entries removed"
  batch.out: "{1} out"
  batch.in: "{1} in"

  card.file: every-line.txt
  card.see_file: The file lists every line.
  card.more_notes.one: …and {1} more remark.
  card.more_notes.other: …and {1} more remarks.
  card.rationale: "Model: {1}"
  card.for_adult: From {1}. An adult confirms this.
  card.for_owner: An owner decides.
  card.sent_to_group: An adult has to confirm this, so the card is in the household's group.
  card.replaced: Replaced by the card below.
  card.cancelled: Cancelled. Nothing was saved.
  card.conflict: "Conflict: {1}"
  card.late: That button had expired, so nothing was saved. Check the card and tap again.
  card.differs: Things have changed since this card was made, so nothing was saved. Check it and tap again.

  held.off: "There is no {1} rate for {2}: rate sources are turned off. This is held, and not saved yet."
  held.unreachable: "There is no {1} rate for {2}: the rate source did not answer. This is held, and not saved yet."
  held.not_published: "There is no {1} rate for {2}: none has been published. This is held, and not saved yet."
  held.next: Tap Retry, or type what it came to in {1}, like `= 23.10`.

  ask.account: Which account?
  ask.to: To which account?
  ask.account_named: More than one account fits “{1}”. Which one?
  ask.account_unknown: There is no account called “{1}”. Which one did you mean?
  ask.category: Which category?
  ask.which_line: For which line?
  ask.amount: Which amount did you mean?
  ask.how_much: How much? Reply to this card with the amount.
  ask.currency: Which currency did you mean?
  ask.date: Which date did you mean?
  ask.debt: Which debt?

  note.lookalike: "⚠ Looks like #{1} {2}, of {3}, which {4} already saved."
  note.unverified: ⚠ I did not find {1} in your own words. Check the amount.
  note.trip: "Trip {1}: amounts are in {2} until {3}."
  note.joint: "{1} is a joint account, so nobody owes anything."
  note.balance: "Balance of {1}: {2} → {3}"
  note.reconciled: ⚠ {1} is reconciled up to {2}, and this changes an entry from before then.

  receipt.saved: Saved
  receipt.removed: Removed {1}
  receipt.changed: Changed {1}

  tap.unknown: This button is no longer valid here, so nothing was saved. Send it again, or see `/pending`.
  tap.not_for_you: This button is not for you. Nothing was saved.
  tap.not_yours: This card is not yours; only {1} can answer it. Nothing was saved.
  tap.needs_adult: Only an adult can confirm this. Nothing was saved.
  tap.needs_owner: Only an owner can decide this. Nothing was saved.
  tap.replaced: This card was replaced by a newer one. Use that, or see `/pending`.
  tap.still_held: There is no rate yet, so nothing was saved.
  tap.saved: Already saved.
  tap.saved_as: Already saved as {1}.
  tap.cancelled: This card was cancelled. Nothing was saved.
  tap.conflicted: This card ended in a conflict. Nothing was saved.
  tap.lapsed: This card lapsed after 30 days. Nothing was saved.

  change.change: Change {1}
  change.remove: Remove {1}
  change.restore: Bring back {1}
  change.forget: Forget the category learned for “{1}”
  change.new.member: "New member: {1}"
  change.new.login: Link this login to {1}
  change.new.account: "New account: {1}"
  change.new.category: "New category: {1}"
  change.new.tag: "New tag: {1}"
  change.new.budget: "Budget: {1}"
  change.new.rule: "New recurring entry: {1}"
  change.new.debt: "New debt: {1}"
  change.new.goal: "New goal: {1}"
  change.new.trip: "New trip: {1}"

  noun.settings: settings
  noun.member: member
  noun.login: login
  noun.chat: chat
  noun.account: account
  noun.category: category
  noun.tag: tag
  noun.budget: budget
  noun.rule: recurring entry
  noun.debt: debt
  noun.goal: goal
  noun.trip: trip
  noun.entries: entries on one card
  noun.members: members
  noun.accounts: accounts
  noun.categories: categories
  noun.tags: tags

  field: "{1}: {2}"
  field.account: Account
  field.amount: Amount
  field.carry: Carry-over
  field.categories: Categories
  field.category: Category
  field.currency: Currency
  field.date: Date
  field.default: Default account
  field.description: Description
  field.digests: Digests
  field.due: Due
  field.from: From
  field.kind: Kind
  field.limit: Each month
  field.locale: Locale
  field.login: Login
  field.member: Member
  field.merged: Merged into
  field.name: Name
  field.owner: Owner
  field.payday: Month starts on day
  field.payer: Paid by
  field.privacy: Privacy
  field.reconciled: Reconciled up to
  field.refund_of: Refund of
  field.reminders: Reminders
  field.repeats: Repeats
  field.role: Role
  field.saved: Saved so far
  field.shares: Split
  field.status: Status
  field.tags: Tags
  field.target: Target
  field.until: Until
  field.voice: All voice notes in the group
  field.zone: Time zone

  role.owner: Owner
  role.adult: Adult
  role.child: Child
  member.suspended: left the chat

  account.kind.bank: bank
  account.kind.cash: cash
  account.kind.card: card
  account.kind.savings: savings
  account.joint: joint

  rule.variable: asks each time
  rule.every.day.one: every day
  rule.every.day.other: every {1} days
  rule.every.week.one: weekly
  rule.every.week.other: every {1} weeks
  rule.every.month.one: monthly
  rule.every.month.other: every {1} months
  rule.every.year.one: yearly
  rule.every.year.other: every {1} years
