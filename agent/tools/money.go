package tools

import (
	"regexp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
)

// Amount is a sum as somebody wrote it: each reading of its figure, and of the sign or name beside it.
type Amount struct {
	Figures    []string
	Currencies []money.Currency
}

// Reads reports whether a plain decimal is one of the amount's readings.
func (a Amount) Reads(figure string) bool {
	want, err := decimal.NewFromString(figure)
	return err == nil && slices.ContainsFunc(a.Figures, func(reading string) bool {
		have, err := decimal.NewFromString(reading)
		return err == nil && have.Equal(want.Abs())
	})
}

// findAmount finds a figure in the person's words, and gives the message that holds it or else all of them.
func (c *Context) findAmount(figure string) (found []Amount, text string) {
	if c.Message == nil {
		return nil, ""
	}
	for _, text := range []string{c.Message.Said, c.Message.Before} {
		if found := slices.DeleteFunc(c.Words.Amounts(text), func(a Amount) bool { return !a.Reads(figure) }); len(found) > 0 {
			return found, text
		}
	}
	return nil, c.Message.words()
}

// checkMoney checks an item's amount and currency against the person's words. Bare is what a number with no currency is in.
// It returns what the card should say of the amount.
func (c *Context) checkMoney(it *plan.Item, bare money.Currency) (remarks []models.Message) {
	it.Currency = money.Currency(strings.ToUpper(string(it.Currency)))
	if c.Message == nil {
		return nil
	}
	found, text := c.findAmount(it.Amount)
	it.Unverified = it.Amount != "" && len(found) == 0
	if len(found) > 0 && c.isPasted(it.Amount, text) {
		remarks = append(remarks, models.NewMessage("note.pasted", models.TextArg(it.Amount)))
	}
	switch possible := c.currenciesMeant(it.Currency, bare, found, text); {
	case len(possible) == 1:
		it.Currency = possible[0]
	case len(possible) == 0:
		it.Currency = ""
	default:
		it.Currency, it.Ambiguity.Currencies = "", possible
	}
	if len(found) > 0 && !slices.ContainsFunc(found, func(a Amount) bool { return len(a.Figures) == 1 }) {
		it.Amount, it.Ambiguity.Amounts = "", found[0].Figures
	}
	return remarks
}

// minPastedWords tells a pasted text from a few words after a colon.
const minPastedWords = 12

// isPasted reports whether a figure stands only in words that are somebody else's: a forwarded
// message, or a long text that follows a colon, a line break or a quotation mark.
func (c *Context) isPasted(figure, text string) bool {
	if c.Message.Forwarded {
		return true
	}
	start := pasteStart.FindStringIndex(text)
	if start == nil || len(models.Words(text[start[0]:])) < minPastedWords {
		return false
	}
	return !slices.ContainsFunc(c.Words.Amounts(text[:start[0]]), func(a Amount) bool { return a.Reads(figure) })
}

var pasteStart = regexp.MustCompile(`:\s|[\n"“„«]`)

// currenciesMeant lists what a figure may be in. None leaves it to the server's rule, and several are a question.
func (c *Context) currenciesMeant(given, bare money.Currency, found []Amount, text string) []money.Currency {
	if _, known := money.ParseCurrency(string(given)); given != "" && !known {
		return []money.Currency{given} // The action refuses it by name.
	}
	var named []money.Currency
	for _, amount := range found {
		named = union(named, amount.Currencies...)
	}
	if len(named) == 0 {
		named = c.Words.Currencies(text)
		// In "hotel 100 usd and taxi 20", the words do not say what the taxi was in.
		if len(found) > 0 && slices.ContainsFunc(c.Words.Amounts(text), func(a Amount) bool { return len(a.Currencies) > 0 }) {
			named = union(named, bare)
		}
	}
	switch {
	case given == "":
		return named
	case slices.Contains(named, given):
		// The model may tell apart two amounts that the words name, but may not choose what an ambiguous sign such as $ means.
		if len(found) == 1 && len(found[0].Currencies) > 1 {
			return named
		}
		return []money.Currency{given}
	case len(named) > 0:
		return union(named, given)
	case len(found) == 0 && c.Message.HasPhoto:
		return []money.Currency{given} // The receipt shows it.
	case given == bare || given == c.house().Currency:
		return nil // Models fill in the household's currency unasked, which would override a trip, an account or a saved entry.
	case len(found) == 0:
		return []money.Currency{given} // The words may be in a language that the rules do not know.
	}
	return []money.Currency{bare, given}
}

func union[T comparable](have []T, more ...T) []T {
	for _, one := range more {
		if !slices.Contains(have, one) {
			have = append(have, one)
		}
	}
	return have
}
