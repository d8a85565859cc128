# Erasing a household, and what is said about backups.
messages:
  menu.erase: Erase the household and all its books
  usage.erase: "`/erase` shows what would be erased, and offers the export first. To remove one entry, send `/delete 214`."
  refusal.erase_alone: "That command is for the whole household. {1}"
  erase.title: Erase this household for good?
  erase.entries.one: "{1} entry"
  erase.entries.other: "{1} entries"
  erase.pictures.one: "{1} receipt photo"
  erase.pictures.other: "{1} receipt photos"
  erase.accounts.one: "{1} account"
  erase.accounts.other: "{1} accounts"
  erase.members.one: "{1} member"
  erase.members.other: "{1} members"
  erase.what: "Confirm erases everyone's books, private entries included: {1}. All categories, tags, budgets, recurring entries, debts, goals, trips, unsaved cards, settings and history go with them."
  erase.final: There is no Undo, so export first. An export masks private entries, except your own in a direct message.
  erase.stays: Messages already in your chats stay there. The server's backups still hold the books until they rotate out.
  erase.done: The household and all its books are erased. Goodbye.
  button.export_first: Export first

  restored: The books were restored from a backup, and are back to how they were on {1} at {2}. Anything saved since then is gone, so please enter it again. Earlier cards and buttons no longer work.
  backup.caption: Tuppence backup, encrypted to your age key.
  backup.part: Part {1} of {2}. Join the parts in order before restoring.
