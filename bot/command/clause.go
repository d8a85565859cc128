package command

import (
	"slices"
	"strings"

	"tuppence/bot/phrase"
	"tuppence/models"
	"tuppence/models/money"
)

// maxClauseWords is the most words in a date or an amount.
const maxClauseWords = 5

// lastWord finds the last of some words that is one of the keywords, or gives -1.
func lastWord(words []string, keywords ...string) int {
	for i, word := range slices.Backward(words) {
		if slices.Contains(keywords, models.Fold(word)) {
			return i
		}
	}
	return -1
}

const digits = "0123456789"

func hasDigit(text string) bool { return strings.ContainsAny(text, digits) }

// nameAndFigure parts "Eating out 80 EUR". With no amount at the end, all is name.
func (c *Call) nameAndFigure(words []string) (name, figure string, currency money.Currency, err error) {
	for i := max(1, len(words)-maxClauseWords); i < len(words); i++ {
		text := strings.Join(words[i:], " ")
		if figure, currency, ok, err := c.figure(text, c.house().Currency); ok && hasDigit(text) {
			return strings.Join(words[:i], " "), figure, currency, err
		}
	}
	return strings.Join(words, " "), "", "", nil
}

// dateClause takes a keyword and its date, such as "until 3 May", out of some words.
// A keyword that no date follows stays, unless what follows looks like a faulty one.
func (c *Call) dateClause(words []string, read func(string) []models.Day, keywords ...string) (models.Day, []string, error) {
	for i := lastWord(words, keywords...); i >= 0; i = lastWord(words[:i], keywords...) {
		for end := min(len(words), i+1+maxClauseWords); end > i+1; end-- {
			text := strings.Join(words[i+1:end], " ")
			if days := read(text); len(days) == 1 {
				return days[0], slices.Delete(words, i, end), nil
			} else if len(days) > 1 || end == i+2 && hasDigit(text[:1]) {
				return "", nil, models.Refuse("unclear_date", models.TextFact(models.Shorten(text, 40)))
			}
		}
	}
	return "", words, nil
}

// ahead reads an end or a deadline. A month stands for its last day.
func (c *Call) ahead(text string) []models.Day {
	if month, ok := c.Words.Month(text, c.Words.Context, phrase.Future); ok && len(c.Words.Day(text, c.Words.Context, phrase.Future)) == 0 {
		return []models.Day{models.Payday(1).Days(month).To}
	}
	return c.Words.Day(text, c.Words.Context, phrase.Future)
}

// nearest reads a start. With no year it is the nearer of the last such day and the next, and a weekday is the next.
func (c *Call) nearest(text string) []models.Day {
	const week = 7
	past, future := c.Words.Day(text, c.Words.Context, phrase.Past), c.Words.Day(text, c.Words.Context, phrase.Future)
	if len(future) == 0 || len(past) > 0 && future[0].Since(c.View.Today) > max(week, c.View.Today.Since(past[0])) {
		return past
	}
	return future
}
