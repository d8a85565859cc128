# Lists, sums and the answers to questions.
messages:
  refusal.unknown_words: "Je n’ai pas compris « {1} ». Enlevez-le, ou mettez-le entre guillemets pour le chercher."
  refusal.long_filter: "C’est trop long. Utilisez {1} mots au plus."
  refusal.filter_currency: "Donnez le montant en {1}, la devise dans laquelle les comptes sont tenus."
