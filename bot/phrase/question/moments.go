package question

import (
	"strings"

	"tuppence/bot/phrase"
	"tuppence/models"
	"tuppence/models/report"
)

// moment is one named stretch of time, such as "last week" or "5 March", that ends before the item at end.
type moment struct {
	// Either days is set, or a date that may still borrow its month or year from a neighbour.
	days models.Days
	date date
	unit unit
	end  int
	// bare marks a number that is a day only beside another date, or after a word such as "since".
	bare bool
	// counted is how many units a moment such as "the last 3 months" has.
	counted int
	// against marks "the month before" and "the same month last year", which are told from another period.
	against bool
}

// moment reads the one that starts at i. Led is set after a word that announces a date.
func (s *sentence) moment(i int, led bool) (moment, bool) {
	if it := s.item(i); it.names != (names{}) {
		return moment{}, false
	} else if it.relative != nil && it.relative.back >= 0 {
		return moment{days: s.around(s.today(), it.relative.unit, it.relative.back), unit: it.relative.unit, end: i + 1}, true
	}
	for _, read := range []func(int) (moment, bool){s.edge, s.samePeriod, s.ago, s.numberedPart, s.shifted, s.weekdayMoment} {
		if m, ok := read(i); ok {
			return m, true
		}
	}
	if m, ok := s.numericDate(i, led); ok {
		return m, true
	}
	return s.calendarDate(i)
}

// settled gives a moment's days.
func (s *sentence) settled(m moment, latest models.Day) models.Days {
	if m.date == (date{}) {
		return m.days
	}
	days, ok := s.daysOf(m.date, latest)
	if !ok {
		s.refuse("bad_date", models.TextArg(models.Shorten(s.text, longestWord)))
		return s.around(s.today(), day, 0)
	}
	return days
}

// whole reads a moment after any small words. A unit alone, as in "start of the year", is the current one.
func (s *sentence) whole(i int) (moment, bool) {
	i = s.pastSmall(i)
	if m, ok := s.moment(i, false); ok && !m.bare {
		m.days, m.date = s.settled(m, s.today()), date{}
		return m, true
	}
	u := s.item(i).unit
	return moment{days: s.around(s.today(), u, 0), unit: u, end: i + 1}, u != ""
}

// edge reads "the start of March" and "the end of last year", each as one day.
func (s *sentence) edge(i int) (moment, bool) {
	if !s.is(i, start|end) {
		return moment{}, false
	}
	m, ok := s.whole(i + 1)
	if u := s.item(i).unit; u != "" { // "Jahresanfang"
		m, ok = moment{days: s.around(s.today(), u, 0), end: i + 1}, true
	}
	if s.is(i, start) {
		m.days.To = m.days.From
	} else {
		m.days.From = m.days.To
	}
	m.unit = edgeOnly
	return m, ok
}

// edgeOnly is the unit of a moment that can only be one end of a period.
const edgeOnly unit = "edge"

// samePeriod reads "the same month last year" and "this time last month".
func (s *sentence) samePeriod(i int) (moment, bool) {
	if !s.is(i, same) {
		return moment{}, false
	}
	next, base := i+1, s.anchor
	u := s.item(next).unit
	if u != "" {
		next++
	}
	then, ok := s.whole(next)
	if !ok {
		return moment{}, false
	}
	if u == "" || u == anyUnit {
		u = then.unit
	}
	if base == (models.Days{}) {
		base = s.around(s.today(), u, 0)
		base.To = min(base.To, s.today())
	}
	now := s.around(s.today(), then.unit, 0)
	if months, _ := then.unit.length(); months > 0 {
		months = s.house.Payday.MonthOf(now.From).Since(s.house.Payday.MonthOf(then.days.From))
		then.days = report.SpanEarlier(base, months)
	} else {
		gap := then.days.From.Since(now.From)
		then.days = models.Days{From: base.From.Add(gap), To: base.To.Add(gap)}
	}
	then.unit, then.against = u, true
	return then, true
}

// maxCount bounds "the last 30 days", so that no date leaves the calendar.
const maxCount = 1200

// count is the number at i, if it can count units.
func (s *sentence) count(i int) int {
	if it := s.item(i); it.roles&ordinal == 0 && it.number <= maxCount {
		return it.number
	}
	return 0
}

// ago reads "2 months ago" as that calendar month. After "since", it is so long ago.
func (s *sentence) ago(i int) (moment, bool) {
	next := i
	if s.is(i, agoBefore) {
		next++
	}
	n, u := s.count(next), s.item(next+1).unit
	if n == 0 || u == "" {
		return moment{}, false
	}
	m := moment{days: s.around(s.today(), u, n), unit: u, end: next + 2}
	if s.is(m.end, agoAfter) {
		m.end++
		return m, true
	}
	return m, next > i
}

