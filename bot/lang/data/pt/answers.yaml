# Lists, sums and the answers to questions.
messages:
  refusal.unknown_words: "Não entendi “{1}”. Tire isso, ou ponha entre aspas para procurar."
  refusal.long_filter: "É longo demais. Use no máximo {1} palavras."
  refusal.filter_currency: "Informe o valor em {1}, a moeda em que as contas são somadas."
