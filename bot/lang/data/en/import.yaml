# Bank files in, reconciling, and the books out.
messages:
  menu.import: Read a bank's file into the books
  usage.import: Send me the bank's file with the caption `/import` or `/import Visa`. I read CSV, xlsx, xls, PDF, OFX, QIF, CAMT.053 and MT940, and the exports of Firefly III, Actual Budget, YNAB and ezBookkeeping.
  menu.reconcile: Compare an account with the bank's balance
  usage.reconcile: "Give the account, the bank's balance and, if it is not today's, the date: `/reconcile Main 1234.56` or `/reconcile Visa -310.20 2026-03-31`."
  menu.export: Get the books as a file
  usage.export: "`/export` sends a spreadsheet. For another format: `/export csv`, `/export jsonl` or `/export hledger`. Add a year for just that one: `/export csv 2026`."

  import.title: Import
  import.days: Import · {1} to {2}
  import.into: Import into {3} · {1} to {2}
  import.counts: "{1} new · {2} matched · {3} already imported · {4} unclear"
  import.flow: Money in {1} · money out {2}
  import.joined: "Matched as transfers between your accounts: {1}"
  import.skipped: "Rows that are not payments, and are skipped: {1}"
  import.verified: The file's own balances agree with every line.
  import.gap: ⚠ The file's balances do not add up at line {1}. A row may be missing there.
  import.closing: "The bank's closing balance is {1}. Compare it with `/reconcile`."
  import.converted: ⚠ Some lines are in {1}, and {2} is kept in {3}, so they are converted at each day's rate.
  import.amount_wins: "#{1}: {2} → {3}, as the bank has it"
  import.held: Tap Retry later. A file is saved whole or not at all.
  import.line: "Line {1}: {2}"
  import.was: was {1}
  batch.outlines.one: "This changes the bank link of {1} private entry, and none of its words."
  batch.outlines.other: "This changes the bank links of {1} private entries, and none of their words."
  field.files: Bank files

  fate.new: new
  fate.matched: matched with {1}
  fate.joined: the other half of a transfer {1}
  fate.known: already imported as {1}
  fate.note: skipped, a heading or a note
  fate.balance: skipped, a balance or a total
  fate.pending: skipped, not booked yet
  fate.undated: skipped, it has no date
  fate.declined: skipped, declined or cancelled
  fate.no_amount: skipped, it moves no money
  fate.other_side: skipped, the second row of a transfer
  fate.split_parent: skipped, the total of parts that have their own lines

  ask.file.account: Which account is this file for?
  ask.file.date_order: Line {1} has the date “{2}”. Which comes first in this file, the day or the month?
  ask.file.sign: Line {1} has “{2}”. Banks write spending as negative and many cards as positive, and this file could be either. Which sign does spending have in this file?
  ask.file.decimal: Line {1} has the amount “{2}”. Which mark comes before the decimals in this file?
  ask.file.fee: Line {1} has “{2}”, with a fee of {3}. Is the fee already in the amount?
  ask.file.spending: Line {1} has “{2}”. Which of these marks money going out?
  ask.file.column: Line {1}, “{2}”, has more than one amount. Which of them left or reached your account?
  answer.dmy: Day first
  answer.mdy: Month first
  answer.ymd: Year first
  answer.negative: Spending is negative
  answer.positive: Spending is positive
  answer.point: Decimal point
  answer.comma: Decimal comma
  answer.on_top: Fee comes on top
  answer.included: Fee is included
  answer.none: None of these

  reconcile.title: Reconcile {1} on {2}
  reconcile.balances: Bank {1} · books {2}
  reconcile.agrees: They agree.
  reconcile.difference: "Difference: {1}"
  reconcile.unknown: "Entries that no bank file has shown:"
  reconcile.more.one: …and {1} earlier one.
  reconcile.more.other: …and {1} earlier ones.
  reconcile.none_unknown: Every entry has been seen in a bank file, so a payment or the opening balance is missing from the books.
  reconcile.explains: Without these, the books agree with the bank.
  reconcile.next: Import the statement or fix the entries, and ask again. Or close the gap with an adjustment.
  reconcile.already: "{1} is already reconciled up to {2}."
  button.adjust: Adjust and reconcile
  export.caption.one: "{1} entry"
  export.caption.other: "{1} entries"
  export.masked: Other people's private entries show only their amount, date, account and member.

  no_rate.off: rate sources are turned off
  no_rate.unreachable: the rate source did not answer
  no_rate.not_published: none has been published
  refusal.no_rate: "There is no {1} → {2} rate for {3}: {4}."
  refusal.import_needs_account: "Say which account the file is for with `--account`: {1}."
  refusal.import_nothing_new: "There is nothing new in that file. Lines already imported: {1}. Rows that are not payments: {2}."
  refusal.imported_since: "#{1} cannot come back: its bank line has since been imported as #{2}."
  refusal.export_too_big: That file would be over {1} MB, too big for a chat. Ask for one year, like `/export csv 2026`, or run `tuppence export` on the server.
  refusal.export_too_many_rows: A spreadsheet holds {1} rows at most. Export as CSV instead.
  refusal.reconcile_future: "{1} is still to come. Give the date of the bank's balance."
  refusal.file_not_fetched: I could not fetch that file. Send it again.
  refusal.file_empty: That file is empty, or holds no payments.
  refusal.file_unknown: I do not know that file's format. Download the statement as CSV, xlsx, xls, PDF, OFX, QIF, CAMT.053 or MT940.
  refusal.file_xls: That file is from Excel 95 or earlier. Save it as xlsx or CSV.
  refusal.file_archive: That is an archive. Unpack it, and use the statement inside.
  refusal.file_encrypted: That file is encrypted, or locked with a password. Save a copy without one.
  refusal.file_damaged: That workbook is cut off or damaged. Download it again.
  refusal.file_no_table: I found no columns of dates and amounts in that file. Is it a bank statement?
  refusal.file_too_big: That file is over the limit of {1} MB. Download a shorter period.
  refusal.file_unzipped_too_big: That workbook unpacks to over the limit of {1} MB. Save it as CSV, or download a shorter period.
  refusal.file_too_many_rows: That file has over the limit of {1} rows. Split it.
  refusal.file_over_one_batch: That file has over {1} rows, the most for one card. Split it, or run `tuppence import` on the server.
  refusal.file_too_many_columns: That file has over the limit of {1} columns.
  refusal.file_several_sheets: That workbook has payments on several sheets, such as “{1}” and “{2}”. Save each as a file of its own.
  refusal.file_several_tables: A second, different table starts at line {1}. Save each as a file of its own.
  refusal.file_cut_off: That file is cut off at line {1}. Download it again.
  refusal.file_bad_row: Line {1} does not fit the rest of the file. Fix it, or download the file again.
  refusal.file_investments: Line {1} starts a list of investments, which I do not keep. Export only the bank accounts.
  refusal.file_bad_date: "Line {1}: I cannot read “{2}” as a date."
  refusal.file_bad_amount: "Line {1}: I cannot read “{2}” as an amount."
  refusal.file_bad_currency: "Line {1}: I do not know the currency “{2}”."
  refusal.file_no_direction: "Line {1}: I cannot tell whether “{2}” is money in or out."
  refusal.file_far_future: "Line {1}: the date {2} is more than a year away."
  refusal.file_unfit_amount: "Line {1}: {2} has too many decimals for that currency, or is too large. Is this the right account?"
  refusal.file_unconvertible: "Line {1}: {2} is too small or too large to convert."
  refusal.file_bad_entry: "Line {1}: its kind, accounts, amounts and rates do not agree with each other."
  refusal.file_private: Line {1} is a private entry. Send the file in a direct message; only an owner can import other people's.
  refusal.file_new_member: That file has entries by {1}, who is not a member. Only an owner can import it.
