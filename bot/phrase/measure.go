package phrase

import (
	"slices"
	"strings"
)

// scanNumber notes an amount, or steps over a number that is something else. Neither is taken yet.
func (sc scanner) scanNumber(i int, c *clause) int {
	a, ok := sc.amount(i)
	if !ok {
		return i
	}
	switch {
	case sc.isArticle(a), a.spelled && sc.tied(i):
		return i
	case sc.isSign(a.end, ":") && sc.touches(a.end) && sc.hasTouchingDigits(a.end+1): // "7:30"
		c.measures++
		return a.end + 2
	case sc.isMultiple(a):
		c.multiples = append(c.multiples, a)
	case sc.endsName(a):
	case sc.isMeasure(a), sc.isClock(a):
		c.measures++
		if total := sc.past(a.end, dateLink); total > a.end && sc.at(total).kind == digits {
			return total + 1
		}
		return sc.past(a.end, unit)
	case sc.touches(a.end) && sc.at(a.end).kind == word && sc.at(a.end-1).kind == digits && !sc.unsupported(a.end):
		sc.scanLetteredNumber(a, c)
	case sc.touches(a.end) && sc.isSign(a.end, "-–/") && sc.touches(a.end+1) && sc.at(a.end+1).kind != sign: // "6-7", "20/hour"
		c.measures++
		return a.end + 2
	default:
		c.amounts = append(c.amounts, a)
	}
	return a.end
}

// endsName reports whether a number is the tail of a name, as in "PS5" or "W-2".
func (sc scanner) endsName(a amount) bool {
	before := a.start - 1
	return sc.hasTouchingDigits(a.start) &&
		(sc.at(before).kind == word && !a.cents && a.currencies == nil || sc.isSign(before, "-/") && sc.touches(before) && a.bare())
}

// scanLetteredNumber tells a name ("7up") from a slip ("3.5o") and from a missing space ("3.50coffee").
func (sc scanner) scanLetteredNumber(a amount, c *clause) {
	letters, figure := sc.at(a.end).fold, span{a.start, a.end + 1}
	resumes := sc.hasTouchingDigits(figure.end)
	inPlaceOfPrice := !sc.is(a.end, ordinalEnd|times) && sc.isContent(a.start-1) && !sc.isContent(figure.end)
	if resumes {
		figure.end++
	}
	switch {
	case inPlaceOfPrice && (!a.bare() || sc.Addressed && resumes), strings.Trim(letters, "o") == "":
		c.misshapen = figure
	case a.cents && len(letters) > 2:
		c.amounts = append(c.amounts, a)
	}
}

// isMeasure reports whether a unit follows the number, as in "2 kg" or "3 pounds of apples".
func (sc scanner) isMeasure(a amount) bool {
	if a.currencies != nil {
		return sc.is(a.end-1, unit) && sc.is(a.end, dateLink) && !a.cents
	}
	end := sc.past(a.end, unit)
	if total := sc.past(a.end, dateLink); a.bare() && total > a.end && sc.at(total).kind == digits && !sc.isContent(total+1) { // "2 of 3"
		return true
	}
	if end == a.end || sc.at(end).gap == hyphenated || sc.is(a.end, connectors) && sc.at(end).kind != digits { // "9 out of 10", not "90 out of Savings"
		return false
	}
	if _, isDate := sc.date(a.end, Past); isDate {
		return false
	}
	_, goodEnd := sc.good(a.end)
	return sc.touches(a.end) || goodEnd <= end && (!a.cents || !sc.isContent(end))
}

// isClock reports whether a number after a word such as "at" is a time of day.
func (sc scanner) isClock(a amount) bool {
	return sc.follows(a.start, clockLead) && sc.couldBeTime(a) && !sc.is(a.end, each)
}

// isMultiple recognises "2x" and "x2", but not the size "2x4".
func (sc scanner) isMultiple(a amount) bool {
	letter, whole := a.end, span{a.start, a.end + 1}
	if sc.touches(a.start) && sc.at(a.start-1).kind == word {
		letter, whole = a.start-1, span{a.start - 1, a.end}
	}
	standsAlone := !sc.touches(whole.start) && (!sc.touches(whole.end) || sc.at(whole.end).kind == sign)
	return a.bare() && !a.spelled && standsAlone && sc.touches(whole.start+1) && sc.is(letter, times) && sc.at(letter).kind == word
}

// scanEach notes a word such as "each", where it stands by a figure or after one.
func (sc scanner) scanEach(i int, c *clause) int {
	end := sc.past(i, each)
	if end == i || sc.tied(i) || sc.tied(end) || sc.pastThing(i) > end {
		return i
	}
	if !isNumber(*sc.at(end)) && !slices.ContainsFunc(sc.tokens[:i], isNumber) {
		return i
	}
	c.each = span{i, end}
	switch {
	case sc.past(i, veto) < end:
	case sc.isContent(end) && sc.namesCounted(c, end): // "3 tickets 12 per ticket"
		c.each.end++
	default: // "per" more often quotes a rate than reports a purchase, so it is left to be weighed.
		c.unreadable = true
		return i
	}
	return c.each.end
}
