# What only the terminal says.
messages:
  terminal.how_to_tap: "To tap a button, type its number or its name, or `y` for Confirm. Tab completes a word, and `quit` ends the chat."
  refusal.not_an_import: "Card {1} is not a saved import."
