package report

import (
	"fmt"

	"tuppence/models"
)

// MaxPeriodItems is the most entries that a Period lists. Its sums always count them all.
const MaxPeriodItems = 4000

// Period is a year, a month, a trip or whatever else a query picks, from every side.
type Period struct {
	// Categories is spending by category, beside an earlier period if there is one with any spending.
	Categories Summary
	// Months is spending by month, with its average, and Income is income by month.
	Months Summary
	Income Breakdown
	// Days is spending by day. It is read only if the period is short.
	Days   Breakdown
	Payees Breakdown
	Itemized
}

// Period reads the spending and income that a query picks.
func (r Reader) Period(q Query, today models.Day) (p Period, err error) {
	q.Kinds, q.Order = nil, Latest
	sum := func(into *Breakdown, by Grouping, kinds ...models.Kind) {
		part := q
		part.By, part.Kinds = by, kinds
		if err == nil {
			*into, err = r.Sum(part)
		}
	}
	p.Categories.Query, p.Months.Query = q, q
	sum(&p.Categories.Breakdown, ByCategory)
	sum(&p.Months.Breakdown, ByMonth)
	sum(&p.Income, ByMonth, models.Income)
	sum(&p.Payees, ByPayee)
	if showsDays(q, p.Months.Breakdown) {
		sum(&p.Days, ByDay)
	}
	if err != nil {
		return p, fmt.Errorf("add up the period: %w", err)
	}
	if err := r.addAverage(&p.Months, today); err != nil {
		return p, err
	}
	if err := r.addEarlier(&p.Categories, today); err != nil {
		return p, fmt.Errorf("add up the earlier period: %w", err)
	}
	p.Itemized, err = r.Itemize(q, MaxPeriodItems)
	return p, err
}

// showsDays reports whether days say more than months: all spending lies in one month or, for a trip or a few weeks, in two.
func showsDays(q Query, months Breakdown) bool {
	limit := 1
	if len(q.Tags) > 0 || MonthsEarlier(q.Span().To, 2) < q.Span().From {
		limit = 2
	}
	_, longer := Timeline(limit, months)
	return !longer
}

// addEarlier sets a summary beside the period that its query asks for. Otherwise that is the year before or, if
// nothing was spent then, the period just before. A period that is still running is set beside as much of the earlier one.
func (r Reader) addEarlier(s *Summary, today models.Day) (err error) {
	q, comparisons := s.Query, []Comparison{WithLastYear, WithPrevious}
	if q.Compare != "" {
		comparisons = []Comparison{q.Compare}
	} else if MonthsEarlier(q.Span().To, 12) >= q.Span().From {
		comparisons = []Comparison{WithPrevious} // A period of more than a year overlaps the year before.
	}
	if q.Days.Holds(today) && q.Days.To != models.LastDay {
		q.Days.To = today
	}
	for _, q.Compare = range comparisons {
		earlier := q
		earlier.Days, earlier.By = q.Baseline(r.House.Payday), ByCategory
		if earlier.Days == (models.Days{}) {
			return nil
		}
		if s.Before, err = r.Sum(earlier); err != nil || len(s.Before.Slices) > 0 {
			s.Baseline = earlier.Days
			return err
		}
	}
	return nil
}
