# What only the terminal says.
messages:
  terminal.how_to_tap: "Para pulsar un botón, escribe su número o su nombre, o `y` para confirmar. Tab completa una palabra, y `quit` termina el chat."
  refusal.not_an_import: "La tarjeta {1} no es una importación guardada."
