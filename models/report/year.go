package report

import (
	"fmt"

	"tuppence/models"
)

// Year is a year's spending and income by month, and its spending by category.
type Year struct {
	Days                         models.Days
	Spending, Income, Categories Breakdown
}

// YearDays is the span of the twelve months that are named after a year.
func YearDays(payday models.Payday, year int) models.Days {
	january := models.Month(fmt.Sprintf("%04d-01", year))
	return models.Days{From: payday.Days(january).From, To: payday.Days(january.Add(11)).To}
}

// Year reads a year from the running totals.
func (r Reader) Year(year int) (y Year, err error) {
	y.Days = YearDays(r.House.Payday, year)
	if y.Spending, err = r.Sum(Query{Days: y.Days, By: ByMonth}); err != nil {
		return y, err
	}
	if y.Categories, err = r.Sum(Query{Days: y.Days, By: ByCategory}); err != nil {
		return y, err
	}
	y.Income, err = r.Sum(Query{Kinds: []models.Kind{models.Income}, Days: y.Days, By: ByMonth})
	return y, err
}
