# Lists, sums and the answers to questions.
messages:
  refusal.unknown_words: "I did not understand “{1}”. Leave it out, or put it in quotation marks to search for it."
  refusal.long_filter: "That is too long. Use at most {1} words."
  refusal.filter_currency: "Give the amount in {1}, the currency that the books add up in."
