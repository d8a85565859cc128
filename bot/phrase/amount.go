package phrase

import (
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"tuppence/models/money"
)

// amount is a figure with what belongs to it.
type amount struct {
	span
	readings   []string // None if it is malformed.
	currencies []money.Currency
	sign       int
	spelled    bool
	cents      bool // Written to the penny, as prices are.
	worked     bool // Written with "k", or as a sum.
}

func (a amount) mention() Mention { return Mention{a.readings, a.currencies, a.spelled} }

// bare reports whether nothing in the way that it is written says that it is money.
func (a amount) bare() bool { return a.currencies == nil && !a.cents && !a.worked && a.sign <= 0 }

// isArticle reports whether the number is only the "a" of "a coffee".
func (m *message) isArticle(a amount) bool {
	return a.spelled && a.end == a.start+1 && m.is(a.start, article)
}

const minusSigns = "-−–"

// amount reads a price, or a sum or product of prices.
func (m *message) amount(i int) (amount, bool) {
	const maxTerms = 30
	sum, ok := m.product(i)
	for n := 0; ok && n < maxTerms && m.isSign(sum.end, "+") && !sum.spelled; n++ {
		next, found := m.product(sum.end + 1)
		if !found || !m.merge(&sum, next, decimal.Decimal.Add) {
			break
		}
	}
	return sum, ok
}

func (m *message) product(i int) (amount, bool) {
	a, ok := m.price(i)
	if after := m.past(a.end, times); ok && after > a.end && !a.spelled {
		// "2x4" is a size, so one side must look like money or stand apart.
		if next, found := m.price(after); found && (!a.bare() || !next.bare() || !m.touches(a.end) || !m.touches(after) || !m.isContent(next.end) && m.isSign(a.end, "*×")) {
			m.merge(&a, next, decimal.Decimal.Mul)
		}
	}
	return a, ok
}

func (m *message) merge(a *amount, next amount, operation func(a, b decimal.Decimal) decimal.Decimal) bool {
	if next.spelled || next.sign != 0 || m.is(next.end, unit) || a.currencies != nil && next.currencies != nil && a.currencies[0] != next.currencies[0] {
		return false
	}
	if a.currencies == nil {
		a.currencies = next.currencies
	}
	a.readings, a.end, a.worked = combine(a.readings, next.readings, operation), next.end, true
	a.cents = a.cents || next.cents
	return true
}

// price reads one figure with its sign and currency.
func (m *message) price(i int) (amount, bool) {
	a := amount{span: span{i, i}}
	m.readSign(&a)
	a.currencies, a.end = m.currency(a.end)
	if a.currencies != nil {
		named := m.at(a.end-1).kind == word
		if named && m.touches(a.end) && m.at(a.end+1).kind == digits {
			a.end = m.pastSign(a.end, ".")
		}
		if a.sign == 0 {
			m.readSign(&a)
		}
	}
	figure, rival := "", ""
	if m.at(a.end).kind == digits {
		figure, rival, a.end = m.spacedFigure(a.end)
	} else if n, end, ok := m.spelled(a.end, cardinal); ok && a.currencies == nil {
		figure, a.end, a.spelled = strconv.Itoa(n), end, true
		// Spoken, "four fifty" is 4.50 or 450.
		if tens, after, ok := m.spelled(end, cardinal); ok && n < 100 && tens >= 10 && tens < 100 && !m.is(i, article) {
			figure, rival, a.end = figure+"."+strconv.Itoa(tens), figure+strconv.Itoa(tens), after
		}
	} else {
		return a, false
	}
	factor := m.readEnding(&a)
	if end := m.past(a.end, subunit); end > a.end && a.currencies == nil && !m.tied(end) && skip(figure, 0, isDigit) == len(figure) {
		a.readings, a.end, a.cents = hundredths(m.readFigure(figure, 2)), end, true
		return a, true
	}
	trailing := a.currencies == nil
	if found, end := m.currency(a.end); found != nil && (trailing || m.at(end).kind != digits) && !m.leadsNext(a.end, end) {
		a.currencies, a.end = found, end
	}

	places := m.Currency.Digits()
	if a.currencies != nil {
		places = a.currencies[0].Digits()
	}
	if factor > 1 {
		a.readings, a.worked = scaled(m.readFigure(figure, 3), factor), true
		return a, true
	}
	if a.readings = m.readFigure(figure, places); rival != "" {
		a.readings = append(a.readings, m.readFigure(rival, places)...)
	}
	if len(a.readings) > 0 {
		_, fraction, _ := strings.Cut(a.readings[0], ".")
		a.cents = a.cents || len(fraction) == 2 || len(fraction) == 3 && places == 3
		if fraction == "" && a.currencies != nil && places == 2 {
			m.readCents(&a, trailing)
		}
	}
	return a, true
}

