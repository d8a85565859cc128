package models

import "time"

// Day is a calendar date, written YYYY-MM-DD so that days sort as text.
type Day string

// The bounds of every date in the books.
const (
	FirstDay Day = "1900-01-01"
	LastDay  Day = "2199-12-31"
)

// DayOf is the date that t shows in its own time zone.
func DayOf(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

// NewDay builds a date, and reports false for one that does not exist.
func NewDay(year int, month time.Month, day int) (Day, bool) {
	t := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	d := DayOf(t)
	return d, t.Year() == year && t.Month() == month && t.Day() == day && len(d) == len(FirstDay) && d >= FirstDay && d <= LastDay
}

// ParseDay reads YYYY-MM-DD, and reports false for a date that does not exist.
func ParseDay(text string) (Day, bool) {
	d := Day(text)
	_, err := time.Parse(time.DateOnly, text)
	return d, err == nil && d >= FirstDay && d <= LastDay
}

// ParseYear reads YYYY as the days of that calendar year.
func ParseYear(text string) (Days, bool) {
	first, ok := ParseDay(text + "-01-01")
	return Days{From: first, To: Day(text + "-12-31")}, ok
}

// Time is midnight UTC on the day.
func (d Day) Time() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d))
	return t
}

// Add moves by a number of days.
func (d Day) Add(days int) Day { return DayOf(d.Time().AddDate(0, 0, days)) }

// Since counts the days from earlier to d.
func (d Day) Since(earlier Day) int {
	return int((d.Time().Unix() - earlier.Time().Unix()) / (24 * 60 * 60))
}

// Month names a household's month, written YYYY-MM. One that starts on payday
// is named after the calendar month in which it starts.
type Month string

const monthLayout = "2006-01"

// ParseMonth reads YYYY-MM.
func ParseMonth(text string) (Month, bool) {
	_, ok := ParseDay(text + "-01")
	return Month(text), ok
}

// Time is midnight UTC on the first of the calendar month.
func (m Month) Time() time.Time { return Day(m + "-01").Time() }

// Add moves by a number of months.
func (m Month) Add(months int) Month {
	return Month(m.Time().AddDate(0, months, 0).Format(monthLayout))
}

// Since counts the months from earlier to m.
func (m Month) Since(earlier Month) int {
	a, b := m.Time(), earlier.Time()
	return 12*(a.Year()-b.Year()) + int(a.Month()-b.Month())
}

// Payday is the day of the month, 1 to 28, on which a household's month starts.
type Payday int

// MonthOf is the month that holds a day.
func (p Payday) MonthOf(d Day) Month {
	m := Month(d[:len(monthLayout)])
	if p > 1 && d.Time().Day() < int(p) {
		return m.Add(-1)
	}
	return m
}

// Days is the span of a month.
func (p Payday) Days(m Month) Days {
	first := m.Time().AddDate(0, 0, max(int(p), 1)-1)
	return Days{DayOf(first), DayOf(first.AddDate(0, 1, -1))}
}

// Days is a span of dates that includes both ends.
type Days struct {
	From Day `json:"from"`
	To   Day `json:"to"`
}

// AllDays spans the whole of the books.
var AllDays = Days{FirstDay, LastDay}

// Holds reports whether d lies in the span.
func (s Days) Holds(d Day) bool { return s.From <= d && d <= s.To }
