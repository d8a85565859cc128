# What only the terminal says.
messages:
  terminal.how_to_tap: "Um einen Knopf zu drücken, tippe seine Nummer oder seinen Namen, oder `y` zum Bestätigen. Tab ergänzt ein Wort, und `quit` beendet den Chat."
  refusal.not_an_import: "Karte {1} ist kein gespeicherter Import."