// leadsNext reports whether a currency belongs to the figure after it, as in "for 2 €30".
func (m *message) leadsNext(start, end int) bool {
	return !m.touches(start) && m.touches(end) && m.at(end).kind == digits
}

func (m *message) readSign(a *amount) {
	i := a.end
	if i == a.start && m.touches(i) && m.at(i-1).kind != sign {
		return
	}
	switch {
	case m.isSign(i, "+") && (m.touches(i+1) || i == 0 || m.isSign(i-1, "\n")):
		a.sign, a.end = 1, i+1
	case m.isSign(i, minusSigns) && (m.touches(i+1) || m.alone):
		a.sign, a.end = -1, i+1
	}
}

// spacedFigure joins thousands that are set apart by spaces. Where "15 900" might
// be a name's number and then a price, the last group alone is a rival reading.
func (m *message) spacedFigure(i int) (figure, rival string, end int) {
	figure, end = m.tokens[i].fold, i+1
	if _, ok := m.whole(i); !ok || len(figure) > 3 || figure[0] == '0' {
		return figure, "", end
	}
	for m.at(end).kind == digits && end < i+5 {
		group := m.tokens[end].fold
		if skip(group, 0, isDigit) != 3 || m.is(end+1, unit) {
			break
		}
		if end == i+1 && !m.alone && m.tokens[end].gap != hardSpaced && group[0] != '0' {
			if m.follows(i, numbered) {
				break
			}
			if !m.spaceGroups {
				rival = group
			}
		}
		if figure, end = figure+group, end+1; len(group) > 3 {
			break
		}
	}
	return figure, rival, end
}

// readEnding takes the ",-" of a round price, or a multiplier such as "k".
func (m *message) readEnding(a *amount) (factor int) {
	if m.touches(a.end) && m.isSign(a.end, ".,") && m.touches(a.end+1) && m.isSign(a.end+1, minusSigns) {
		a.end, a.cents = m.pastSign(a.end+2, minusSigns), true
	}
	if _, end := m.currency(a.end); end == a.end && !a.spelled {
		if meaning, end, ok := m.find(a.end, multiplier); ok && meaning.value >= 1000 && !m.tied(end) {
			if a.end = end; m.is(end, link) && m.is(end+1, currencyName) {
				a.end++
			}
			return meaning.value
		}
	}
	return 1
}

// readCents takes the small change of "3 euros 50", "3€50" or "3 dollars and 5 cents".
func (m *message) readCents(a *amount, afterCurrency bool) {
	at := m.past(a.end, and|with)
	n, end, ok := m.count(at)
	if !ok || n > 99 || a.sign != 0 && m.at(at).kind != digits {
		return
	}
	twoDigits := n >= 10 || len(m.at(at).fold) == 2 && m.at(at).kind == digits
	_, afterName := m.currency(end)
	switch after := m.past(end, subunit); {
	case after > end:
		end = after
	case !twoDigits, afterName > end, m.is(end, unit|monthName|ordinalEnd), m.touches(end) && m.at(end+1).kind == digits, m.is(m.past(end, dateLink), monthName):
		return
	case m.alone, afterCurrency && (m.touches(at) || m.at(end).kind != word || at == a.end && m.is(end, connectors|relativeDay)):
	default:
		return
	}
	a.readings = combine(a.readings, hundredths([]string{strconv.Itoa(n)}), decimal.Decimal.Add)
	a.end, a.cents = end, true
}

// usable reports whether every reading is above zero and within what the books can hold.
func (a amount) usable() bool {
	for _, reading := range a.readings {
		whole, fraction, _ := strings.Cut(reading, ".")
		if strings.Trim(reading, "0.") == "" || len(whole) > 13 || len(strings.TrimRight(fraction, "0")) > 3 {
			return false
		}
	}
	return a.readings != nil
}
