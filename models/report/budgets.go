package report

import (
	"slices"

	"tuppence/models"
	"tuppence/models/store"
)

// BudgetStanding is how one category's budget stands in one month, in the household's currency.
type BudgetStanding struct {
	Category   models.CategoryID
	Month      models.Month
	LimitMinor int64
	// CarriedMinor is the earlier months' surplus or, if negative, their overspend.
	CarriedMinor int64
	SpentMinor   int64
}

// AvailableMinor is all that the month may spend.
func (s BudgetStanding) AvailableMinor() int64 { return s.LimitMinor + s.CarriedMinor }

// LeftMinor is negative once the budget is overspent.
func (s BudgetStanding) LeftMinor() int64 { return s.AvailableMinor() - s.SpentMinor }

// Reached reports whether spending has come to a percentage of what is available.
func (s BudgetStanding) Reached(percent int64) bool {
	return s.SpentMinor > 0 && s.SpentMinor*100 >= s.AvailableMinor()*percent
}

// Budgets reads a month's budgets, by name: those of some categories or, with
// none given, all. Private entries never count, and a child is shown nothing.
// Where there is no budget it makes no query.
func (r Reader) Budgets(month models.Month, only ...models.CategoryID) ([]BudgetStanding, error) {
	if r.audience.only() != 0 {
		return nil, nil
	}
	var standings []BudgetStanding
	var budgeted []models.CategoryID
	// runs gathers the categories by the month in which their carry-over began, since each run is one query.
	runs := map[models.Month][]models.CategoryID{}
	for _, budget := range r.House.Allowances(month, only...) {
		id := budget.CategoryID
		budgeted = append(budgeted, id)
		first, limits := r.House.CarryRun(id, month)
		standings = append(standings, BudgetStanding{Category: id, Month: month, LimitMinor: budget.LimitMinor, CarriedMinor: limits})
		if first < month {
			runs[first] = append(runs[first], id)
		}
	}
	if len(standings) == 0 {
		return nil, nil
	}
	spent, err := r.sharedSpending(budgeted, month, month)
	if err != nil {
		return nil, err
	}
	for i, s := range standings {
		standings[i].SpentMinor = spent[s.Category]
	}
	for first, categories := range runs {
		if spent, err = r.sharedSpending(categories, first, month.Add(-1)); err != nil {
			return nil, err
		}
		for i, s := range standings {
			if slices.Contains(categories, s.Category) {
				standings[i].CarriedMinor -= spent[s.Category]
			}
		}
	}
	return standings, nil
}

// sharedSpending adds up, for each of some categories and those merged into it, the spending in some months that is not private.
func (r Reader) sharedSpending(categories []models.CategoryID, first, last models.Month) (map[models.CategoryID]int64, error) {
	args, marks := store.Args{r.id, first, last}, ""
	for _, c := range r.House.Categories {
		if slices.Contains(categories, r.House.Category(c.ID).ID) {
			args, marks = append(args, c.ID), marks+", ?"
		}
	}
	// The ledger is spelled out, since a partial index serves only a query that repeats its condition.
	rows, err := store.All(r.conn, `SELECT target, CAST(sum(worth) AS BIGINT) FROM `+r.conn.Using("totals", "spending_by_category")+`
		WHERE ledger = 2 AND NOT private AND household_id = ? AND month BETWEEN ? AND ? AND target IN (`+marks[1:]+`) GROUP BY target`,
		args, func(s *Slice) store.Args { return store.Args{&s.ID, &s.WorthMinor} })
	spent := make(map[models.CategoryID]int64, len(rows))
	for _, row := range rows {
		spent[r.House.Category(models.CategoryID(row.ID)).ID] += row.WorthMinor
	}
	return spent, err
}
