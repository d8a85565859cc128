package phrase

import (
	"strconv"
	"strings"
)

// scanNumber notes an amount, or steps over a number that is something else. Neither is taken yet.
func (m *message) scanNumber(i int, c *clause) int {
	a, ok := m.amount(i)
	if !ok {
		return i
	}
	switch {
	case m.isArticle(a), a.spelled && m.tied(i):
		return i
	case m.isSign(a.end, ":") && m.touches(a.end) && m.hasTouchingDigits(a.end+1): // "7:30"
		c.measures++
		return a.end + 2
	case m.isMultiple(a):
		c.multiples = append(c.multiples, a)
	case m.endsName(a):
	case m.isMeasure(a), m.isClock(a):
		c.measures++
		if total := m.past(a.end, dateLink); total > a.end && m.at(total).kind == digits {
			return total + 1
		}
		return m.past(a.end, unit)
	case m.touches(a.end) && m.at(a.end).kind == word && m.at(a.end-1).kind == digits && !m.unsupported(a.end):
		m.scanLetteredNumber(a, c)
	case m.touches(a.end) && m.isSign(a.end, "-–/") && m.touches(a.end+1) && m.at(a.end+1).kind != sign: // "6-7", "20/hour"
		c.measures++
		return a.end + 2
	default:
		c.amounts = append(c.amounts, a)
	}
	return a.end
}

func (m *message) hasTouchingDigits(i int) bool { return m.touches(i) && m.at(i).kind == digits }

// endsName reports whether a number is the tail of a name, as in "PS5" or "W-2".
func (m *message) endsName(a amount) bool {
	before := a.start - 1
	return m.hasTouchingDigits(a.start) &&
		(m.at(before).kind == word && !a.cents && a.currencies == nil || m.isSign(before, "-/") && m.touches(before) && a.bare())
}

// scanLetteredNumber tells a name ("7up") from a slip ("3.5o") and from a missing space ("3.50coffee").
func (m *message) scanLetteredNumber(a amount, c *clause) {
	letters, figure := m.at(a.end).fold, span{a.start, a.end + 1}
	resumes := m.hasTouchingDigits(figure.end)
	inPlaceOfPrice := !m.is(a.end, ordinalEnd|times) && m.isContent(a.start-1) && !m.isContent(figure.end)
	if resumes {
		figure.end++
	}
	switch {
	case inPlaceOfPrice && (!a.bare() || m.Addressed && resumes), strings.Trim(letters, "o") == "":
		c.misshapen = figure
	case a.cents && len(letters) > 2:
		c.amounts = append(c.amounts, a)
	}
}

// isMeasure reports whether a unit follows the number, as in "2 kg" or "3 pounds of apples".
func (m *message) isMeasure(a amount) bool {
	if a.currencies != nil {
		return m.is(a.end-1, unit) && m.is(a.end, dateLink) && !a.cents
	}
	end := m.past(a.end, unit)
	if total := m.past(a.end, dateLink); a.bare() && total > a.end && m.at(total).kind == digits && !m.isContent(total+1) { // "2 of 3"
		return true
	}
	if end == a.end || m.at(end).gap == hyphenated || m.is(a.end, connectors) && m.at(end).kind != digits { // "9 out of 10", not "90 out of Savings"
		return false
	}
	if _, isDate := m.date(a.end, Past); isDate {
		return false
	}
	_, goodEnd := m.good(a.end)
	return m.touches(a.end) || goodEnd <= end && (!a.cents || !m.isContent(end))
}

// isClock reports whether a number after a word such as "at" is a time of day.
func (m *message) isClock(a amount) bool {
	return m.follows(a.start, clockLead) && m.couldBeTime(a) && !m.is(a.end, each)
}

func (m *message) couldBeTime(a amount) bool {
	if len(a.readings) != 1 || a.currencies != nil || a.worked {
		return false
	}
	hours, minutes, _ := strings.Cut(a.readings[0], ".")
	hour, _ := strconv.Atoi(hours)
	return hour <= 24 && (minutes == "" || len(minutes) == 2 && minutes < "60")
}
