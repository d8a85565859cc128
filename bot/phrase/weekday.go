package phrase

import (
	"slices"

	"tuppence/models"
)

// weekdayOf counts from Monday, which is 1.
func weekdayOf(day models.Day) int { return (int(day.Time().Weekday())+6)%7 + 1 }

// weekdayDate reads "friday", "last friday", "friday of last week" and "friday the 13th".
func (m *message) weekdayDate(i int, d Direction, led bool) (date, bool) {
	if found, ok := m.nthWeekday(i, d); ok {
		return found, true
	}
	qualifier, at, qualified := m.find(i, relativeWeek|shift)
	if qualified {
		at = m.past(at, dateLead)
	}
	weekday, end, ok := m.find(at, weekdayName|shortWeekday)
	if !ok {
		return date{}, false
	}
	if found, ok := m.weekdayWithDate(weekday.value, end, d); ok {
		return found, true
	}
	if !qualified {
		if qualifier, at, qualified = m.find(end, relativeWeek|shift); !qualified {
			qualifier, at, qualified = m.find(m.past(end, dateLink|dateLead), relativeWeek)
		}
		if qualified {
			end = at
		}
	}
	// "sun" and "sat" are ordinary words too, so they count only when set apart from the description.
	if weekday.role == shortWeekday && !qualified && !m.alone && (m.at(end).kind == word || !led && m.at(i-1).kind == word) {
		return date{}, false
	}
	if m.at(end).gap == elided {
		end++
	}

	thisWeek := m.Today.Add(weekday.value - weekdayOf(m.Today))
	if _, days, after := m.duration(m.past(end, agoBefore)); days > 0 && days%7 == 0 && (m.is(end, agoBefore) || m.is(after, agoAfter)) {
		return m.dateOn(thisWeek.Add(-days), m.past(after, agoAfter))
	}
	switch {
	case qualified && qualifier.role == relativeWeek:
		return m.dateOn(thisWeek.Add(7*qualifier.value), end)
	case qualified && qualifier.value < 0 && thisWeek >= m.Today, !qualified && d == Past && thisWeek > m.Today:
		return m.dateOn(thisWeek.Add(-7), end)
	case qualified && qualifier.value > 0 && thisWeek > m.Today:
		// People differ on whether "next friday" is this week's.
		return date{span: span{end: end}, days: []models.Day{thisWeek, thisWeek.Add(7)}, planned: true}, true
	case qualified && qualifier.value > 0, d == Future && thisWeek < m.Today && qualifier.value == 0:
		return m.dateOn(thisWeek.Add(7), end)
	}
	return m.dateOn(thisWeek, end)
}

// weekdayWithDate reads the date that follows a weekday. The weekday chooses between two readings.
func (m *message) weekdayWithDate(weekday, i int, d Direction) (date, bool) {
	i = m.pastSign(m.pastSign(i, "."), ",")
	at := m.pastAll(i, dateLead|dayWord)
	found, ok := m.calendarDate(at, d, at > i)
	if !ok || found.rival != 0 && !m.alone && len(found.days) == 0 {
		return date{}, false
	}
	otherDay := func(day models.Day) bool { return weekdayOf(day) != weekday }
	if fitting := slices.DeleteFunc(slices.Clone(found.days), otherDay); len(fitting) > 0 {
		found.days = fitting
	}
	return found, true
}

// nthWeekday reads "first monday of march".
func (m *message) nthWeekday(i int, d Direction) (date, bool) {
	nth, at, ok := m.find(i, ordinal)
	if !ok || nth.value > 4 {
		return date{}, false
	}
	weekday, at, ok := m.find(at, weekdayName)
	if !ok {
		return date{}, false
	}
	first, end, ok := m.month(m.past(at, dateLink|link), d)
	if !ok {
		return date{}, false
	}
	return m.dateOn(first.Add((weekday.value-weekdayOf(first)+7)%7+7*(nth.value-1)), end)
}
