package phrase

import (
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"tuppence/models/money"
)

// amountReader reads numbers, currencies and sums of money.
type amountReader struct{ *message }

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
func (ar amountReader) isArticle(a amount) bool {
	return a.spelled && a.end == a.start+1 && ar.is(a.start, article)
}

const minusSigns = "-−–"

// amount reads a price, or a sum or product of prices.
func (ar amountReader) amount(i int) (amount, bool) {
	const maxTerms = 30
	sum, ok := ar.product(i)
	for n := 0; ok && n < maxTerms && ar.isSign(sum.end, "+") && !sum.spelled; n++ {
		next, found := ar.product(sum.end + 1)
		if !found || !ar.merge(&sum, next, decimal.Decimal.Add) {
			break
		}
	}
	return sum, ok
}

func (ar amountReader) product(i int) (amount, bool) {
	a, ok := ar.price(i)
	if after := ar.past(a.end, times); ok && after > a.end && !a.spelled {
		// "2x4" is a size, so one side must look like money or stand apart.
		if next, found := ar.price(after); found && (!a.bare() || !next.bare() || !ar.touches(a.end) || !ar.touches(after) || !ar.isContent(next.end) && ar.isSign(a.end, "*×")) {
			ar.merge(&a, next, decimal.Decimal.Mul)
		}
	}
	return a, ok
}

func (ar amountReader) merge(a *amount, next amount, operation func(a, b decimal.Decimal) decimal.Decimal) bool {
	if next.spelled || next.sign != 0 || ar.is(next.end, unit) || a.currencies != nil && next.currencies != nil && a.currencies[0] != next.currencies[0] {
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
func (ar amountReader) price(i int) (amount, bool) {
	a := amount{span: span{i, i}}
	ar.readSign(&a)
	a.currencies, a.end = ar.currency(a.end)
	if a.currencies != nil {
		named := ar.at(a.end-1).kind == word
		if named && ar.touches(a.end) && ar.at(a.end+1).kind == digits {
			a.end = ar.pastSign(a.end, ".")
		}
		if a.sign == 0 {
			ar.readSign(&a)
		}
	}
	figure, rival := "", ""
	if ar.at(a.end).kind == digits {
		figure, rival, a.end = ar.spacedFigure(a.end)
	} else if n, end, ok := ar.spelled(a.end, cardinal); ok && a.currencies == nil {
		figure, a.end, a.spelled = strconv.Itoa(n), end, true
		// Spoken, "four fifty" is 4.50 or 450.
		if tens, after, ok := ar.spelled(end, cardinal); ok && n < 100 && tens >= 10 && tens < 100 && !ar.is(i, article) {
			figure, rival, a.end = figure+"."+strconv.Itoa(tens), figure+strconv.Itoa(tens), after
		}
	} else {
		return a, false
	}
	factor := ar.readEnding(&a)
	if end := ar.past(a.end, subunit); end > a.end && a.currencies == nil && !ar.tied(end) && skip(figure, 0, isDigit) == len(figure) {
		a.readings, a.end, a.cents = hundredths(ar.readFigure(figure, 2)), end, true
		return a, true
	}
	trailing := a.currencies == nil
	if found, end := ar.currency(a.end); found != nil && (trailing || ar.at(end).kind != digits) && !ar.leadsNext(a.end, end) {
		a.currencies, a.end = found, end
	}

	places := ar.Currency.Digits()
	if a.currencies != nil {
		places = a.currencies[0].Digits()
	}
	if factor > 1 {
		a.readings, a.worked = scaled(ar.readFigure(figure, 3), factor), true
		return a, true
	}
	if a.readings = ar.readFigure(figure, places); rival != "" {
		a.readings = append(a.readings, ar.readFigure(rival, places)...)
	}
	if len(a.readings) > 0 {
		_, fraction, _ := strings.Cut(a.readings[0], ".")
		a.cents = a.cents || len(fraction) == 2 || len(fraction) == 3 && places == 3
		if fraction == "" && a.currencies != nil && places == 2 {
			ar.readCents(&a, trailing)
		}
	}
	return a, true
}

// leadsNext reports whether a currency belongs to the figure after it, as in "for 2 €30".
func (ar amountReader) leadsNext(start, end int) bool {
	return !ar.touches(start) && ar.touches(end) && ar.at(end).kind == digits
}

func (ar amountReader) readSign(a *amount) {
	i := a.end
	if i == a.start && ar.touches(i) && ar.at(i-1).kind != sign {
		return
	}
	switch {
	case ar.isSign(i, "+") && (ar.touches(i+1) || i == 0 || ar.isSign(i-1, "\n")):
		a.sign, a.end = 1, i+1
	case ar.isSign(i, minusSigns) && (ar.touches(i+1) || ar.alone):
		a.sign, a.end = -1, i+1
	}
}

// spacedFigure joins thousands that are set apart by spaces. Where "15 900" might
// be a name's number and then a price, the last group alone is a rival reading.
func (ar amountReader) spacedFigure(i int) (figure, rival string, end int) {
	figure, end = ar.tokens[i].fold, i+1
	if _, ok := ar.whole(i); !ok || len(figure) > 3 || figure[0] == '0' {
		return figure, "", end
	}
	for ar.at(end).kind == digits && end < i+5 {
		group := ar.tokens[end].fold
		// French "sur" is a unit in "15 sur 20", and leads an account in "1 500 sur le livret".
		measured := ar.is(end+1, unit) && !ar.suggests(end+1, place)
		if skip(group, 0, isDigit) != 3 || measured {
			break
		}
		if end == i+1 && !ar.alone && ar.tokens[end].gap != hardSpaced && group[0] != '0' {
			if ar.follows(i, numbered) {
				break
			}
			if !ar.spaceGroups {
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
func (ar amountReader) readEnding(a *amount) (factor int) {
	if ar.touches(a.end) && ar.isSign(a.end, ".,") && ar.touches(a.end+1) && ar.isSign(a.end+1, minusSigns) {
		a.end, a.cents = ar.pastSign(a.end+2, minusSigns), true
	}
	if _, end := ar.currency(a.end); end == a.end && !a.spelled {
		if meaning, end, ok := ar.find(a.end, multiplier); ok && meaning.value >= 1000 && !ar.tied(end) {
			if a.end = end; ar.is(end, link) && ar.is(end+1, currencyName) {
				a.end++
			}
			return meaning.value
		}
	}
	return 1
}

// readCents takes the small change of "3 euros 50", "3€50" or "3 dollars and 5 cents".
func (ar amountReader) readCents(a *amount, afterCurrency bool) {
	at := ar.past(a.end, and|with)
	n, end, ok := ar.count(at)
	if !ok || n > 99 || a.sign != 0 && ar.at(at).kind != digits {
		return
	}
	twoDigits := n >= 10 || len(ar.at(at).fold) == 2 && ar.at(at).kind == digits
	_, afterName := ar.currency(end)
	switch after := ar.past(end, subunit); {
	case after > end:
		end = after
	case !twoDigits, afterName > end, ar.is(end, unit|monthName|ordinalEnd), ar.touches(end) && ar.at(end+1).kind == digits, ar.is(ar.past(end, dateLink), monthName):
		return
	case ar.alone, afterCurrency && (ar.touches(at) || ar.at(end).kind != word || at == a.end && ar.is(end, connectors|relativeDay)):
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
