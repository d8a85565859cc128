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
	first := m.at(i).kind == digits
	inName := first && m.touches(i) && (m.at(i-1).kind == word && !a.cents && a.currencies == nil || m.isSign(i-1, "-/") && m.touches(i-1) && a.bare())
	switch {
	case m.isArticle(a), a.spelled && m.tied(i):
		return i
	case m.isSign(a.end, ":") && m.touches(a.end) && m.touches(a.end+1) && m.at(a.end+1).kind == digits:
		c.measures++
		return a.end + 2
	case inName:
	case m.isMeasure(a), m.isClock(a):
		c.measures++
		if total := m.past(a.end, dateLink); total > a.end && m.at(total).kind == digits {
			return total + 1
		}
		return m.past(a.end, unit)
	case m.touches(a.end) && m.at(a.end).kind == word && m.at(a.end-1).kind == digits && !m.unsupported(a.end):
		if !m.is(a.end, ordinalEnd|times) && m.isContent(i-1) && !m.isContent(a.end+1) && (!a.bare() || m.Addressed && m.touches(a.end+1) && m.at(a.end+1).kind == digits) || strings.Trim(m.at(a.end).fold, "o") == "" {
			if c.misshapen = (span{i, a.end + 1}); m.touches(a.end+1) && m.at(a.end+1).kind == digits {
				c.misshapen.end++
			}
		} else if a.cents && len(m.at(a.end).fold) > 2 {
			c.amounts = append(c.amounts, a)
		}
	case m.touches(a.end) && m.isSign(a.end, "-–/") && m.touches(a.end+1) && m.at(a.end+1).kind != sign:
		c.measures++
		return a.end + 2
	default:
		c.amounts = append(c.amounts, a)
	}
	return a.end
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
	return m.follows(a.start, clockLead) && m.couldBeTime(a)
}

func (m *message) couldBeTime(a amount) bool {
	if len(a.readings) != 1 || a.currencies != nil || a.worked {
		return false
	}
	hours, minutes, _ := strings.Cut(a.readings[0], ".")
	hour, _ := strconv.Atoi(hours)
	return hour <= 24 && (minutes == "" || len(minutes) == 2 && minutes < "60")
}
