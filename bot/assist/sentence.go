package assist

import (
	"slices"
	"strings"
	"unicode"

	"tuppence/agent/tools"
	"tuppence/bot/chat"
	"tuppence/bot/phrase"
	"tuppence/models"
	"tuppence/models/money"
)

// phraseReader lends the phrase reader to the model's tools.
type phraseReader struct {
	phrase.Household
}

func (r phraseReader) Amounts(text string) (amounts []tools.Amount) {
	for _, mention := range r.Mentions(text, r.Context) {
		amounts = append(amounts, tools.Amount{Figures: mention.Amounts, Currencies: mention.Currencies})
	}
	return amounts
}

func (r phraseReader) Currencies(text string) []money.Currency {
	return r.Household.Currencies(text, r.Context)
}

func (r phraseReader) MeansAccount(word string, kind models.AccountKind) bool {
	return r.AccountKind(word) == kind
}

// Imitates implements agent.Host. No list of words catches every false claim, so
// sentence checks the figures too, and the server's own last line says that nothing was saved.
func (m *modelTurn) Imitates(text string) bool {
	return strings.ContainsAny(text, "✓✔✅☑[·") || slices.ContainsFunc(models.Words(text), func(word string) bool {
		return m.View.Lists("words.claims", word)
	})
}

const maxSentenceChars = 500

// sentence is the model's text as it may be shown, or nil. Its figures must stand in the
// reports or, with none, in the person's words. Where a card was expected, only a question passes.
func (m *modelTurn) sentence(text string, expected bool) chat.Line {
	text = models.OneLine(text)
	sources := m.reportedText()
	if len(m.reports) == 0 {
		sources = []string{m.said}
		if expected && !strings.HasSuffix(text, "?") {
			return nil
		}
	}
	if text == "" || models.Shorten(text, maxSentenceChars) != text || !m.standsIn(text, sources) {
		return nil
	}
	return m.View.Say("card.rationale", chat.Quote(text)).Italic()
}

// reportedText is the server's own words in the reports. A figure in somebody's description vouches for nothing.
func (m *modelTurn) reportedText() (pieces []string) {
	for _, report := range m.reports {
		for _, block := range report.Blocks {
			pieces = append(pieces, slices.Concat(block.Table...)...)
			for _, span := range block.Line {
				if span.Use != chat.Outside {
					pieces = append(pieces, span.Text)
				}
			}
		}
	}
	return pieces
}

// standsIn reports whether every amount in a text, and every other run of digits, is in some source.
func (m *modelTurn) standsIn(text string, sources []string) bool {
	words := phraseReader{m.Words()}
	var amounts []tools.Amount
	var runs []string
	for _, source := range sources {
		amounts, runs = append(amounts, words.Amounts(source)...), append(runs, digitRuns(source)...)
	}
	for _, claimed := range words.Amounts(text) {
		same := func(known tools.Amount) bool {
			currencies := known.Currencies
			if len(currencies) == 0 {
				currencies = []money.Currency{m.House.Currency}
			}
			return slices.ContainsFunc(claimed.Figures, known.Reads) && (len(claimed.Currencies) == 0 ||
				slices.ContainsFunc(claimed.Currencies, func(currency money.Currency) bool { return slices.Contains(currencies, currency) }))
		}
		if !slices.ContainsFunc(amounts, same) {
			return false
		}
	}
	return !slices.ContainsFunc(digitRuns(text), func(run string) bool { return !slices.Contains(runs, run) })
}

func digitRuns(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsNumber(r) })
}
