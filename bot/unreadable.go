package bot

import (
	"strings"

	"tuppence/bot/phrase"
	"tuppence/bot/session"
	"tuppence/models"
)

// unreadable is the refusal of words that report a payment and that the rules cannot read. It says what they did find.
func unreadable(t *session.Turn, text string) error {
	const mostAmounts = 4
	words := t.Words()
	for word := range strings.FieldsSeq(text) {
		word = strings.Trim(word, ",.!")
		// A weekday is also a day in the past, and "tomorrow" is not.
		next, last := words.Day(word, words.Context, phrase.Future), words.Day(word, words.Context, phrase.Past)
		mayBePast := len(last) > 0 && last[0] <= t.View.Today
		if len(next) == 1 && next[0] > t.View.Today && !mayBePast {
			return models.Refuse("not_paid_yet", models.TextArg(word))
		}
	}
	var amounts []string
	for _, mention := range words.Mentions(text, words.Context) {
		if len(mention.Amounts) > 0 && len(amounts) < mostAmounts {
			amounts = append(amounts, mention.Amounts[0])
		}
	}
	switch len(amounts) {
	case 0:
		return models.Refuse("no_amount_found")
	case 1:
		return models.Refuse("unclear_payment", models.TextArg(amounts[0]))
	}
	return models.Refuse("unclear_amounts", models.TextArg(strings.Join(amounts, " · ")))
}
