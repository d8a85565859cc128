package tools

import (
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
)

// Words reads a person's text by rule, so that what a model reports can be checked against it.
type Words interface {
	Amounts(text string) []Amount
	Currencies(text string) []money.Currency
	// Hint guesses the name of a description's category.
	Hint(description string, kind models.Kind) string
	// MeansAccount reports whether a folded word, such as "card", stands for a kind of account.
	MeansAccount(word string, kind models.AccountKind) bool
}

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

// findAmount finds a figure in the person's words, and gives the message that holds it or else the current one.
func (tc *ToolContext) findAmount(figure string) (found []Amount, text string) {
	for _, text := range []string{tc.Said, tc.Before} {
		if found := slices.DeleteFunc(tc.Words.Amounts(text), func(a Amount) bool { return !a.Reads(figure) }); len(found) > 0 {
			return found, text
		}
	}
	return nil, tc.Said
}

// checkMoney checks an item's amount and currency against the person's words. Bare is what a number with no currency is in.
func (tc *ToolContext) checkMoney(it *plan.Item, bare money.Currency) {
	it.Currency = money.Currency(strings.ToUpper(string(it.Currency)))
	found, text := tc.findAmount(it.Amount)
	it.Unverified = it.Amount != "" && len(found) == 0
	switch possible := tc.currenciesMeant(it.Currency, bare, found, text); {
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
}

// currenciesMeant lists what a figure may be in. None leaves it to the server's rule, and several are a question.
func (tc *ToolContext) currenciesMeant(given, bare money.Currency, found []Amount, text string) []money.Currency {
	if _, known := money.ParseCurrency(string(given)); given != "" && !known {
		return []money.Currency{given} // The action refuses it by name.
	}
	var named []money.Currency
	for _, amount := range found {
		named = union(named, amount.Currencies...)
	}
	if len(named) == 0 {
		named = tc.Words.Currencies(text)
		// In "hotel 100 usd and taxi 20", the words do not say what the taxi was in.
		if len(found) > 0 && slices.ContainsFunc(tc.Words.Amounts(text), func(a Amount) bool { return len(a.Currencies) > 0 }) {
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
	case len(found) == 0 && tc.Photo != nil:
		return []money.Currency{given} // The receipt shows it.
	case given == bare || given == tc.house().Currency:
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

// checkSetupAmount is checkMoney for an amount that is not an entry. Its card cannot ask a question, so an ambiguity is refused.
func (tc *ToolContext) checkSetupAmount(figure string, given, bare money.Currency) (money.Currency, []models.Message, error) {
	var it plan.Item
	it.Amount, it.Currency = figure, given
	tc.checkMoney(&it, bare)
	switch ambiguity := it.Ambiguity; {
	case len(ambiguity.Currencies) > 0:
		return "", nil, models.Refuse("two_currencies", models.TextArg(figure), models.TextArg(ambiguity.Currencies[0]))
	case len(ambiguity.Amounts) > 1:
		return "", nil, models.Refuse("two_amounts", models.TextArg(figure), models.TextArg(ambiguity.Amounts[0]), models.TextArg(ambiguity.Amounts[1]))
	case it.Unverified:
		return it.Currency, []models.Message{models.NewMessage("note.unverified", models.TextArg(figure))}, nil
	}
	return it.Currency, nil, nil
}

func (tc *ToolContext) userWords() []string { return models.Words(tc.Before + "\n" + tc.Said) }

// mentions reports whether the person's words hold every word of a name.
func (tc *ToolContext) mentions(name string) bool {
	spoken, words := tc.userWords(), models.Words(name)
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(spoken, word) })
}

// mentionsAccount reports whether the person's words hold any word of an account's name, or its kind.
func (tc *ToolContext) mentionsAccount(name string) bool {
	accounts, words := models.Matching(models.Live(tc.house().Accounts), name), models.Words(name)
	return slices.ContainsFunc(tc.userWords(), func(word string) bool {
		meansKind := len(accounts) == 1 && tc.Words.MeansAccount(word, accounts[0].Kind)
		return slices.Contains(words, word) || meansKind
	})
}
