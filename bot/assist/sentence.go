package assist

import (
	"slices"
	"strings"
	"unicode"

	"github.com/shopspring/decimal"

	"tuppence/agent"
	"tuppence/agent/tools"
	"tuppence/bot/chat"
	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/money"
)

const maxSentenceChars = 700

// Check implements agent.Host. Every figure must stand in a page that was read, or in the person's own words.
func (m *modelTurn) Check(text string) agent.Flaw {
	if imitates(m.View, text) {
		return agent.Imitation
	}
	text = models.OneLine(text)
	if models.Shorten(text, maxSentenceChars) != text || !m.standsIn(text, m.read) {
		return agent.Unfounded
	}
	return agent.NoFlaw
}

// serverText is the server's own words on a page. A figure in somebody's description vouches for nothing.
func serverText(page view.Page) (pieces []string) {
	for _, reply := range append([]chat.Reply{page.Reply}, page.Files...) {
		for _, block := range reply.Blocks {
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

// standsIn reports whether every amount in a text, and every other run of digits, is on some pages or in what the model was told.
// An amount may be rounded to whole units.
func (m *modelTurn) standsIn(text string, pages []readPage) bool {
	sources := []string{m.message.Said, m.message.Before}
	for _, page := range pages {
		sources = append(sources, serverText(page.Page)...)
	}
	for _, e := range m.message.Recent {
		sources = append(sources, m.View.Money(e.Paid.Abs()), view.Number(e.Number).String())
	}
	var amounts []tools.Amount
	runs := []string{m.View.Today.Time().Format("2006")}
	for _, source := range sources {
		runs = append(runs, digitRuns(source)...)
		for _, amount := range m.words.Amounts(source) {
			amounts = append(amounts, withWholeUnits(amount))
		}
	}
	for _, claimed := range m.words.Amounts(text) {
		// "One" and "two" with no currency are more often words than figures.
		if isSmallCount(claimed, text) {
			continue
		}
		if !slices.ContainsFunc(amounts, func(known tools.Amount) bool { return m.sameAmount(claimed, known) }) {
			return false
		}
		for _, figure := range claimed.Figures {
			runs = append(runs, groupsOf(figure)...)
		}
	}
	return !slices.ContainsFunc(digitRuns(text), func(run string) bool { return !slices.Contains(runs, run) })
}

func isSmallCount(a tools.Amount, text string) bool {
	return len(a.Currencies) == 0 && len(a.Figures[0]) == 1 && !slices.Contains(digitRuns(text), a.Figures[0])
}

func withWholeUnits(a tools.Amount) tools.Amount {
	for _, figure := range a.Figures {
		if exact, err := decimal.NewFromString(figure); err == nil {
			a.Figures = append(slices.Clip(a.Figures), exact.Round(0).String())
		}
	}
	return a
}

func (m *modelTurn) sameAmount(claimed, known tools.Amount) bool {
	currencies := known.Currencies
	if len(currencies) == 0 {
		currencies = []money.Currency{m.House.Currency}
	}
	sameCurrency := len(claimed.Currencies) == 0 ||
		slices.ContainsFunc(claimed.Currencies, func(currency money.Currency) bool { return slices.Contains(currencies, currency) })
	return sameCurrency && slices.ContainsFunc(claimed.Figures, known.Reads)
}

// groupsOf lists the runs of digits with which a plain decimal may be written: "1250" as it is, or as "1,250.00".
func groupsOf(figure string) []string {
	whole, fraction, _ := strings.Cut(figure, ".")
	groups := []string{whole, fraction, (fraction + "00")[:2]}
	for len(whole) > 3 {
		groups = append(groups, whole[len(whole)-3:])
		whole = whole[:len(whole)-3]
	}
	return append(groups, whole)
}

func digitRuns(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsNumber(r) })
}
