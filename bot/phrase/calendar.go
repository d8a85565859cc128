package phrase

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"tuppence/models"
)

// calendarDate reads a date in figures or with its month's name. It is led if a word such as "on" comes before.
func (m *message) calendarDate(i int, d Direction, led bool) (date, bool) {
	if m.touches(i) && m.at(i).kind == digits && !m.isSign(i-1, "(,;:") {
		return date{}, false
	}
	if found, ok := m.figureDate(i, d, led); ok {
		return found, true
	}
	if month, end, ok := m.find(i, monthName); ok {
		return m.monthThenDay(month.value, end, d)
	}
	day, end, marked := m.dayNumber(i)
	if day == 0 {
		return date{}, false
	}
	at := m.past(m.pastSign(end, ".-/"), dateLink)
	if month, after, ok := m.find(at, monthName); ok && !m.tied(after) {
		rival := 0
		if _, isDate := m.monthThenDay(month.value, after, d); isDate && at == end && !marked && !led && !m.alone && m.english {
			// In "taxi 20 march 3" either number could be the day.
			if slices.Contains(m.MonthFirst, m.region) && i > 0 || !m.isBareDay(after) {
				return date{}, false
			}
			if i > 0 {
				rival = after
			}
		}
		if m.touches(after) && m.at(after+1).kind == digits {
			after = m.pastSign(after, ".")
		}
		year, after := m.year(after)
		return date{span: span{end: after}, days: m.resolve(year, month.value, day, d), rival: rival}, true
	}
	if first, after, ok := m.month(at, d); ok && m.is(at, relativeMonth) {
		t := first.Time()
		return date{span: span{end: after}, days: m.resolve(t.Year(), int(t.Month()), day, d)}, true
	}
	// A day alone needs more than its number, and "the 2nd coffee" is none.
	if m.alone || m.at(i).kind == digits && (m.follows(i, dayWord) || led && marked && !m.isContent(end)) {
		return date{span: span{end: end}, days: m.resolve(0, 0, day, d)}, m.alone && (led || marked || m.at(i).kind == digits) || !m.alone
	}
	return date{}, false
}

func (m *message) isBareDay(i int) bool {
	day, _, marked := m.dayNumber(i)
	return day != 0 && !marked
}

// monthThenDay reads "march 3". Other languages put the day first, so in their entries the number is the amount.
func (m *message) monthThenDay(month, i int, d Direction) (date, bool) {
	if m.touches(i) {
		i = m.pastSign(i, ".-/")
	}
	day, end, marked := m.dayNumber(m.past(i, article))
	if _, after := m.currency(end); day == 0 || after > end || m.is(end, unit) || !marked && !m.alone && (m.at(i).kind == word || !m.english) {
		return date{}, false
	}
	year, end := m.year(end)
	return date{span: span{end: end}, days: m.resolve(year, month, day, d)}, true
}

// dayNumber reads 1 to 31, and says whether it is marked as an ordinal.
func (m *message) dayNumber(i int) (day, end int, marked bool) {
	day, ok := m.whole(i)
	if end = i + 1; !ok {
		day, end, _ = m.spelled(i, cardinal|ordinal)
		marked = m.follows(end, ordinal)
	} else if after := m.past(m.pastSign(end, "."), ordinalEnd); m.touches(end) && m.touches(after-1) && m.is(after-1, ordinalEnd) {
		end, marked = after, true
	} else if m.touches(end) && m.isSign(end, ".") && m.follows(i, dateLead) {
		end, marked = end+1, true
	}
	if day < 1 || day > 31 {
		return 0, i, false
	}
	return day, end, marked
}

// year reads the year that may end a date. In an entry, a number far from this year is its amount.
func (m *message) year(i int) (year, end int) {
	at := m.past(m.pastSign(i, ",-/"), dateLink)
	year, end, ok := m.count(at)
	if _, after := m.currency(end); !ok || after > end {
		return 0, i
	}
	thisYear := m.Today.Time().Year()
	switch {
	case len(m.at(at).fold) == 2 && (m.alone || m.touches(at) && m.isSign(i, "-/")):
		return m.fullYear(year), end
	case m.alone && year >= 1000, year >= thisYear-10 && year <= thisYear+5:
		return year, end
	}
	return 0, i
}

