# Why something was not done, and what to do next. "Nothing was saved." follows each.
messages:
  refusal.usage: "I could not read that. {1}"
  refusal.unreadable_correction: I could not read that as a correction. Reply with just what changes, like `4.50` or `yesterday`.
  refusal.long_message: That message is over {1} characters. Send it in parts, or as a file.
  refusal.long_description: A description can have {1} characters at most. Shorten it.
  refusal.bad_amount: I cannot read “{1}” as an amount. Write it like `12.50`.
  refusal.two_amounts: “{1}” could be {2} or {3}. Write it without a thousands mark.
  refusal.two_currencies: “{1}” could be in more than one currency. Use a code, like `{2}`.
  refusal.not_positive: The amount has to be above zero.
  refusal.too_precise: "{1} has too many decimals: {2} has {3}. Round it and send it again."
  refusal.too_large: "{1} is too large an amount. Check it and send it again."
  refusal.rounds_to_nothing: "{1} is worth less than the smallest unit of {2}. Add it to another entry."
  refusal.unknown_currency: I do not know the currency “{1}”. Use a code, like `USD`.
  refusal.charged_currency: This entry is not converted to {1}. Give the figure in {2}.
  refusal.nothing_to_charge: I see no recent entry for that figure. Reply to its card or receipt, or use `/edit 214 = 23.10`.
  refusal.bad_date: The date “{1}” does not exist. Write it like `2026-03-02`.
  refusal.far_future: "{1} is more than a year away. Check the year."
  refusal.unknown_locale: I do not know the locale “{1}”. Write it like `de-DE`.
  refusal.bad_payday: A month can start on day 1 to {1}.
  refusal.currency_is_fixed: The books are already kept in {1}, so the currency cannot change. An account can have any currency.

  refusal.bad_name: A name needs 1 to {1} characters.
  refusal.name_taken: The name “{1}” is already in use. Pick another.
  refusal.name_retaken: That would bring back the name “{1}”, which is now in use. Rename the other one first.
  refusal.unknown_name: "There is no {1} called “{2}”. Choose from: {3}."
  refusal.none_yet: There is no {1} called “{2}”.
  refusal.ambiguous_name: "“{1}” fits more than one: {2}. Use the whole name."
  refusal.named_twice: "{1} is named twice."
  refusal.retired: "{1} has been retired. Send it again with another."
  refusal.too_many: The limit on {1} is {2}.
  refusal.no_change: That would change nothing.

  refusal.needs_guest: Only a member can do that.
  refusal.needs_adult: Only an adult can do that.
  refusal.needs_owner: Only an owner can do that.
  refusal.needs_group: An adult has to confirm this, and the household has no group to ask in.
  refusal.not_your_card: That card is for {1} to change.
  refusal.already_member: "{1} is already a member."
  refusal.asker_gone: "{1} is no longer an active member."
  refusal.last_owner: A household needs an owner. Make someone else one first.
  refusal.last_chat: A household needs at least one chat.
  refusal.chat_taken: This chat already belongs to a household.

  refusal.no_entry: "There is no entry #{1}. Look for it with `/find`."
  refusal.void: "#{1} has already been removed. `/undo {1}` brings it back."
  refusal.private_entry: "#{1} is private. Only its author can change it, in a direct message."
  refusal.entry_moved_on: "#{1} was changed after this card was made. See `/why {1}` and ask again."
  refusal.changed_since: "#{1} has been changed since. `/undo {1}` takes back that change, and `/delete {1}` removes it."
  refusal.record_changed_since: That has been changed since. Look at it again and ask anew.
  refusal.kind_is_fixed: "#{1} cannot become that kind of entry. Remove it with `/delete {1}` and enter it anew."
  refusal.nothing_to_undo: There is nothing here that Undo can take back. For an entry, give its number, like `/undo 214`.
  refusal.cannot_amend: A reply cannot change that card. Cancel it and send it again, or use `/edit`.
  refusal.which_line: That card has several lines. Name the one that you mean, like `{1} 4.50`.
  refusal.edited_batch: That message is already saved with another number of entries. Change them one by one, like `/edit {1} amount 14`.
  refusal.not_learned: Nothing was learned for “{1}”. See `/rules`.

  refusal.private_child: A child's entries cannot be private.
  refusal.private_in_group: Only its author can make an entry private, in a direct message to me.
  refusal.private_shared: Only an expense, income or refund that is not shared can be private.

  refusal.same_account: The money would go from {1} to {1}. Name two different accounts.
  refusal.needs_second_account: A transfer needs two accounts. Add one, like `/account add Savings`.
  refusal.account_currency: "{1} is kept in {2}, and that cannot change. Add another account."
  refusal.bad_account_kind: An account is cash, bank, card, savings, loan, investment or property.
  refusal.account_not_empty: "{1} still holds {2}. Move it, or use `/account set {1} 0`, first."
  refusal.last_account: A household needs at least one account.
  refusal.used_by_rule: "{1} is used by the recurring entry “{2}”. Change that first."
  refusal.bad_merge: A category can only be merged into another one that is in use.
  refusal.fallback_category: "{1} takes whatever fits no other category. You can rename or merge it."

  refusal.not_a_purchase: "#{1} is not an expense that can be refunded."
  refusal.refund_too_large: "#{1} cost only {2}. Check the amount."
  refusal.does_not_add_up: The parts add up to {1}, but the whole is {2}.
  refusal.only_costs_split: Only an expense or a refund can be split.
  refusal.nobody_to_split: There is no other adult to split with yet. They can send `/join` in the group.
  refusal.needs_person: Say who it is with, like `lent Alex 50`.
  refusal.pay_yourself: You cannot settle up with yourself.
  refusal.no_debt: There is no open debt with {1} in that direction. See `/owed`.
  refusal.debt_currency: The debt with {1} is in {2}. Give the amount in {2}.
  refusal.overpaid: "That would repay more than is owed: only {2} is open with {1}."
