package phrase

import (
	"slices"

	"github.com/shopspring/decimal"
)

// extra is a tip, a service charge or any other percentage that stands beside a price.
type extra struct {
	amount
	isPercent bool
	// named marks one that the words call a tip or a charge.
	named bool
	// What the words say about it. With none of them, it may or may not be in the price.
	added, included, subtracted, reduced bool
	// afterWith marks "with tip", beside which a figure may be the tip or the whole.
	afterWith bool
}

// scanExtra reads "+ 20% tip", "tipped 5" and "mit 10% Trinkgeld".
func (sc scanner) scanExtra(i int, c *clause) int {
	at := sc.pastClue(i, tip|surcharge)
	name := sc.at(i).clues & (tip | surcharge)
	if at > i {
		at = sc.pastSign(sc.pastAll(at, filler|link|article|toSelf), ":")
		if name&tip != 0 && sc.isContent(at) && sc.follows(at, article) { // "tipped the driver 5"
			at++
		}
	}
	if t := sc.at(at); t.kind != digits && t.kind != sign && t.roles&(cardinal|currencyName) == 0 {
		return i
	}
	a, ok := sc.amount(at)
	if !ok || sc.isArticle(a) || a.readings == nil {
		return i
	}
	end := sc.pastClue(a.end, percent)
	x := extra{amount: a, isPercent: end > a.end}
	if name == 0 {
		after := sc.pastAll(sc.pastClue(sc.past(end, with), included|onTop), link|article|to)
		if sc.suggests(after, tip|surcharge) && (x.isPercent || !sc.isThing(i-1)) {
			name, x.afterWith = sc.at(after).clues, sc.is(end, with)
			end = sc.pastClue(after, tip|surcharge)
		}
	}
	start := sc.before(i, article)
	plus := a.sign > 0 || sc.isSign(start-1, "+") || sc.suggests(start-1, onTop)
	x.named = name&tip != 0 || name&surcharge != 0 && (x.isPercent || plus)
	followsPrice := sc.hasFigureBefore(i) && (c.amounts != nil || c.opening != "\n" || !sc.isThing(i-1))
	isExtra := x.named && (followsPrice || x.isPercent) || x.isPercent && followsPrice
	if !isExtra {
		return i
	}

	around := sc.cluesIn(span{start - 2, end + 3})
	x.afterWith = x.afterWith || sc.follows(start, with)
	x.included = around&included != 0 && !plus
	x.subtracted = a.sign < 0 || sc.suggests(start-1, discount) && sc.is(start-1, talk)
	x.reduced = around&discount != 0 && !x.named
	x.added = plus || around&onTop != 0 || x.named && followsPrice && !x.afterWith
	c.extras = append(c.extras, x)

	lead := sc.before(start, with|and)
	if sc.isSign(start-1, "+") || sc.suggests(start-1, onTop|included) {
		lead = start - 1
	}
	sc.take(span{lead, i})
	return sc.pastClue(end, included|onTop|discount)
}

// applyExtras works tips and charges into the price. Where the words do not say how, it keeps each possible total.
func (pr pricer) applyExtras(e *entry) {
	if !e.priced || len(e.price.readings) != 1 {
		e.unreadable = e.unreadable || e.extras != nil
		return
	}
	if e.extras == nil || pr.cluesIn(e.span)&interest != 0 {
		return
	}
	places := pr.Currency.Digits()
	if e.price.currencies != nil {
		places = e.price.currencies[0].Digits()
	}
	base := decimal.RequireFromString(e.price.readings[0])
	totals := []decimal.Decimal{base}
	for _, x := range e.extras {
		if len(x.readings) != 1 || x.currencies != nil && e.price.currencies != nil && !slices.Equal(x.currencies, e.price.currencies) || len(totals) > 3 {
			e.unreadable = true
			return
		}
		if e.price.currencies == nil {
			e.price.currencies = x.currencies
		}
		var next []decimal.Decimal
		for _, total := range totals {
			next = append(next, x.totals(base, total, places)...)
		}
		totals = next
		e.tipped = e.tipped || x.named
	}
	e.price.readings = nil
	for _, total := range totals {
		if total.IsPositive() && total.IsInteger() {
			e.price.readings = append(e.price.readings, total.String())
		} else if total.IsPositive() {
			e.price.readings = append(e.price.readings, total.StringFixed(places))
		}
	}
}

// totals gives what a running total may come to with the extra. A percentage is of the base price.
func (x extra) totals(base, total decimal.Decimal, places int32) []decimal.Decimal {
	size := decimal.RequireFromString(x.readings[0])
	if x.isPercent {
		size = base.Mul(size).Shift(-2).Round(places)
	}
	isWhole := !x.isPercent && size.GreaterThan(base)
	switch {
	case isWhole && (x.afterWith || x.included): // "46, with tip 50"
		return []decimal.Decimal{size}
	case isWhole:
		return []decimal.Decimal{size, total.Add(size)}
	case x.included:
		return []decimal.Decimal{total}
	case x.subtracted:
		return []decimal.Decimal{total.Sub(size)}
	case x.reduced:
		return []decimal.Decimal{total, total.Sub(size)}
	case x.added:
		return []decimal.Decimal{total.Add(size)}
	case x.named:
		return []decimal.Decimal{total.Add(size), total}
	}
	return []decimal.Decimal{total, total.Add(size), total.Sub(size)}
}