// fullYear puts a two-digit year no more than twenty years ahead.
func (m *message) fullYear(short int) int {
	latest := m.Today.Time().Year() + 20
	return latest - (latest-short)%100
}

// resolve fills in a missing year, or year and month, with the nearest in the direction.
func (m *message) resolve(year, month, day int, d Direction) []models.Day {
	today := m.Today.Time()
	for n := range 9 { // Leap days can be eight years apart.
		y, mo := year, time.Month(month)
		if month == 0 {
			y, mo, _ = today.AddDate(0, n*d.step(), 1-today.Day()).Date()
		} else if year == 0 {
			y = today.Year() + n*d.step()
		}
		if found, ok := models.NewDay(y, mo, day); ok && (year != 0 || found.Since(m.Today)*d.step() >= 0) {
			return []models.Day{found}
		}
	}
	return nil
}

type dateField struct{ value, width int }

// dateFields splits "21/04/2016", "13.5.2015" or "2019-aug-1" at its one kind of mark.
func (m *message) dateFields(i int) (fields []dateField, mark string, end int) {
	if m.at(i).kind != digits {
		return nil, "", i
	}
	parts, mark, end := []string{m.tokens[i].fold}, m.at(i+1).fold, i+1
	if strings.Contains(parts[0], ".") {
		parts, mark = strings.Split(parts[0], "."), "."
	}
	for mark != "." && len(parts) < 4 && m.isSign(end, "/-") && m.at(end).fold == mark && m.touches(end) && m.touches(end+1) {
		part := m.at(end + 1).fold
		if month, _, ok := m.find(end+1, monthName); ok && len(parts[0]) == 4 {
			part = month.key
		}
		parts, end = append(parts, part), end+2
	}
	if len(parts) < 2 || len(parts) > 3 {
		return nil, "", i
	}
	for _, part := range parts {
		value, err := strconv.Atoi(part)
		if err != nil || len(part) == 3 || len(part) > 4 {
			return nil, "", i
		}
		fields = append(fields, dateField{value, len(part)})
	}
	return fields, mark, end
}

func (m *message) figureDate(i int, d Direction, led bool) (date, bool) {
	fields, mark, end := m.dateFields(i)
	if _, after := m.currency(end); fields == nil || fields[1].width > 2 || m.is(end, unit) || after > end && m.at(after).kind != digits {
		return date{}, false
	}
	first, second, year := fields[0].value, fields[1].value, 0
	closed := mark == "." && m.touches(end) && m.isSign(end, ".")
	switch {
	case len(fields) == 3 && fields[0].width == 4:
		if first == 0 || second == 0 {
			return date{span: span{end: end}}, true
		}
		return date{span: span{end: end}, days: m.resolve(first, second, fields[2].value, d)}, true
	case fields[0].width > 2, len(fields) == 3 && fields[2].width == 1:
		return date{}, false
	case len(fields) == 3:
		if year = fields[2].value; fields[2].width == 2 {
			year = m.fullYear(year)
		}
	case first > 31 || second > 31 || min(first, second) > 12:
		return date{}, false
	case mark == "/", m.alone:
	// "3-4" is more often a range and "3.04" a price.
	case mark == "-" && !led, mark == "." && (second > 12 || !closed && !m.ledOnlyToDate(i) || closed && !led && m.decimalMark == '.'):
		return date{}, false
	}
	if closed && len(fields) == 2 {
		end++
	}
	found := date{span: span{end: end}}
	if first == 0 || second == 0 {
		return found, len(fields) == 3
	}
	usual, other := m.resolve(year, second, first, d), m.resolve(year, first, second, d)
	if slices.Contains(m.MonthFirst, m.region) {
		usual, other = other, usual
	}
	if found.days = usual; usual == nil || slices.Contains(m.EitherFirst, m.region) && !slices.Equal(usual, other) {
		found.days = append(usual, other...)
	}
	return found, true
}

// ledOnlyToDate reports whether the word before can bring in a date but never a price.
func (m *message) ledOnlyToDate(i int) bool {
	return m.follows(i, dateLead|dayWord) && m.decimalMark == ',' && !m.follows(i, article)
}
