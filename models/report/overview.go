package report

import "tuppence/models"

// Overview is one month's spending and income, beside the month before.
type Overview struct {
	Month    models.Month
	Days     models.Days
	Spending Breakdown
	Before   Breakdown
	Income   Breakdown
}

// Overview reads a month by category.
func (r Reader) Overview(month models.Month) (o Overview, err error) {
	o.Month, o.Days = month, r.House.Payday.Days(month)
	if o.Spending, err = r.Sum(Query{Days: o.Days, By: ByCategory}); err != nil {
		return o, err
	}
	if o.Before, err = r.Sum(Query{Days: r.House.Payday.Days(month.Add(-1)), By: ByCategory}); err != nil {
		return o, err
	}
	o.Income, err = r.Sum(Query{Kinds: []models.Kind{models.Income}, Days: o.Days, By: ByCategory})
	return o, err
}
