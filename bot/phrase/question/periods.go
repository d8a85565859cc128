package question

import (
	"cmp"

	"tuppence/models"
	"tuppence/models/report"
)

// period is the days that some items name: a moment, two joined into a range, or one with "since" or "until".
type period struct {
	moment
	first int
}

func (s *sentence) readPeriods() {
	for i := 0; i < len(s.items); i++ {
		p, ok := s.period(i)
		if !ok {
			continue
		}
		if p.unit == edgeOnly {
			s.giveUp(p.first, p.end)
			continue
		}
		if p.days.To < p.days.From {
			s.refuse("backwards_dates", models.TextArg(p.days.From), models.TextArg(p.days.To))
		}
		if p.days.To < models.FirstDay || p.days.From > models.LastDay {
			s.refuse("bad_date", models.TextArg(models.Shorten(s.text, longestWord)))
		}
		p.days = models.Days{From: max(p.days.From, models.FirstDay), To: min(p.days.To, models.LastDay)}
		s.take(p.first, p.end)
		s.periods = append(s.periods, p)
		s.anchor = p.days
	}
	if len(s.periods) == 0 && !s.strict {
		s.readBareUnit()
	}
}

// readBareUnit reads "the month" and "for the year" as the running ones, unless the question asks which.
func (s *sentence) readBareUnit() {
	for i := range s.items {
		u := s.item(i).unit
		ranked := s.is(i-1, which|what|largest|smallest|howMany) || s.is(i+1, largest|smallest)
		averaged := s.has(average) && u != year
		if u == "" || u == anyUnit || ranked || averaged {
			continue
		}
		s.periods = append(s.periods, period{moment{days: s.around(s.today(), u, 0), unit: u, end: i + 1}, i})
		s.take(i, i+1)
		return
	}
}

func (s *sentence) period(i int) (period, bool) {
	lead, next := s.item(i).roles&(from|since|between|until|before|after), i
	if lead != 0 {
		next = s.pastSmall(i + 1)
	}
	m, ok := s.moment(next, lead&(since|until|before|after) != 0)
	if !ok && lead&(since|until) != 0 {
		m, ok = s.whole(next)
	}
	if !ok {
		return period{}, false
	}
	if joined, ok := s.joined(m, lead); ok {
		return period{joined, i}, true
	}
	if m.bare && (lead&(since|until|before|after) == 0 || !s.is(m.end-1, figure|ordinal)) {
		return period{}, false
	}
	m.days = s.settled(m, s.today())
	onwards := s.is(m.end, since) && m.end == len(s.items)-1 // "from March onwards"
	switch {
	case onwards:
		m.days.To, m.unit = models.LastDay, ""
		m.end++
	case lead&since != 0, lead&from != 0 && (m.unit == edgeOnly || s.strict && m.date.day != 0):
		m.days.To, m.unit = models.LastDay, ""
	case lead&until != 0:
		m.days.From, m.unit = models.FirstDay, ""
	case lead&before != 0:
		m.days, m.unit = models.Days{From: models.FirstDay, To: m.days.From.Add(-1)}, ""
	case lead&after != 0:
		m.days, m.unit = models.Days{From: m.days.To.Add(1), To: models.LastDay}, ""
	}
	return period{m, i}, true
}

// joined reads what follows a moment as the end of a range: "to 20 October", or the further months of "August, September and October".
func (s *sentence) joined(first moment, lead role) (moment, bool) {
	comparing := s.has(compare)
	isRange := s.is(first.end, to|until) && (!comparing || lead != 0) || s.is(first.end, and) && lead&between != 0 && !comparing
	next := first.end
	if s.is(next, to|until|and) {
		next++
	}
	for s.is(next, to|until) && isRange {
		next++
	}
	second, ok := s.moment(s.pastSmall(next), isRange)
	if ok && !isRange {
		second, ok = s.nextMonths(first, second)
		ok = ok && !comparing
	}
	if !ok || first.bare && second.bare && lead&from == 0 {
		return moment{}, false
	}
	if first.bare && second.bare && !s.is(second.end-1, ordinal) && s.strict {
		return moment{}, false // "from 10 to 20" is a range of amounts.
	}
	return moment{days: s.spanning(first, second), end: second.end}, true
}

