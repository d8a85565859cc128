package command

import (
	"strconv"
	"strings"
	"unicode"

	"tuppence/bot/phrase"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/money"
)

// Cut parts the first word, in lower case, from the rest.
func Cut(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	end := strings.IndexFunc(text, unicode.IsSpace)
	if end < 0 {
		end = len(text)
	}
	return strings.ToLower(text[:end]), strings.TrimSpace(text[end:])
}

// entryNumber reads "214" or "#214" from the start of the arguments.
func (c *Call) entryNumber() (number models.Number, rest string, err error) {
	word, rest := Cut(c.Args)
	n, err := strconv.ParseInt(strings.TrimPrefix(word, "#"), 10, 64)
	if err != nil || n < 1 {
		return 0, "", c.usage()
	}
	return models.Number(n), rest, nil
}

// leading finds the record whose name, of one word or several, starts the text, and gives the rest.
func leading[T models.Named](records []T, noun, text string) (record T, rest string, err error) {
	words := strings.Fields(text)
	for n := min(len(words), action.MaxNameChars/2); n > 0; n-- {
		if found := models.Exactly(records, strings.Join(words[:n], " ")); len(found) == 1 {
			return found[0], strings.Join(words[n:], " "), nil
		}
	}
	first, rest, _ := strings.Cut(strings.Join(words, " "), " ")
	record, err = models.Pick(records, noun, first)
	return record, rest, err
}

// after drops a linking word such as "to" from the start of the text.
func after(link, text string) string {
	if word, rest := Cut(text); word == link && rest != "" {
		return rest
	}
	return text
}

// figure reads a whole argument as one signed amount, in a currency that it may name.
// It reports false for text that is no amount, and refuses one that has two readings.
func (c *Call) figure(text string, bare money.Currency) (figure string, named money.Currency, ok bool, err error) {
	context := c.Words.Context
	context.Currency = bare
	mention, negative, ok := c.Words.Money(text, context)
	switch {
	case !ok || len(mention.Amounts) == 0:
		return "", "", false, nil
	case len(mention.Amounts) > 1:
		return "", "", true, models.Refuse("two_amounts", models.TextFact(text), models.TextFact(mention.Amounts[0]), models.TextFact(mention.Amounts[1]))
	case len(mention.Currencies) > 1:
		return "", "", true, models.Refuse("two_currencies", models.TextFact(text), models.TextFact(mention.Currencies[0]))
	case len(mention.Currencies) == 1:
		named = mention.Currencies[0]
	}
	if figure = mention.Amounts[0]; negative {
		figure = "-" + figure
	}
	return figure, named, true, nil
}

// month reads a whole argument as a month. None is the current one.
func (c *Call) month(text string) (models.Month, error) {
	if text == "" {
		return c.house().Payday.MonthOf(c.View.Today), nil
	}
	month, ok := c.Words.Month(text, c.Words.Context, phrase.Past)
	if !ok {
		return "", c.usage()
	}
	// Before payday, "this month" is still the one that began in the last calendar month.
	context := c.Words.Context
	context.Today = c.house().Payday.Days(c.house().Payday.MonthOf(c.View.Today)).From
	if shifted, _ := c.Words.Month(text, context, phrase.Past); shifted == month.Add(-1) {
		return shifted, nil
	}
	return month, nil
}

// onOff reads a switch.
func (c *Call) onOff(text string) (*bool, error) {
	word := models.Fold(text)
	on := c.View.Lists("words.on", word)
	if !on && !c.View.Lists("words.off", word) {
		return nil, c.usage()
	}
	return &on, nil
}
