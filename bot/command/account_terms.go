package command

import (
	"slices"
	"strings"

	"tuppence/bot/lang"
	"tuppence/bot/phrase"
	"tuppence/gate/action"
	"tuppence/models"
)

// kindCalled reads a kind of account, in English or, for a loan or a holding, in the household's language.
// After a new name it must be spelled as the bot spells it, since with a capital it is part of the name.
func (c *Call) kindCalled(word string, afterName bool) models.AccountKind {
	for _, kind := range models.AccountKinds {
		spellings := []string{string(kind)}
		if (models.Account{Kind: kind}).IsLoanOrHolding() {
			spellings = append(spellings, c.View.Word("account.kind."+string(kind)))
		}
		for _, spelling := range spellings {
			if models.Fold(word) == models.Fold(spelling) && (!afterName || word == spelling || word == strings.ToLower(word)) {
				return kind
			}
		}
	}
	return ""
}

// accountTerms takes "at 6%" and "on 2026-10-01" out of the words that follow the first keep of them.
func (c *Call) accountTerms(a *action.Account, words []string, keep int) ([]string, error) {
	if len(words) <= keep {
		return words, nil
	}
	terms := c.cutRate(a, slices.Clone(words[keep:]))
	past := func(text string) []models.Day { return c.Words.Day(text, c.Words.Context, phrase.Past) }
	var err error
	if a.On, terms, err = c.dateClause(terms, past, c.listed("words.balance_on")...); err != nil {
		return nil, err
	}
	// A date that is written in full needs no word before it.
	if i := slices.IndexFunc(terms, looksLikeDate); i >= 0 {
		days := past(terms[i])
		if len(days) != 1 || a.On != "" {
			return nil, models.Refuse("unclear_date", models.TextArg(models.Shorten(terms[i], 40)))
		}
		a.On, terms = days[0], slices.Delete(terms, i, i+1)
	}
	return slices.Concat(words[:keep], terms), nil
}

// looksLikeDate recognises "2026-10-01", "1/10/2026" and "1.10.2026". In an amount such as 1.200.000, the middle group has three digits.
func looksLikeDate(word string) bool {
	parts := strings.FieldsFunc(word, func(r rune) bool { return strings.ContainsRune("-/.", r) })
	return len(parts) == 3 && len(parts[1]) <= 2 && strings.Trim(strings.Join(parts, ""), digits) == ""
}

// cutRate takes a percentage, and the word that leads up to it, out of some words.
func (c *Call) cutRate(a *action.Account, words []string) []string {
	last := slices.IndexFunc(words, func(word string) bool { return strings.HasSuffix(word, "%") })
	first := last
	if last > 0 && words[last] == "%" {
		first--
	}
	if last < 0 || !hasDigit(words[first]) {
		return words
	}
	a.YearlyRate = strings.ReplaceAll(strings.TrimSuffix(words[first], "%"), ",", ".")
	if first > 0 && c.View.Lists("words.rate_at", models.Fold(words[first-1])) {
		first--
	}
	return slices.Delete(words, first, last+1)
}

// listed gives the words of a list in the household's language and in English.
func (c *Call) listed(key string) []string {
	return strings.Fields(c.View.Word(key) + " " + lang.For(lang.English).Word(key))
}
