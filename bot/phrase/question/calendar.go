package question

import (
	"time"

	"tuppence/models"
	"tuppence/models/report"
)

// unit is a length of time.
type unit string

const (
	day       unit = "day"
	weekend   unit = "weekend"
	week      unit = "week"
	fortnight unit = "fortnight"
	month     unit = "month"
	quarter   unit = "quarter"
	half      unit = "half"
	year      unit = "year"
	// anyUnit is "period", as in "the period before".
	anyUnit unit = "period"
)

const daysInWeek = 7

// length is a unit in months or else in days.
func (u unit) length() (months, days int) {
	switch u {
	case year:
		return 12, 0
	case half:
		return 6, 0
	case quarter:
		return 3, 0
	case month:
		return 1, 0
	case fortnight:
		return 0, 2 * daysInWeek
	case week, weekend:
		return 0, daysInWeek
	}
	return 0, 1
}

// weekdayOf counts from 1 for Monday.
func weekdayOf(d models.Day) int { return (int(d.Time().Weekday())+6)%daysInWeek + 1 }

// around is the week, month or other unit that lies so many back from the one that holds a day.
// Months, and what is made of them, start on payday.
func (s *sentence) around(d models.Day, u unit, back int) models.Days {
	months, days := u.length()
	if months > 0 {
		payday := s.house.Payday
		holding := payday.MonthOf(d)
		first := holding.Add(-(int(holding.Time().Month())-1)%months - back*months)
		return models.Days{From: payday.Days(first).From, To: payday.Days(first.Add(months - 1)).To}
	}
	if u == day {
		return models.Days{From: d.Add(-back), To: d.Add(-back)}
	}
	sunday := d.Add(daysInWeek - weekdayOf(d) - back*days)
	if u != weekend {
		return models.Days{From: sunday.Add(1 - days), To: sunday}
	}
	if sunday.Add(-1) > s.today() { // On a weekday, "this weekend" is the one just gone.
		sunday = sunday.Add(-daysInWeek)
	}
	return models.Days{From: sunday.Add(-1), To: sunday}
}

// upToToday is so many units that end today.
func (s *sentence) upToToday(u unit, count int) models.Days {
	months, days := u.length()
	return models.Days{From: report.MonthsEarlier(s.today(), count*months).Add(1 - count*days), To: s.today()}
}

// date is a calendar date of which any part may be missing.
type date struct{ year, month, day int }

// daysOf gives the day, month or year that a date names: the latest such that has begun by a given day.
func (s *sentence) daysOf(d date, latest models.Day) (days models.Days, ok bool) {
	if d.month == 0 && d.day == 0 {
		return report.YearDays(s.house.Payday, d.year), true
	}
	// Eight steps back reach a 29 February.
	for back := range 9 {
		try := d
		switch {
		case d.month == 0:
			first := models.Payday(1).MonthOf(latest).Add(-back).Time()
			try.year, try.month = first.Year(), int(first.Month())
		case d.year == 0:
			try.year = latest.Time().Year() - back
		}
		first, exists := models.NewDay(try.year, time.Month(try.month), max(try.day, 1))
		if !exists || d.year == 0 && first > latest {
			continue
		}
		if d.day == 0 {
			return s.house.Payday.Days(models.Payday(1).MonthOf(first)), true
		}
		return models.Days{From: first, To: first}, true
	}
	return days, false
}
