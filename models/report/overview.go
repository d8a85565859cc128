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
	if o.Spending, err = r.Spending(Filter{Days: o.Days}, ByCategory); err != nil {
		return o, err
	}
	if o.Before, err = r.Spending(Filter{Days: r.House.Payday.Days(month.Add(-1))}, ByCategory); err != nil {
		return o, err
	}
	o.Income, err = r.Income(o.Days, ByCategory)
	return o, err
}
