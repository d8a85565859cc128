# Lists, sums and the answers to questions.
messages:
  refusal.unknown_words: "„{1}“ habe ich nicht verstanden. Lass es weg, oder setze es in Anführungszeichen, um danach zu suchen."
  refusal.long_filter: "Das ist zu lang. Verwende höchstens {1} Wörter."
  refusal.filter_currency: "Gib den Betrag in {1} an, denn in dieser Währung wird gerechnet."
