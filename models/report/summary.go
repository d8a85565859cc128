package report

import (
	"cmp"

	"github.com/shopspring/decimal"

	"tuppence/models"
)

// Summary is a query's sum, with the figures that help to judge it.
type Summary struct {
	// Query is the one that was answered: it has its grouping, and the kind that its entries turned out to be.
	Query Query
	Breakdown
	// Before is the sum for the days of Baseline, if the query compares.
	Before   Breakdown
	Baseline models.Days
	// Periods is how many whole months, or weeks in a sum by week, AverageMinor is taken over. It is zero if there is no average.
	Periods      int64
	AverageMinor int64
	// AllMinor is all spending in the same days, if the query picks a part of it.
	AllMinor int64
	// Unheard means that no entry at all has the query's text, so that its sum of zero says nothing.
	Unheard bool
}

// countedDays is the longest span whose entries are counted when the sum itself did not need to read them.
const countedDays = 93

// Summarize answers a query with a sum.
func (r Reader) Summarize(q Query, today models.Day) (s Summary, err error) {
	s.Query = q
	s.Query.By = cmp.Or(q.By, r.defaultGrouping(q))
	if s.Breakdown, err = r.Sum(s.Query); err != nil {
		return s, err
	}
	if len(s.Slices) == 0 && s.Count == 0 && q.Narrowed() {
		if err := r.explainEmpty(&s); err != nil {
			return s, err
		}
	}
	q = s.Query
	if s.Count == 0 && len(s.Slices) > 0 && q.Span().To.Since(q.Span().From) < countedDays {
		if s.Count, err = r.CountSummed(q); err != nil {
			return s, err
		}
	}
	if s.Baseline = q.Baseline(r.House.Payday); s.Baseline != (models.Days{}) {
		earlier := q
		earlier.Days = s.Baseline
		if s.Before, err = r.Sum(earlier); err != nil {
			return s, err
		}
	}
	whole := Query{Days: q.Days, By: ByMember}
	part := q
	part.Kinds = nil
	if q.Spends() && part.Narrowed() && q.By != ByTag {
		all, err := r.Sum(whole)
		if err != nil {
			return s, err
		}
		s.AllMinor = all.TotalMinor
	}
	return s, r.addAverage(&s, today)
}

// CountSummed counts the entries that Sum adds up.
func (r Reader) CountSummed(q Query) (int64, error) {
	if len(q.Kinds) == 0 {
		q.Kinds = SpendingKinds()
	}
	matches, err := r.Count(q)
	return matches.Count, err
}

// defaultGrouping is the grouping that says most about a query when none was asked for.
func (r Reader) defaultGrouping(q Query) Grouping {
	payday := r.House.Payday
	switch {
	case len(q.Kinds) > 0 && !q.Kinds[0].Categorised():
		return ByAccount
	case len(q.Categories) != 1:
		return ByCategory
	case q.Compare != "" || payday.MonthOf(q.Span().From) == payday.MonthOf(q.Span().To):
		return ByMember
	}
	return ByMonth
}

// explainEmpty looks at why nothing was spent: the entries may be income or transfers, or the text may be in no entry.
func (r Reader) explainEmpty(s *Summary) error {
	if len(s.Query.Kinds) == 0 {
		found, _, err := r.Matching(s.Query, 1)
		if err != nil {
			return err
		}
		if len(found) > 0 && !found[0].Spends() && found[0].Kind != models.Adjustment {
			s.Query.Kinds = []models.Kind{found[0].Kind}
			if !found[0].Kind.Categorised() && s.Query.By == ByCategory {
				s.Query.By = ByAccount
			}
			s.Breakdown, err = r.Sum(s.Query)
			return err
		}
	}
	if s.Query.Text == "" {
		return nil
	}
	heard, err := r.Mentions(s.Query.Text)
	s.Unheard = !heard
	return err
}

// addAverage averages a sum by month or week over the whole ones that have passed since the books began. An empty one counts as zero.
func (r Reader) addAverage(s *Summary, today models.Day) error {
	if s.By != ByMonth && s.By != ByWeek {
		return nil
	}
	extent, err := r.extent()
	if err != nil {
		return err
	}
	const week = 7
	payday, days := r.House.Payday, s.Query.Span()
	days.To = min(days.To, today.Add(-1))
	var first, last Slice
	if s.By == ByMonth {
		days.From = max(days.From, payday.Days(payday.MonthOf(extent.From)).From)
		first.Month, last.Month, _ = wholeMonths(payday, days)
		s.Periods = int64(last.Month.Since(first.Month) + 1)
	} else {
		first.Week, last.Week = Monday(max(days.From.Add(week-1), extent.From)), Monday(days.To.Add(1-week))
		s.Periods = int64(last.Week.Since(first.Week)/week + 1)
	}
	if s.Periods < 1 {
		s.Periods = 0
		return nil
	}
	var total int64
	for _, slice := range s.Slices {
		if first.compareTime(slice) <= 0 && slice.compareTime(last) <= 0 {
			total += slice.WorthMinor
		}
	}
	s.AverageMinor = Divide(total, s.Periods)
	return nil
}

// Divide divides a worth, rounding half away from zero.
func Divide(minor, by int64) int64 {
	return decimal.NewFromInt(minor).DivRound(decimal.NewFromInt(by), 0).IntPart()
}

// Percent is how many hundredths of a whole a part is, rounded.
func Percent(part, whole int64) int64 {
	return decimal.New(part, 2).DivRound(decimal.NewFromInt(whole), 0).IntPart()
}
