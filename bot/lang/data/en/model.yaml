# The model, photos and voice notes. "words.…" lists are folded words.
messages:
  note.heard: "🎤 Heard: “{1}”"
  note.no_picture: I could not keep the picture. It may be too large, or in a format that I cannot read.

  # A short caption with one of these asks for a group's photo to be read.
  words.receipt: receipt receipts bill invoice

  refusal.model_down: The model is not answering. Try again later, or write it like `coffee 3.50`, which needs no model.
  refusal.model_blind: The model would not take that picture; it may read only text. Send the photo with a caption like `groceries 42.10`.
  refusal.model_budget: Today's limit of {1} model calls is used up. Entries like `coffee 3.50` and all commands still work.
  refusal.bad_tool_call: The model's answer was not usable. Put it another way, or write it like `coffee 3.50`.
  refusal.reply_adds: A reply to a card or a receipt can only correct it. Send a new entry as a message of its own.
  refusal.cancel_instead: That entry is still only a card. Tap Cancel on it.
  refusal.private_by_rule: I never send private matters to the model. Write it like `gift 80 private`.

  refusal.media_too_big: That file is over {1} MB. Send a smaller one, or type it like `coffee 3.50`.
  refusal.media_lost: I could not fetch that file. Please send it again.
  refusal.bad_picture: I cannot read that picture. Send it as a JPEG, PNG or WebP.
  refusal.no_vision: No model is set up to read photos. Send it with a caption like `groceries 42.10`, and I will keep it with the entry.
  refusal.no_speech: No speech model is set up, so I cannot listen to voice notes. Type it like `coffee 3.50`.
  refusal.bad_voice: I could not make out any words in that voice note. Try again, or type it like `coffee 3.50`.
  refusal.speech_down: The speech server is not answering. Try again later, or type it like `coffee 3.50`.
