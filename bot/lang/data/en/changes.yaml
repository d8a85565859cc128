# Changing many entries at once, reshaping one, and rules for categories.

# Words that have a meaning only in a change, set apart by commas. A lead may come before any of the others.
changes:
  untag: untag
  unsplit: unsplit
  public: public
  kind: kind, type
  last: last, latest
  transfer: transfer
  loan: loan
  repayment: repayment
  payer: paid by, payer
  by: by
  rest: rest, remainder
  lead: make it, into, divide, between
  loan_account: mortgage, loan
  instalment: instalment, installment, overpayment
  allowance: pocket money, pocketmoney, allowance
  evenly: evenly, equally, halves

messages:
  many.change.one: "Change {1} entry"
  many.change.other: "Change {1} entries"
  many.remove.one: "Remove {1} entry"
  many.remove.other: "Remove {1} entries"
  many.restore.one: "Bring back {1} entry"
  many.restore.other: "Bring back {1} entries"
  many.moved: "{1} moved between accounts"
  many.left_out.one: "{1} entry is left out ({2}). {3}"
  many.left_out.other: "{1} entries are left out ({2}). {3}"
  many.picked: "Entries that match: {1}"
  note.payer: "{1} paid this."
  ask.change: "What should change? Reply to this card, for example with a category, a date or `#holiday`."
  ask.other_half: "{2} already has #{1}, for {3} on {4}. Is that the same money? If it is, the transfer replaces #{1}."
  ask.other_halves: "{2} already has #{1}, for {3} on {4}. Is that the same money? If it is, each transfer replaces the entry like it in the other account."
  button.same_money: "Same money"
  button.other_money: "Different"
  button.change_all: "Change all"
  button.delete_all: "Delete all"
  button.change_others.one: "Change {1} more from {2}"
  button.change_others.other: "Change {1} more from {2}"
  button.apply_rule.one: "Change {1} saved entry too"
  button.apply_rule.other: "Change {1} saved entries too"
  button.skip_payee: "Skip"
  menu.sort: "Give a category to what is still in Other"
  usage.sort: "Try: `/sort` · `/sort last month`"
  sort.left.one: "{1} payee is left in {2}."
  sort.left.other: "{1} payees are left in {2}. This is the largest."
  sort.done: "There is nothing more to sort in {1}."
  rules.written: "Rules that you wrote"
  change.new.category_rule: "New rule for later entries and imports with “{1}”"
  noun.category_rule: "the rule for"
  noun.category_rules: "rules for categories"
  refusal.rule_needs_words: "A rule needs a word to look for, like `/rules add amazon Shopping`."
  refusal.no_category: "A transfer, a loan or a repayment has no category."
  refusal.no_payer: "I can change who paid only for an expense, an income or a refund."
  refusal.private_payer: "A private entry stays with its author. Make it public first."
  refusal.payer_account: "{1} belongs to {2}, so nobody else can have paid from it. Change the account first."
  refusal.bank_says_in: "The bank’s statement shows this money arriving in {1}, and that change would say otherwise."
  refusal.bank_says_out: "The bank’s statement shows this money leaving {1}, and that change would say otherwise."
  refusal.parts_currency: "All parts of one entry must be in the same currency."
  refusal.many_deleted: "A deleted entry cannot be changed."
  refusal.many_adjustment: "A balance that you gave is changed only by its own number."
  refusal.many_divided: "An entry that is divided among categories gets a new category only by its own number."
  refusal.many_bank_amount: "An amount that came from the bank is changed only by its own number."
  refusal.many_unchanged: "That would change nothing there."
  refusal.too_many_picked: "That is more than {1} entries, which is the most that one card can change. Narrow it with a year, a month or an account, or give a shorter range of numbers."
  refusal.none_in_range: "That range has no entry that you can change here."
  refusal.none_picked: "No entry that you can change here matches this: {1}."
  refusal.no_last_entry: "You have not saved an entry yet."
