package report

import "tuppence/models"

// Baseline is the period that the query is compared with, or zero.
func (q Query) Baseline(payday models.Payday) models.Days {
	const week = 7
	days := q.Days
	if q.Compare == WithDays {
		return q.Against
	}
	if q.Compare == "" || q.Span().From == models.FirstDay || days.To == models.LastDay {
		return models.Days{}
	}
	first := payday.MonthOf(days.From)
	months, length := payday.MonthOf(days.To).Since(first)+1, days.To.Since(days.From)+1
	startsMonth := payday.Days(first).From == days.From
	yearSoFar := startsMonth && first.Time().Month() == 1 && months > 1 && months < 12 && payday.Days(first.Add(months-1)).To != days.To
	switch {
	case q.Compare == WithLastYear, yearSoFar:
		return SpanEarlier(days, 12)
	case startsMonth:
		return SpanEarlier(days, months)
	case length > 1 && length < week:
		length = week // Part of a week is set beside the same weekdays.
	}
	return models.Days{From: days.From.Add(-length), To: days.To.Add(-length)}
}

// MonthsEarlier is the same day of the month so many months earlier, or the last day of a shorter month.
func MonthsEarlier(day models.Day, months int) models.Day {
	t := day.Time()
	last := t.AddDate(0, 1-months, -t.Day())
	return models.DayOf(last.AddDate(0, 0, min(0, t.Day()-last.Day())))
}

// SpanEarlier moves some days back by whole months. A span that ends with its month still does.
func SpanEarlier(days models.Days, months int) models.Days {
	earlier := models.Days{From: MonthsEarlier(days.From, months), To: MonthsEarlier(days.To, months)}
	if next := days.To.Add(1); next.Time().Day() == 1 {
		earlier.To = MonthsEarlier(next, months).Add(-1)
	}
	return earlier
}
