package phrase

import (
	"slices"

	"tuppence/models"
)

// weekdayOf counts from Monday, which is 1.
func weekdayOf(day models.Day) int { return (int(day.Time().Weekday())+6)%7 + 1 }

// weekdayDate reads "friday", "last friday", "friday of last week" and "friday the 13th".
func (dr dateReader) weekdayDate(i int, d Direction, led bool) (date, bool) {
	if found, ok := dr.nthWeekday(i, d); ok {
		return found, true
	}
	qualifier, at, qualified := dr.find(i, relativeWeek|shift)
	if qualified {
		at = dr.past(at, dateLead)
	}
	weekday, end, ok := dr.find(at, weekdayName|shortWeekday)
	if !ok {
		return date{}, false
	}
	if found, ok := dr.weekdayWithDate(weekday.value, end, d); ok {
		return found, true
	}
	if !qualified {
		if qualifier, at, qualified = dr.find(end, relativeWeek|shift); !qualified {
			qualifier, at, qualified = dr.find(dr.past(end, dateLink|dateLead), relativeWeek)
		}
		if qualified {
			end = at
		}
	}
	// "sun" and "sat" are ordinary words too, so they count only when set apart from the description.
	if weekday.role == shortWeekday && !qualified && !dr.alone && (dr.at(end).kind == word || !led && dr.at(i-1).kind == word) {
		return date{}, false
	}
	if dr.at(end).gap == elided {
		end++
	}

	thisWeek := dr.Today.Add(weekday.value - weekdayOf(dr.Today))
	if _, days, after := dr.duration(dr.past(end, agoBefore)); days > 0 && days%7 == 0 && (dr.is(end, agoBefore) || dr.is(after, agoAfter)) {
		return dr.dateOn(thisWeek.Add(-days), dr.past(after, agoAfter))
	}
	switch {
	case qualified && qualifier.role == relativeWeek:
		return dr.dateOn(thisWeek.Add(7*qualifier.value), end)
	case qualified && qualifier.value < 0 && thisWeek >= dr.Today, !qualified && d != Future && thisWeek > dr.Today:
		return dr.dateOn(thisWeek.Add(-7), end)
	case qualified && qualifier.value > 0 && thisWeek > dr.Today:
		// People differ on whether "next friday" is this week's.
		return date{span: span{end: end}, days: []models.Day{thisWeek, thisWeek.Add(7)}, planned: true}, true
	case qualified && qualifier.value > 0, d == Future && thisWeek < dr.Today && qualifier.value == 0:
		return dr.dateOn(thisWeek.Add(7), end)
	}
	return dr.dateOn(thisWeek, end)
}

// weekdayWithDate reads the date that follows a weekday. The weekday chooses between two readings.
func (dr dateReader) weekdayWithDate(weekday, i int, d Direction) (date, bool) {
	i = dr.pastSign(dr.pastSign(i, "."), ",")
	at := dr.pastAll(i, dateLead|dayWord)
	found, ok := dr.calendarDate(at, d, at > i)
	if !ok || found.rival != 0 && !dr.alone && len(found.days) == 0 {
		return date{}, false
	}
	otherDay := func(day models.Day) bool { return weekdayOf(day) != weekday }
	if fitting := slices.DeleteFunc(slices.Clone(found.days), otherDay); len(fitting) > 0 {
		found.days = fitting
	}
	return found, true
}

// nthWeekday reads "first monday of march".
func (dr dateReader) nthWeekday(i int, d Direction) (date, bool) {
	nth, at, ok := dr.find(i, ordinal)
	if !ok || nth.value > 4 {
		return date{}, false
	}
	weekday, at, ok := dr.find(at, weekdayName)
	if !ok {
		return date{}, false
	}
	first, end, ok := dr.month(dr.past(at, dateLink|link), d)
	if !ok {
		return date{}, false
	}
	return dr.dateOn(first.Add((weekday.value-weekdayOf(first)+7)%7+7*(nth.value-1)), end)
}
