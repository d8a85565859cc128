package command

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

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

// cutVerb is Cut for a command that manages a list. No verb is "list", and "remove" is "retire".
func cutVerb(text string) (verb, rest string) {
	verb, rest = Cut(text)
	if verb == "remove" {
		verb = "retire"
	}
	return cmp.Or(verb, "list"), rest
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

// onlyNumber is entryNumber with nothing after it, so that "/undo 214 215" does not drop the second.
func (c *Call) onlyNumber() (models.Number, error) {
	number, rest, err := c.entryNumber()
	if rest != "" {
		err = c.usage()
	}
	return number, err
}

// leading finds the record whose name, of one word or several, starts the text, and gives the rest.
func leading[T models.Named](records []T, noun, text string) (record T, rest string, err error) {
	words := strings.Fields(text)
	for n := min(len(words), maxNameWords); n > 0; n-- {
		if found := models.Exactly(records, strings.Join(words[:n], " ")); len(found) == 1 {
			return found[0], strings.Join(words[n:], " "), nil
		}
	}
	first, rest, _ := strings.Cut(strings.Join(words, " "), " ")
	record, err = models.Pick(records, noun, first)
	return record, rest, err
}

// subject is leading, except that after a verb which takes only a name, all the text must be that name.
func subject[T models.Named](records []T, noun, verb, text string) (record T, rest string, err error) {
	if !slices.Contains([]string{"retire", "stop", "take", "default"}, verb) {
		return leading(records, noun, text)
	}
	record, err = models.Pick(records, noun, text)
	return record, "", err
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
		return "", "", true, models.Refuse("two_amounts", models.TextArg(text), models.TextArg(mention.Amounts[0]), models.TextArg(mention.Amounts[1]))
	case len(mention.Currencies) > 1:
		return "", "", true, models.Refuse("two_currencies", models.TextArg(text), models.TextArg(mention.Currencies[0]))
	case len(mention.Currencies) == 1:
		named = mention.Currencies[0]
	}
	figure = mention.Amounts[0]
	if negative {
		figure = "-" + figure
	}
	return figure, named, true, nil
}

// is reports whether a word is in one of the language's lists of words.
func (c *Call) is(word, list string) bool { return c.View.Lists(list, models.Fold(word)) }

func (c *Call) isOff(text string) bool { return c.View.Lists("words.off", models.Fold(text)) }

// onOff reads a switch.
func (c *Call) onOff(text string) (*bool, error) {
	on := c.View.Lists("words.on", models.Fold(text))
	if !on && !c.isOff(text) {
		return nil, c.usage()
	}
	return &on, nil
}

// maxClauseWords is the most words in a date or an amount, such as "- 1 234 567,89 EUR".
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
