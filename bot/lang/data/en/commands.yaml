# A language's words for commands. Each table maps English words to the language's own, and examples show the first of those.
# A command or a word that is in no table works in English, so a new command needs nothing here.
#   names:   what is typed after the slash.
#   verbs:   the first word after a command that manages a list.
#   options: later words, under the name of their command, or under a verb or an option that they follow.
#   samples: other words in the examples of "usage." and "help." messages. They are shown, and never read back.
#   topics:  other words for a command or a topic after /help. The English ones work in every language.
commands:
  topics:
    all: commands, everything
    typing: entry, entries, expense, expenses, income, salary, refund, refunds, transfer, transfers, move, private
    correcting: fix, correct, correction, mistake, wrong, change
    reports: chart, charts, search, question, questions, spending
    balances: balance, card, credit card, savings, cash
    sharing: split, splits, splitting, share, lend, lent, lending, borrow, owe
    planning: plan, bill, bills, rent, saving
    bank: statement, statements, bank statement, csv, pdf
    members: partner, invite, child, children, guest, roles, people
    settings: payday, currency, language, time zone
    loans: mortgage, loan, interest, car loan
    logins: id, user id
