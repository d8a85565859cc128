package phrase

import (
	"strings"
	"time"

	"tuppence/models"
)

// dateReader reads days and months.
type dateReader struct{ amountReader }

// Direction says where a date with no year or week falls.
type Direction int

// The directions, both of which include today.
const (
	Past Direction = iota
	Future
	// nearby is Past, except for a day and month that are about to come, as "jan 5" is on 2 January.
	nearby
)

func (d Direction) step() int {
	if d == Future {
		return 1
	}
	return -1
}

// Day reads text that is one date and nothing else. No result means that it is
// not a date, and two that it is ambiguous. Only Future reads "tomorrow" or "next friday".
func (r *Reader) Day(text string, c Context, d Direction) []models.Day {
	m := figuresOf(r.open(strings.TrimSpace(text), c))
	m.alone = true
	found, ok := m.date(0, d)
	if !ok || !m.endsAt(found.end) || found.planned && d == Past {
		return nil
	}
	return found.days
}

// Month reads text that is one month and nothing else.
func (r *Reader) Month(text string, c Context, d Direction) (models.Month, bool) {
	m := figuresOf(r.open(strings.TrimSpace(text), c))
	m.alone = true
	for _, i := range []int{0, m.pastAll(0, dateLead|link)} {
		if first, end, ok := m.month(i, d); ok && m.endsAt(end) {
			return models.Payday(1).MonthOf(first), true
		}
	}
	return "", false
}

// month gives the first day of the month that is named at i.
func (dr dateReader) month(i int, d Direction) (first models.Day, end int, ok bool) {
	today := dr.Today.Time()
	if meaning, end, ok := dr.find(i, relativeMonth); ok {
		return models.DayOf(today.AddDate(0, meaning.value, 1-today.Day())), end, true
	}
	if meaning, end, ok := dr.find(i, monthName); ok {
		year, after := dr.year(dr.pastSign(end, "."))
		if year != 0 {
			end = after
		} else if year = today.Year(); (int(today.Month())-meaning.value)*d.step() > 0 {
			year += d.step()
		}
		first, ok = models.NewDay(year, time.Month(meaning.value), 1)
		return first, end, ok
	}
	fields, _, end := dr.dateFields(i)
	if len(fields) != 2 {
		return "", i, false
	}
	if fields[1].width == 4 {
		fields[0], fields[1] = fields[1], fields[0]
	}
	first, ok = models.NewDay(fields[0].value, time.Month(fields[1].value), 1)
	return first, end, ok
}

// date is a day as somebody wrote it.
type date struct {
	span
	days []models.Day // None if there is no such day.
	// planned marks words that point ahead, such as "tomorrow".
	planned bool
	// rival is the position of a number that could be the day instead, as in "20 march 3".
	rival int
}

func (dr dateReader) date(i int, d Direction) (date, bool) {
	if t := dr.at(i); t.kind != digits && t.roles == 0 && !dr.alone || t.gap == hyphenated {
		return date{}, false
	}
	for at := i; at < i+4; {
		found, ok := dr.relativeDate(at)
		if !ok {
			found, ok = dr.weekdayDate(at, d, at > i)
		}
		if !ok {
			found, ok = dr.calendarDate(at, d, at > i)
		}
		if ok && dr.at(found.end).gap != hyphenated {
			found.start = i
			return found, true
		}
		next := dr.past(at, dateLead|dayWord)
		if next == at {
			break
		}
		at = next
	}
	return date{}, false
}

func (dr dateReader) dateOn(day models.Day, end int) (date, bool) {
	found := date{span: span{end: end}, planned: day > dr.Today}
	if _, ok := models.ParseDay(string(day)); ok {
		found.days = []models.Day{day}
	}
	return found, true
}

// relativeDate reads "yesterday", "3 days ago" and "in 2 weeks".
func (dr dateReader) relativeDate(i int) (date, bool) {
	if meaning, end, ok := dr.find(i, relativeDay); ok {
		if dr.at(end).gap == elided { // "yesterday's lunch"
			end++
		}
		return dr.dateOn(dr.Today.Add(meaning.value), end)
	}
	lead, at, led := dr.find(i, agoBefore|ahead)
	months, days, end := dr.duration(at)
	switch {
	case end == at:
		return date{}, false
	case led && lead.role == ahead:
		return dr.dateOn(addMonths(dr.Today, months).Add(days), end)
	case !led && !dr.is(end, agoAfter):
		return date{}, false
	}
	return dr.dateOn(addMonths(dr.Today, -months).Add(-days), dr.past(end, agoAfter))
}

func (dr dateReader) duration(i int) (months, days, end int) {
	end = i
	for range 3 {
		at := end
		if end > i {
			at = dr.past(end, and)
		}
		n, after, ok := dr.count(at)
		if !ok {
			n, after = 1, dr.past(at, article)
		}
		meaning, last, found := dr.find(after, period)
		if !found || after == at || n > 9999 {
			break
		}
		switch end = last; meaning.key {
		case "day":
			days += n
		case "week":
			days += 7 * n
		case "fortnight":
			days += 14 * n
		case "month":
			months += n
		case "year":
			months += 12 * n
		}
	}
	return months, days, end
}

// addMonths stops at the last day of a shorter month.
func addMonths(day models.Day, months int) models.Day {
	t := day.Time()
	last := t.AddDate(0, months+1, -t.Day())
	return models.DayOf(last.AddDate(0, 0, min(0, t.Day()-last.Day())))
}
