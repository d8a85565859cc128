# What only the terminal says.
messages:
  terminal.how_to_tap: "Para tocar em um botão, digite o número ou o nome dele, ou `y` para confirmar. Tab completa uma palavra, e `quit` encerra a conversa."
  refusal.not_an_import: "O cartão {1} não é uma importação salva."
