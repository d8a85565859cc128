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
		if days := words.Day(strings.Trim(word, ",.!"), words.Context, phrase.Past); len(days) == 1 && days[0] > t.View.Today {
			return models.Refuse("not_paid_yet", models.TextArg(strings.Trim(word, ",.!")))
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