// numberedPart reads "the first quarter of 2025", "Q3" and "the second week of May".
func (s *sentence) numberedPart(i int) (moment, bool) {
	it := s.item(i)
	n, u, next := it.number, s.item(i+1).unit, i+2
	isQuarter := len(it.fold) == 2 && strings.ContainsRune("qt", rune(it.fold[0])) && '1' <= it.fold[1] && it.fold[1] <= '4'
	dotted := it.roles&figure != 0 && s.runeAt(it.to) == '.'
	isLast := s.is(i, last) && u == week
	switch {
	case isQuarter:
		n, u, next = int(it.fold[1]-'0'), quarter, i+1
	case it.roles&ordinal == 0 && !dotted && !isLast, u == "", u == day:
		return moment{}, false
	}
	months, days := u.length()
	outer, named := s.whole(next)
	switch {
	case named && outer.unit == month && isLast:
		outer.days.From = outer.days.To.Add(1 - daysInWeek)
	case isLast:
		return moment{}, false
	case named && outer.unit == month && u == half && n == 1:
		outer.days.To = outer.days.From.Add(14)
	case named && outer.unit == month && (u == half || u == fortnight) && n == 2:
		outer.days.From = outer.days.From.Add(15)
	case named && outer.unit == month && u == fortnight && n == 1:
		outer.days.To = outer.days.From.Add(14)
	case named && outer.unit == month && u == week && n <= 4:
		outer.days = models.Days{From: outer.days.From.Add((n - 1) * days), To: outer.days.From.Add(n*days - 1)}
	case months == 0 || n < 1 || n*months > 12:
		return moment{}, false
	case named && outer.unit == year:
		outer.days = s.around(outer.days.From, u, 1-n)
	default:
		outer = moment{days: s.around(s.around(s.today(), year, 0).From, u, 1-n), end: next}
		if outer.days.From > s.today() {
			outer.days = report.SpanEarlier(outer.days, 12)
		}
	}
	outer.unit = u
	return outer, true
}

const shifts = this | last | prior | beforeLast | rolling

// shifted reads a unit with a word such as "this" or "last" on either side, and perhaps a count: "the last 3 months".
func (s *sentence) shifted(i int) (moment, bool) {
	var shift role
	n, next := 0, i
	for ; s.item(next).unit == "" && next < i+3; next++ {
		switch {
		case s.is(next, shifts):
			shift |= s.item(next).roles
		case n == 0 && s.count(next) > 0 && !s.is(next, small):
			n = s.count(next)
		default:
			return moment{}, false
		}
	}
	m := moment{unit: s.item(next).unit, end: next + 1}
	if m.unit == "" {
		return m, false
	}
	if s.shiftsWhatPrecedes(m.end, shift) {
		shift |= s.item(m.end).roles
		m.end++
	}
	switch {
	case s.is(next, average) && shift&(last|prior) == 0:
		return m, false
	case n > 0:
		m.days, m.counted = s.upToToday(m.unit, n), n
	case shift&beforeLast != 0:
		m.days = s.around(s.today(), m.unit, 2)
	case shift&prior != 0:
		m.days, m.against = s.priorTo(m.unit), true
	case shift&rolling != 0 || shift&last != 0 && m.unit == fortnight:
		m.days = s.upToToday(m.unit, 1)
	case shift&last != 0:
		m.days = s.around(s.today(), m.unit, 1)
	case shift&this != 0 && s.item(s.pastSmall(m.end)).month == 0:
		m.days = s.around(s.today(), m.unit, 0)
	default:
		return m, false
	}
	return m, true
}

// shiftsWhatPrecedes reports whether the word at i belongs to the name before it, as in "mois dernier", and not to a name after it.
func (s *sentence) shiftsWhatPrecedes(i int, already role) bool {
	next := s.item(i + 1)
	startsAnother := next.unit != "" || next.roles&(entry|entries) != 0
	settled := already&(last|prior|beforeLast|rolling) != 0
	return s.is(i, shifts) && !s.is(i, small) && !startsAnother && !settled
}

// priorTo is the unit before the anchor or, with none, before today's.
func (s *sentence) priorTo(u unit) models.Days {
	switch {
	case s.anchor == models.Days{} || s.anchor.From == models.FirstDay:
		return s.around(s.today(), u, 1)
	case u == anyUnit:
		return report.Query{Days: s.anchor, Compare: report.WithPrevious}.Baseline(s.house.Payday)
	}
	return s.around(s.anchor.From, u, 1)
}

// weekdayMoment reads "monday", "last friday" and "friday last week".
func (s *sentence) weekdayMoment(i int) (moment, bool) {
	next := i
	if s.is(i, this|last) {
		next++
	}
	weekday := s.item(next).weekday
	if weekday == 0 {
		return moment{}, false
	}
	m, back := moment{unit: day, end: next + 1}, (weekdayOf(s.today())-weekday+daysInWeek)%daysInWeek
	if dated, ok := s.calendarDate(s.pastSmall(m.end)); ok && dated.date.day != 0 {
		dated.bare = false
		return dated, true
	}
	if outer, ok := s.shifted(s.pastSmall(m.end)); ok && outer.unit == week && outer.counted == 0 {
		m.days, m.end = s.around(outer.days.From, day, 1-weekday), outer.end
		return m, true
	}
	if s.shiftsWhatPrecedes(m.end, 0) {
		m.end++
	}
	if back == 0 && (s.is(i, last) || s.is(m.end-1, last)) {
		back = daysInWeek
	}
	m.days = s.around(s.today(), day, back)
	return m, true
}

