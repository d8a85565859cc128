package phrase

import (
	"slices"
	"strconv"
	"strings"
)

// figures reads a message's amounts and dates, and says what else a number might be. Every stage builds on it.
type figures struct{ dateReader }

func figuresOf(m *message) figures { return figures{dateReader{amountReader{m}}} }

// isQuantity reports whether a plain number comes straight before a thing, as in "2 coffees".
func (f figures) isQuantity(a amount) bool {
	return a.bare() && f.isContent(a.end) && !f.follows(a.start, paid|spent)
}

// isCount is the stricter test, for a number that could not well be the price.
func (f figures) isCount(a amount) bool {
	if a.spelled && a.bare() {
		return !f.follows(a.start, paid|spent) && (!f.Addressed || f.isContent(a.end))
	}
	if !f.isQuantity(a) || len(a.readings) != 1 {
		return false
	}
	n, err := strconv.Atoi(a.readings[0])
	if _, _, isCategory := f.named(a.end, f.categories); err != nil || isCategory {
		return false
	}
	if _, _, isPerson := f.named(a.end, f.people); isPerson || f.isContent(a.start-1) && !f.isPlural(a.end) {
		return false
	}
	category, _ := f.good(a.end)
	return f.follows(a.start, bought|got) || n == 1 || n <= dozen && (f.isPlural(a.end) || !f.Addressed && (n <= 3 && a.start == 0 || category == groceriesCategory))
}

// isSmall reports whether a number is whole, and no more than a dozen.
func (f figures) isSmall(a amount) bool {
	if len(a.readings) != 1 {
		return false
	}
	n, err := strconv.Atoi(a.readings[0])
	return err == nil && n <= dozen
}

// isLabel reports whether a number is part of a name, as in "room 12" or "flight BA 249".
func (f figures) isLabel(a amount) bool {
	before := a.start - 1
	return f.follows(a.start, numbered) ||
		f.isContent(before) && len(f.at(before).fold) == 2 && f.inCapitals(before) && f.pastThing(before) == before
}

func (f figures) isYear(a amount) bool {
	year, _ := f.year(a.start)
	return year != 0 && f.at(a.start).kind == digits
}

func (f figures) couldBeTime(a amount) bool {
	if len(a.readings) != 1 || a.currencies != nil || a.worked {
		return false
	}
	hours, minutes, _ := strings.Cut(a.readings[0], ".")
	hour, _ := strconv.Atoi(hours)
	return hour <= 24 && (minutes == "" || len(minutes) == 2 && minutes < "60")
}

// mayBeUnitPrice recognises "3 beers at 4.50", "3 beers 4.50 a pint", "3 beers 4.50 for one" and "3 beers, 4.50 for the beer".
func (f figures) mayBeUnitPrice(e *entry) bool {
	after := f.past(e.price.end, article)
	forOne := func(a amount) bool { return f.follows(a.start, link) && slices.Equal(a.readings, []string{"1"}) }
	instalments := func(a amount) bool { return f.is(a.end+1, dateLink) && f.past(a.end+1, dateLink) == e.price.start } // "10x de 150"
	switch {
	case f.follows(e.price.start, times|to|clockLead|article) && !e.verbLeadsPrice() && !f.at(e.price.start-1).taken,
		slices.ContainsFunc(e.multiples, instalments),
		after > e.price.end && (f.isContent(after) || f.is(after, unit)),
		slices.ContainsFunc(e.amounts, forOne) && len(e.amounts) > 2,
		slices.ContainsFunc(e.amounts, func(a amount) bool { return f.pricesThing(e, a) }):
		return true
	}
	for i := e.start; i < e.end; i++ {
		if f.isContent(i) && !isNumber(*f.at(i - 1)) && f.namesCounted(e.clause, i) {
			return true
		}
	}
	return false
}

// pricesThing reports whether the price stands between a count and its thing, as in "four £15 lamps".
func (f figures) pricesThing(e *entry, count amount) bool {
	return count.end == e.price.start && e.price.currencies != nil && f.isContent(e.price.end)
}

// namesCounted reports whether the word at i is one of the things that were counted before it.
func (f figures) namesCounted(c *clause, i int) bool {
	return slices.ContainsFunc(c.amounts, func(a amount) bool { return a.end < i && f.isPluralOf(a.end, i) })
}

// endOfName finds the end of a name that the household does not have yet.
func (f figures) endOfName(i int) int {
	end := i
	for end < i+5 && (f.at(end).kind == word || f.isSign(end, "&")) && !f.at(end).taken {
		if end > i {
			_, _, isAccount := f.named(end, f.accounts)
			if _, isDate := f.date(end, Past); isDate || isAccount || f.is(end, private|splitting|fieldName|from|to|with|due) {
				break
			}
		}
		end++
	}
	return end
}
