# Lists, sums and the answers to questions.
messages:
  refusal.unknown_words: "No he entendido «{1}». Quítalo, o ponlo entre comillas para buscarlo."
  refusal.long_filter: "Es demasiado largo. Usa como mucho {1} palabras."
  refusal.filter_currency: "Indica el importe en {1}, la moneda en la que se suman las cuentas."
