package lang

import (
	"strconv"
	"strings"
	"time"

	"tuppence/models"
)

type dateFormat struct {
	Weekdays       []string `yaml:"weekdays"`
	ShortMonths    []string `yaml:"short_months"`
	Months         []string `yaml:"months"`
	Day            string   `yaml:"day"`
	DayWithWeekday string   `yaml:"day_with_weekday"`
	DayWithYear    string   `yaml:"day_with_year"`
	Month          string   `yaml:"month"`
}

func (l *Locale) date(layout string, t time.Time, months []string) string {
	for _, gap := range [][2]string{
		{"{weekday}", l.format.Weekdays[t.Weekday()]}, {"{day}", strconv.Itoa(t.Day())},
		{"{month}", months[t.Month()-1]}, {"{year}", strconv.Itoa(t.Year())},
	} {
		layout = strings.Replace(layout, gap[0], gap[1], 1)
	}
	return layout
}

// Day writes "9 Apr", with the year unless it is today's.
func (l *Locale) Day(day, today models.Day) string { return l.day(l.format.Day, day, today) }

// Weekday writes "Thu 9 Apr", or the year in place of the weekday if it is not today's.
func (l *Locale) Weekday(day, today models.Day) string {
	return l.day(l.format.DayWithWeekday, day, today)
}

func (l *Locale) day(layout string, day, today models.Day) string {
	if len(day) < len("2006") {
		return "?"
	}
	if !strings.HasPrefix(string(today), string(day[:len("2006")])) {
		layout = l.format.DayWithYear
	}
	return l.date(layout, day.Time(), l.format.ShortMonths)
}

// Month writes "April 2026".
func (l *Locale) Month(m models.Month) string {
	return l.date(l.format.Month, m.Time(), l.format.Months)
}

// ShortMonth writes "Apr".
func (l *Locale) ShortMonth(m models.Month) string { return l.format.ShortMonths[m.Time().Month()-1] }
