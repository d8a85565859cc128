package phrase

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"tuppence/models"
)

// calendarDate reads a date in figures or with its month's name. It is led if a word such as "on" comes before.
func (dr dateReader) calendarDate(i int, d Direction, led bool) (date, bool) {
	if dr.touches(i) && dr.at(i).kind == digits && !dr.isSign(i-1, "(,;:") {
		return date{}, false
	}
	if found, ok := dr.figureDate(i, d, led); ok {
		return found, true
	}
	if month, end, ok := dr.find(i, monthName); ok {
		return dr.monthThenDay(month.value, end, d)
	}
	day, end, marked := dr.dayNumber(i)
	if day == 0 {
		return date{}, false
	}
	at := dr.past(dr.pastSign(end, ".-/"), dateLink)
	if month, after, ok := dr.find(at, monthName); ok && !dr.tied(after) {
		rival := 0
		if _, isDate := dr.monthThenDay(month.value, after, d); isDate && at == end && !marked && !led && !dr.alone && dr.english {
			// In "taxi 20 march 3" either number could be the day.
			if slices.Contains(dr.MonthFirst, dr.region) && i > 0 || !dr.isBareDay(after) {
				return date{}, false
			}
			if i > 0 {
				rival = after
			}
		}
		if dr.touches(after) && dr.at(after+1).kind == digits {
			after = dr.pastSign(after, ".")
		}
		year, after := dr.year(after)
		return date{span: span{end: after}, days: dr.resolve(year, month.value, day, d), rival: rival}, true
	}
	if first, after, ok := dr.month(at, d); ok && dr.is(at, relativeMonth) {
		t := first.Time()
		return date{span: span{end: after}, days: dr.resolve(t.Year(), int(t.Month()), day, d)}, true
	}
	// A day alone needs more than its number, and "the 2nd coffee" is none.
	if dr.alone || dr.at(i).kind == digits && (dr.follows(i, dayWord) || led && marked && !dr.isContent(end)) {
		return date{span: span{end: end}, days: dr.resolve(0, 0, day, d)}, dr.alone && (led || marked || dr.at(i).kind == digits) || !dr.alone
	}
	return date{}, false
}

func (dr dateReader) isBareDay(i int) bool {
	day, _, marked := dr.dayNumber(i)
	return day != 0 && !marked
}

// monthThenDay reads "march 3". Other languages put the day first, so in their entries the number is the amount.
func (dr dateReader) monthThenDay(month, i int, d Direction) (date, bool) {
	if dr.touches(i) {
		i = dr.pastSign(i, ".-/")
	}
	day, end, marked := dr.dayNumber(dr.past(i, article))
	if _, after := dr.currency(end); day == 0 || after > end || dr.is(end, unit) || !marked && !dr.alone && (dr.at(i).kind == word || !dr.english) {
		return date{}, false
	}
	year, end := dr.year(end)
	return date{span: span{end: end}, days: dr.resolve(year, month, day, d)}, true
}

// dayNumber reads 1 to 31, and says whether it is marked as an ordinal.
func (dr dateReader) dayNumber(i int) (day, end int, marked bool) {
	day, ok := dr.whole(i)
	if end = i + 1; !ok {
		day, end, _ = dr.spelled(i, cardinal|ordinal)
		marked = dr.follows(end, ordinal)
	} else if after := dr.past(dr.pastSign(end, "."), ordinalEnd); dr.touches(end) && dr.touches(after-1) && dr.is(after-1, ordinalEnd) {
		end, marked = after, true
	} else if dr.touches(end) && dr.isSign(end, ".") && dr.follows(i, dateLead) {
		end, marked = end+1, true
	}
	if day < 1 || day > 31 {
		return 0, i, false
	}
	return day, end, marked
}

// year reads the year that may end a date. In an entry, a number far from this year is its amount.
func (dr dateReader) year(i int) (year, end int) {
	at := dr.past(dr.pastSign(i, ",-/"), dateLink)
	year, end, ok := dr.count(at)
	if _, after := dr.currency(end); !ok || after > end {
		return 0, i
	}
	thisYear := dr.Today.Time().Year()
	switch {
	case len(dr.at(at).fold) == 2 && (dr.alone || dr.touches(at) && dr.isSign(i, "-/")):
		return dr.fullYear(year), end
	case dr.alone && year >= 1000, year >= thisYear-10 && year <= thisYear+5:
		return year, end
	}
	return 0, i
}