// numericDate reads "2026-03", "2026-03-05" and "5/3". A figure such as "5.3" is an amount, unless a date was announced.
func (s *sentence) numericDate(i int, led bool) (moment, bool) {
	it := s.item(i)
	if it.roles&figure == 0 || it.number != 0 {
		return moment{}, false
	}
	dots := strings.Count(it.fold, ".")
	dotted := dots == 2 || dots == 1 && (led || s.runeAt(it.to) == '.')
	marked := strings.ContainsAny(it.fold, "-/")
	if !marked && !dotted {
		return moment{}, false
	}
	text := it.fold
	if dots == 1 {
		text += "."
	}
	days := []models.Day{models.Day(text)}
	if _, ok := models.ParseDay(text); !ok {
		days = s.words.Day(text, s.words.Context, phrase.Past)
	}
	m := moment{unit: day, end: i + 1}
	if len(days) > 1 {
		s.refuse("two_dates", models.TextArg(it.fold), models.TextArg(days[0]), models.TextArg(days[1]))
	}
	if len(days) > 0 {
		m.days = models.Days{From: days[0], To: days[0]}
		return m, true
	}
	if named, ok := s.words.Month(it.fold, s.words.Context, phrase.Past); ok {
		m.days, m.unit = s.house.Payday.Days(named), month
		return m, true
	}
	if marked {
		s.refuse("bad_date", models.TextArg(it.fold))
		m.days = s.around(s.today(), day, 0)
	}
	return m, marked
}

// dayNumber is the day of a month that the item at i can be, or zero.
func (s *sentence) dayNumber(i int) int {
	it := s.item(i)
	if it.number > 31 || it.roles&small != 0 || s.is(i+1, currency) || s.is(i-1, currency) {
		return 0
	}
	return it.number
}

// firstYear is the earliest figure that is taken for a year and not for an amount.
const firstYear = 1990

// yearNumber is the year that the item at i is, or zero.
func (s *sentence) yearNumber(i int) int {
	n := s.item(i).number
	if n < firstYear || n > s.today().Time().Year()+1 || s.is(i+1, currency) || s.is(i-1, currency) {
		return 0
	}
	return n
}

// calendarDate reads "5 March", "March 5th 2025", "last March", "March last year", "2025" and a bare "5th".
func (s *sentence) calendarDate(i int) (moment, bool) {
	m, next := moment{unit: month}, i
	if u := s.item(i).unit; u == day || u == month || u == year { // "the month of March"
		next = s.pastSmall(i + 1)
		if s.is(i, average) && s.item(i+1).month == 0 {
			return m, false
		}
	}
	if n := s.yearNumber(next); n != 0 {
		return moment{date: date{year: n}, unit: year, end: next + 1}, true
	}
	past := s.is(next, last)
	if s.is(next, this|last) {
		next++
	}
	monthFirst := s.item(next).month != 0 && s.item(s.pastSmall(next+1)).month == 0
	if n := s.dayNumber(next); n != 0 && !monthFirst && !past {
		m.date.day, m.unit, m.end = n, day, next+1
		m.bare = !s.is(next, figure) || !s.is(next, ordinal) && s.item(i).unit != day
		next = s.pastSmall(next + 1)
		if outer, ok := s.shifted(next); ok && outer.unit == month && outer.counted == 0 {
			first := outer.days.From.Time()
			m.date.year, m.date.month, m.end, m.bare = first.Year(), int(first.Month()), outer.end, false
			return m, true
		}
	}
	if m.date.month = s.item(next).month; m.date.month == 0 || s.item(next).names != (names{}) {
		m.date.month = 0
		return m, m.date.day != 0
	}
	m.end, m.bare = next+1, false
	if n := s.dayNumber(m.end); n != 0 && m.date.day == 0 && s.is(m.end, figure|ordinal) {
		m.date.day, m.unit = n, day
		m.end++
	}
	s.addYear(&m, past)
	return m, true
}

// addYear reads the year that may follow a month's name. Past is set for "last March", which is never the running month.
func (s *sentence) addYear(m *moment, past bool) {
	next := s.pastSmall(m.end)
	outer, shifted := s.shifted(next)
	if whole := s.item(next).relative; whole != nil {
		outer, shifted = moment{days: s.around(s.today(), whole.unit, whole.back), unit: whole.unit, end: next + 1}, true
	}
	switch {
	case s.yearNumber(next) != 0:
		m.date.year, m.end = s.yearNumber(next), next+1
	case shifted && outer.unit == year && outer.counted == 0 && !outer.against:
		m.date.year, m.end = outer.days.From.Time().Year(), outer.end
	case s.is(m.end, last) && s.shiftsWhatPrecedes(m.end, 0):
		m.end++
		past = true
	}
	if now := s.today().Time(); past && m.date.year == 0 && m.date.month == int(now.Month()) && m.date.day == 0 {
		m.date.year = now.Year() - 1
	}
}
