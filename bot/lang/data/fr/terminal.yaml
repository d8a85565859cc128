# What only the terminal says.
messages:
  terminal.how_to_tap: "Pour toucher un bouton, tape son numéro ou son nom, ou `y` pour confirmer. Tab complète un mot, et `quit` termine la discussion."
  refusal.not_an_import: "La fiche {1} n'est pas un import enregistré."