// fullYear puts a two-digit year no more than twenty years ahead.
func (dr dateReader) fullYear(short int) int {
	latest := dr.Today.Time().Year() + 20
	return latest - (latest-short)%100
}

// resolve fills in a missing year, or year and month, with the nearest in the direction.
func (dr dateReader) resolve(year, month, day int, d Direction) []models.Day {
	if d == nearby && year == 0 && month != 0 {
		return dr.resolveNearby(month, day)
	}
	today := dr.Today.Time()
	for n := range 9 { // Leap days can be eight years apart.
		y, mo := year, time.Month(month)
		if month == 0 {
			y, mo, _ = today.AddDate(0, n*d.step(), 1-today.Day()).Date()
		} else if year == 0 {
			y = today.Year() + n*d.step()
		}
		if found, ok := models.NewDay(y, mo, day); ok && (year != 0 || found.Since(dr.Today)*d.step() >= 0) {
			return []models.Day{found}
		}
	}
	return nil
}

// A day and month up to soonDays ahead are this year's. Up to doubtfulDays ahead, they could be either year's.
const soonDays, doubtfulDays = 31, 62

func (dr dateReader) resolveNearby(month, day int) []models.Day {
	last, next := dr.resolve(0, month, day, Past), dr.resolve(0, month, day, Future)
	switch {
	case next == nil || next[0].Since(dr.Today) > doubtfulDays:
		return last
	case next[0].Since(dr.Today) > soonDays:
		return append(next, last...)
	}
	return next
}

type dateField struct{ value, width int }

// dateFields splits "21/04/2016", "13.5.2015" or "2019-aug-1" at its one kind of mark.
func (dr dateReader) dateFields(i int) (fields []dateField, mark string, end int) {
	if dr.at(i).kind != digits {
		return nil, "", i
	}
	parts, mark, end := []string{dr.tokens[i].fold}, dr.at(i+1).fold, i+1
	if strings.Contains(parts[0], ".") {
		parts, mark = strings.Split(parts[0], "."), "."
	}
	for mark != "." && len(parts) < 4 && dr.isSign(end, "/-") && dr.at(end).fold == mark && dr.touches(end) && dr.touches(end+1) {
		part := dr.at(end + 1).fold
		if month, _, ok := dr.find(end+1, monthName); ok && len(parts[0]) == 4 {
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

func (dr dateReader) figureDate(i int, d Direction, led bool) (date, bool) {
	fields, mark, end := dr.dateFields(i)
	if _, after := dr.currency(end); fields == nil || fields[1].width > 2 || dr.is(end, unit) || after > end && dr.at(after).kind != digits {
		return date{}, false
	}
	first, second, year := fields[0].value, fields[1].value, 0
	closed := mark == "." && dr.touches(end) && dr.isSign(end, ".")
	switch {
	case len(fields) == 3 && fields[0].width == 4:
		if first == 0 || second == 0 {
			return date{span: span{end: end}}, true
		}
		return date{span: span{end: end}, days: dr.resolve(first, second, fields[2].value, d)}, true
	case fields[0].width > 2, len(fields) == 3 && fields[2].width == 1:
		return date{}, false
	case len(fields) == 3:
		if year = fields[2].value; fields[2].width == 2 {
			year = dr.fullYear(year)
		}
	case first > 31 || second > 31 || min(first, second) > 12:
		return date{}, false
	case mark == "/", dr.alone:
	// "3-4" is more often a range and "3.04" a price.
	case mark == "-" && !led, mark == "." && (second > 12 || !closed && !dr.ledOnlyToDate(i) || closed && !led && dr.decimalMark == '.'):
		return date{}, false
	}
	if closed && len(fields) == 2 {
		end++
	}
	found := date{span: span{end: end}}
	if first == 0 || second == 0 {
		return found, len(fields) == 3
	}
	usual, other := dr.resolve(year, second, first, d), dr.resolve(year, first, second, d)
	if slices.Contains(dr.MonthFirst, dr.region) {
		usual, other = other, usual
	}
	if found.days = usual; usual == nil || slices.Contains(dr.EitherFirst, dr.region) && !slices.Equal(usual, other) {
		found.days = append(usual, other...)
	}
	return found, true
}

// ledOnlyToDate reports whether the word before can bring in a date but never a price.
func (dr dateReader) ledOnlyToDate(i int) bool {
	return dr.follows(i, dateLead|dayWord) && dr.decimalMark == ',' && !dr.follows(i, article)
}
