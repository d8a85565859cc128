# Setting up, help, and the everyday commands. "words.…" lists are folded words that people may type.
messages:
  stranger.join: Send `/join` to ask an owner to let you in.
  unknown_command: I do not know that command. See `/help`.
  not_understood: I found no entry in that, so nothing was saved. Try `coffee 3.50`, or see `/help`.
  trouble.failing: Something went wrong on my side, and that was not handled. Nothing was saved. Please send it again.
  trouble.flooding: That is a lot at once, so I am slowing down. I will get to each in turn.

  start.greeting: Hello! I keep a household's books. Send `/start` to begin, or `/start EUR Europe/Berlin` with your own currency and time zone.
  start.currency: Which currency do you keep your books in?
  start.zone: Which time zone are you in?
  start.already: Your books are set up. Type something like `coffee 3.50`, or see `/help`.
  start.tie: You already have a household. Confirm to keep its books in this chat too.
  start.deaf.telegram: "I cannot read this group yet: privacy mode hides plain messages from me. Make me an admin of the group, or turn privacy off in BotFather (Bot Settings → Group Privacy) and add me again."
  start.deaf.slack: I cannot read this channel yet. Invite me to it, and check that the app has the scopes in its manifest.
  claim.done: This server is now yours. Add me to your household's group and send `/start` there, or send `/start` here to keep the books on your own.
  code.bad: That code is wrong, used or more than an hour old.
  link.in_direct: A link code is a key to your place in the books, so ask me for it in a direct message.
  link.code: From your other login, send me `/link {1}` within an hour. It works once; keep it to yourself.
  household.which: For the household of {1}. `/household` switches.
  household.now: Your direct messages go to the household of {1}.
  join.ask: "{1} would like to join the household."
  join.waiting: An owner has yet to let you in, so nothing was saved.
  join.back: Welcome back. If that was an entry, please send it again.

  found.title: New household
  found.done: Your books are open.
  found.next: Type something like `coffee 3.50`. Others in the group can send `/join`, and `/help` shows the rest.
  found.account: Main
  category.groceries: Groceries
  category.eating_out: Eating out
  category.transport: Transport
  category.housing: Housing
  category.utilities: Utilities
  category.health: Health
  category.shopping: Shopping
  category.fun: Fun
  category.travel: Travel
  category.salary: Salary
  category.other: Other

  words.on: on yes true
  words.off: off no none false

  unsaved.one: "Not counted: {1} unsaved entry ({2}). See `/pending`."
  unsaved.other: "Not counted: {1} unsaved entries ({2}). See `/pending`."
  unsaved.unknown.one: "{1} is not ready to confirm"
  unsaved.unknown.other: "{1} are not ready to confirm"
  pending.none: Nothing is waiting for you.
  pending.title.one: "{1} card is waiting"
  pending.title.other: "{1} cards are waiting"
  pending.apart: Not covered by Confirm
  pending.held: held, with no rate
  pending.open_it: open it to answer
  list.more.one: …and {1} more after these.
  list.more.other: …and {1} more after these.
  pending.differs: "Not saved, since things have changed: {1}. See `/pending`."

  month.spent: Spent {1}
  month.income: Income {1}
  month.net: Left {1}
  month.before: "{1}: {2} spent"
  accounts.title: Accounts
  accounts.none: You have no account of your own.
  account.yours_by_default: your default
  categories.title: Categories
  tags.title: Tags
  rules.title: Categories learned from what you confirmed
  members.title: Members
  chats.title: Chats
  settings.title: Settings
  list.none: Nothing found.
  find.latest: Latest entries
  find.total.one: "{1} entry · {2} spent"
  find.total.other: "{1} entries · {2} spent"

  why.removed: (removed)
  why.entered: "{1} entered {2}"
  why.confirmed: confirmed by {1}
  origin.phrase: typed
  origin.command: by command
  origin.model: read by the model
  origin.photo: from a photo
  origin.voice: from a voice note
  origin.import: imported
  origin.schedule: recurring
  origin.platform: from the chat service


  menu.month: This month's spending
  menu.find: Find entries
  menu.pending: What is waiting to be confirmed
  menu.accounts: Balances and accounts
  menu.edit: Change an entry
  menu.undo: Take back a change
  menu.delete: Remove an entry
  menu.why: An entry's history
  menu.categories: Categories
  menu.tags: Tags
  menu.rules: What I learned about categories
  menu.members: Who is in the household
  menu.chats: The household's chats
  menu.settings: Currency, time zone and language
  menu.help: What to type
  menu.start: Set up a household
  menu.join: Ask to join the household
  menu.household: Which household your direct messages go to
  menu.link: Use the books from another login

  usage.month: "Try: `/month` · `/month 2026-03`"
  usage.find: "Try: `/find coffee` · `/find #rome` · `/find`"
  usage.pending: "Try: `/pending`"
  usage.accounts: "Try: `/account add Wise USD 500` · `/account default Visa` · `/account add Mortgage loan 240000 at 6%` · `/account add Broker investment 5000` · `/account set Main 1200` · `/account set Main joint` · `/account set Visa Ben` · `/account rename Main to Giro` · `/account retire Visa`"
  usage.edit: "Try: `/edit 214 amount 14` · `/edit 214 yesterday` · `/edit 214 category Fun` · `/edit 214 = 23.10` · `/edit 214 untag rome` · `/edit 214 unsplit` · `/edit 214 public` · `/edit last` · `/edit 214 groceries 150, shopping 62` · `/edit 214 transfer to Savings` · `/edit 214 paid by Ben` · `/edit 214 interest 1150` · `/edit 60-100 #holiday` · `/edit amazon category Shopping`"
  usage.undo: "Try: `/undo` for your last change · `/undo 214`"
  usage.delete: "Try: `/delete 214` · `/delete last` · `/delete 60 61` · `/delete 60-100` · `/delete netflix 2026`"
  usage.why: "Try: `/why 214`"
  usage.categories: "Try: `/category add Pets` · `/category rename Fun to Leisure` · `/category merge Travel into Fun` · `/category retire Travel`"
  usage.tags: "Try: `hotel 240 #rome` · `/tag rename rome to italy` · `/tag retire rome`"
  usage.rules: "Try: `/rules add amazon Shopping` · `/rules remove coffee`"
  usage.members: "Try: `/member role Ben owner` · `/member role Ben guest` · `/member rename Ben to Benny` · `/member remove Ben` · `/member leave`"
  usage.chats: "Try: `/start` in another chat to link it · `/chats remove` to unlink this one"
  usage.settings: "Try: `/settings zone Europe/Lisbon` · `/settings locale de-DE` · `/settings payday 25` · `/settings split Ana 60 Ben 40` · `/settings digests off` · `/settings reminders off` · `/settings voice on`"
  usage.start: Send `/start` and answer my questions, or type it all, like `/start EUR Berlin`. To choose the language too, write `/start EUR Berlin de-DE`.
  usage.join: "Try: `/join`, in the household's group"
  usage.household: Send `/household` in a direct message, and pick one.
  usage.link: "Try: `/link` in a direct message, then send the code from your other login"
