package phrase

import (
	"slices"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"
)

// isQuantity reports whether a plain number comes straight before a thing, as in "2 coffees".
func (m *message) isQuantity(a amount) bool {
	return a.bare() && m.isContent(a.end) && !m.follows(a.start, paid|spent)
}

// isCount is the stricter test, for a number that could not well be the price.
func (m *message) isCount(a amount) bool {
	if a.spelled && a.bare() {
		return !m.follows(a.start, paid|spent) && (!m.Addressed || m.isContent(a.end))
	}
	if !m.isQuantity(a) || len(a.readings) != 1 {
		return false
	}
	n, err := strconv.Atoi(a.readings[0])
	if _, _, isCategory := m.named(a.end, m.categories); err != nil || isCategory {
		return false
	}
	if _, _, isPerson := m.named(a.end, m.people); isPerson || m.isContent(a.start-1) && !m.isPlural(a.end) {
		return false
	}
	category, _ := m.good(a.end)
	return m.follows(a.start, bought|got) || n == 1 || n <= dozen && (m.isPlural(a.end) || !m.Addressed && (n <= 3 && a.start == 0 || category == groceriesCategory))
}

// isMultiple recognises "2x" and "x2", but not the size "2x4".
func (m *message) isMultiple(a amount) bool {
	letter, whole := a.end, span{a.start, a.end + 1}
	if m.touches(a.start) && m.at(a.start-1).kind == word {
		letter, whole = a.start-1, span{a.start - 1, a.end}
	}
	standsAlone := !m.touches(whole.start) && (!m.touches(whole.end) || m.at(whole.end).kind == sign)
	return a.bare() && !a.spelled && standsAlone && m.touches(whole.start+1) && m.is(letter, times) && m.at(letter).kind == word
}

// scanEach notes a word such as "each", where it stands by a figure or after one.
func (m *message) scanEach(i int, c *clause) int {
	end := m.past(i, each)
	if end == i || m.tied(i) || m.tied(end) || m.pastThing(i) > end {
		return i
	}
	if !isNumber(*m.at(end)) && !slices.ContainsFunc(m.tokens[:i], isNumber) {
		return i
	}
	c.each = span{i, end}
	switch {
	case m.past(i, veto) < end:
	case m.isContent(end) && m.namesCounted(c, end): // "3 tickets 12 per ticket"
		c.each.end++
	default: // "per" more often quotes a rate than reports a purchase, so it is left to be weighed.
		c.unreadable = true
		return i
	}
	return c.each.end
}

func isNumber(t token) bool { return t.kind == digits || t.roles&cardinal != 0 && t.roles&article == 0 }

// totalUp deals with a price that is, or may be, for one of several things. It
// multiplies where that is certain, asks where it is not, and otherwise gives up.
func (m *message) totalUp(e *entry) {
	certain := e.each.end != 0
	count, counted := m.soleCount(e)
	switch {
	case certain && counted && !m.hasContent(span{e.each.end, e.price.start}) && !m.hasContent(span{e.price.end, e.each.start}):
		e.price.readings = combine(e.price.readings, count.readings, decimal.Decimal.Mul)
	case certain:
		e.unreadable = true
	case !m.mayBeUnitPrice(e):
	case counted:
		e.price.readings = append(combine(e.price.readings, count.readings, decimal.Decimal.Mul), e.price.readings...)
	case e.measures > 0 || len(e.amounts)+len(e.multiples) > 1:
		e.unreadable = true
	}
}

// soleCount finds the number of things bought, in a clause that counts one kind of thing and nothing else.
func (m *message) soleCount(e *entry) (count amount, ok bool) {
	others := slices.DeleteFunc(slices.Concat(e.amounts, e.multiples), func(a amount) bool { return a.start == e.price.start })
	if len(others) != 1 || e.measures > 0 {
		return count, false
	}
	count = others[0]
	for i := e.start; i < e.end; i++ {
		joins := m.is(i, and) || m.isSign(i, ",;+&\n")
		if joins && !m.at(i).taken && m.hasContent(span{e.start, i}) && m.hasContent(span{i, e.end}) {
			return count, false
		}
	}
	return count, count.bare() && (m.isContent(count.end) || m.follows(count.start, times) || m.pricesThing(e, count))
}

// pricesThing reports whether the price stands between a count and its thing, as in "four £15 lamps".
func (m *message) pricesThing(e *entry, count amount) bool {
	return count.end == e.price.start && e.price.currencies != nil && m.isContent(e.price.end)
}

// mayBeUnitPrice recognises "3 beers at 4.50", "3 beers 4.50 a pint", "3 beers 4.50 for one" and "3 beers, 4.50 for the beer".
func (m *message) mayBeUnitPrice(e *entry) bool {
	after := m.past(e.price.end, article)
	forOne := func(a amount) bool { return m.follows(a.start, link) && slices.Equal(a.readings, []string{"1"}) }
	instalments := func(a amount) bool { return m.is(a.end+1, dateLink) && m.past(a.end+1, dateLink) == e.price.start } // "10x de 150"
	switch {
	case m.follows(e.price.start, times|to|clockLead|article) && !e.verbLeadsPrice() && !m.at(e.price.start-1).taken,
		slices.ContainsFunc(e.multiples, instalments),
		after > e.price.end && (m.isContent(after) || m.is(after, unit)),
		slices.ContainsFunc(e.amounts, forOne) && len(e.amounts) > 2,
		slices.ContainsFunc(e.amounts, func(a amount) bool { return m.pricesThing(e, a) }):
		return true
	}
	for i := e.start; i < e.end; i++ {
		if m.isContent(i) && !isNumber(*m.at(i - 1)) && m.namesCounted(e.clause, i) {
			return true
		}
	}
	return false
}

// namesCounted reports whether the word at i is one of the things that were counted before it.
func (m *message) namesCounted(c *clause, i int) bool {
	return slices.ContainsFunc(c.amounts, func(a amount) bool { return a.end < i && m.isPluralOf(a.end, i) })
}

// isPluralOf reports whether one word is another with a plural ending, or with none, since folding drops an umlaut.
func (m *message) isPluralOf(plural, singular int) bool {
	ending, ok := strings.CutPrefix(m.at(plural).fold, m.at(singular).fold)
	return ok && (ending == "" || slices.Contains(m.PluralEnds, ending))
}