// nextMonths follows a run of months, each the one after the last, and gives its end.
func (s *sentence) nextMonths(first, second moment) (moment, bool) {
	if first.unit != month || second.unit != month || first.date.month == 0 || second.date.month != first.date.month%12+1 {
		return moment{}, false
	}
	next := second.end
	if s.is(next, and) {
		next++
	}
	if third, ok := s.moment(s.pastSmall(next), false); ok {
		if final, ok := s.nextMonths(second, third); ok {
			return final, true
		}
	}
	return second, true
}

// spanning gives the days from one moment to another. Each borrows the month or year that only the other names.
func (s *sentence) spanning(first, second moment) models.Days {
	a, b := &first.date, &second.date
	if a.day != 0 && b.day != 0 {
		a.month, b.month = cmp.Or(a.month, b.month), cmp.Or(b.month, a.month)
	}
	if b.year != 0 && b.month != 0 && a.year == 0 {
		to := s.settled(second, s.today()).To
		return models.Days{From: s.settled(first, to).From, To: to}
	}
	days := models.Days{From: s.settled(first, s.today()).From}
	// The end is the first such date after the start.
	horizon := report.MonthsEarlier(days.From, -12).Add(-1)
	if b.month == 0 {
		horizon = report.MonthsEarlier(days.From, -1).Add(-1)
	}
	days.To = s.settled(second, horizon).To
	if b.year == 0 && b.month != 0 && a.year == 0 && a.month == b.month && a.day > b.day {
		days.To = s.settled(second, days.From).To // Backwards, and so refused.
	}
	return days
}

// readDays settles which period is asked about, and which it is compared with.
func (s *sentence) readDays() {
	q := &s.Query
	comparing := s.cued(compare) || s.cued(more|less) && !s.cued(which|who|what) && q.By == ""
	if len(s.periods) > 0 {
		q.Days = s.periods[0].days
	}
	if len(s.periods) > 0 && q.Days.To < models.FirstDay {
		s.refuse("bad_date", models.TextArg(s.typed(s.periods[0].first, s.periods[0].end)))
	}
	if len(s.periods) == 1 && s.periods[0].unit == month && s.periods[0].counted > 0 && s.cued(average) {
		n := s.periods[0].counted // An average is of whole months.
		q.Days = models.Days{From: s.around(s.today(), month, n).From, To: s.around(s.today(), month, 1).To}
	}
	most := 1
	if comparing {
		most = 2
		s.readComparison()
	}
	for _, extra := range s.periods[min(most, len(s.periods)):] {
		s.giveUp(extra.first, extra.end)
	}
}

func (s *sentence) readComparison() {
	q := &s.Query
	q.Compare = report.WithPrevious
	switch {
	case len(s.periods) == 0:
		q.Days = s.around(s.today(), month, 0)
	case len(s.periods) > 1:
		s.compareWith(s.periods[0].moment, s.periods[1].moment)
	case s.followsComparison(s.periods[0]):
		// "more than last year" leaves out "this year".
		other := s.periods[0].moment
		u := cmp.Or(other.unit, month)
		if u == anyUnit {
			u = month
		}
		s.compareWith(moment{days: s.around(s.today(), u, 0), unit: u}, other)
	}
	if q.Compare != report.WithDays && q.Days.Holds(s.today()) {
		q.Days.To = s.today() // A period that is still running is set beside as much of the other.
	}
}

// followsComparison reports whether a period is what something is compared with, and not itself the subject.
func (s *sentence) followsComparison(p period) bool {
	return s.cuedBefore(p.first, compare) && !p.days.Holds(s.today())
}

func (s *sentence) compareWith(subject, other moment) {
	q := &s.Query
	if other.days.Holds(s.today()) && !subject.days.Holds(s.today()) {
		subject, other = other, subject
	}
	q.Days = subject.days
	yearEarlier := report.SpanEarlier(q.Days, 12)
	wholeLastYear := other.unit == year && other.days == s.around(q.Days.From, year, 1)
	switch {
	case wholeLastYear, other.days.From == yearEarlier.From:
		q.Compare = report.WithLastYear
	case other.unit == anyUnit, other.days.From == q.Baseline(s.house.Payday).From:
	default:
		q.Compare, q.Against = report.WithDays, other.days
	}
}
