# The model, photos and voice notes. "words.…" lists are folded words.
messages:
  model.more: There are more. Narrow the question, or use `/find`.
  note.heard: "🎤 Heard: “{1}”"
  note.no_picture: I could not keep the picture. It may be too large, or in a format that I cannot read.

  # Words with which a model might claim to have changed the books, or pass its text off as a card.
  words.claims: >-
    saved recorded logged added booked entered stored created updated changed corrected edited deleted removed
    transferred moved noted registered posted filed done confirm confirmed cancel cancelled undo tap button
  # A short caption with one of these asks for a group's photo to be read.
  words.receipt: receipt receipts bill invoice

  refusal.model_down: The model is not answering. Try again later, or write it like `coffee 3.50`, which needs no model.
  refusal.model_blind: The model would not take that picture; it may read only text. Send the photo with a caption like `groceries 42.10`.
  refusal.model_budget: Today's limit of {1} model calls is used up. Entries like `coffee 3.50` and all commands still work.
  refusal.bad_tool_call: The model's answer was not usable. Put it another way, or write it like `coffee 3.50`.
  refusal.not_correctable: The model can correct only what you saved in this chat in the last day. Use `/edit`, like `/edit 214 amount 14`.
  refusal.wrong_version: That correction was for another version of the entry. Ask again, or use `/edit`.
  refusal.reply_adds: A reply to a card or a receipt can only correct it. Send a new entry as a message of its own.
  refusal.no_repayment: I see no such recent repayment with {1}. Find it with `/owed`, and use `/undo` with its number.
  refusal.cancel_instead: That entry is still only a card. Tap Cancel on it.
  refusal.private_by_rule: I never send private matters to the model. Write it like `gift 80 private`.

  refusal.media_too_big: That file is over {1} MB. Send a smaller one, or type it like `coffee 3.50`.
  refusal.media_lost: I could not fetch that file. Please send it again.
  refusal.bad_picture: I cannot read that picture. Send it as a JPEG, PNG or WebP.
  refusal.no_vision: No model is set up to read photos. Send it with a caption like `groceries 42.10`, and I will keep it with the entry.
  refusal.no_speech: No speech model is set up, so I cannot listen to voice notes. Type it like `coffee 3.50`.
  refusal.bad_voice: I could not make out any words in that voice note. Try again, or type it like `coffee 3.50`.
  refusal.speech_down: The speech server is not answering. Try again later, or type it like `coffee 3.50`.
