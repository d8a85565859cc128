# Conversation with the model, and the checks on what it says.
messages:
  note.left_out: "The model chose {1}, but you did not name it, so I used your usual account."
  note.pasted: "⚠ The amount {1} comes from pasted or forwarded text. Check that you meant it."
  tap.answered: "That question is no longer open."
  # The lists below hold folded words. These say that something has been written to the books.
  words.written: "saved recorded logged added booked entered stored created updated changed corrected edited deleted removed transferred moved noted registered posted filed done confirmed cancelled canceled undone renamed stopped"
  # The model as a subject, then the person, then words before a verb that say that it has not happened.
  words.myself: "i"
  words.yourself: "you we"
  words.not_done: "not t never nothing cannot can could would will ll shall should may be"
  words.condition: "when once if until unless after"
  # A card's buttons, which no option of a question may imitate.
  words.buttons: "confirm confirmed cancel undo"
  # How a question for information opens. An underscore joins two words.
  words.asking: "what how why when where which who is are was were do does did have has can_i can_we"
  words.courtesy: "hello hi hey thanks thank you very much so a lot many great good morning evening night bye cheers ok okay please perfect nice"
  words.yes_no: "yes yeah yep sure ok okay no nope"
  words.tagging: "tag tags tagged untag label labelled labeled hashtag"
  # A number after one of these names an entry.
  words.entry_number: "entry number nr"
  words.affording: "afford affordable"
