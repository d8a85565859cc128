package plan

import (
	"tuppence/models"
)

// PutBudget keeps one record for each category and first month.
func (p *Planner) PutBudget(next models.Budget) {
	next.Record = models.NewRecord[int64](p.House.Budgets, FormatID(next.CategoryID)+" "+string(next.Since))
	for _, old := range p.House.Budgets {
		if old.CategoryID == next.CategoryID && old.Since == next.Since {
			next.Record, next.Retired = old.Record, false
		}
	}
	models.Put(&p.Budgets, &p.House.Budgets, next)
}

// EndBudgets ends, from a month on, the budgets of the categories that were merged into one, and perhaps its own.
func (p *Planner) EndBudgets(category models.CategoryID, month models.Month, ownToo bool) {
	meant := func(b models.Budget) bool {
		return p.House.Category(b.CategoryID).ID == category && (ownToo || b.CategoryID != category)
	}
	for _, b := range p.House.BudgetsIn(month) {
		if meant(b) {
			p.PutBudget(models.Budget{CategoryID: b.CategoryID, Since: month})
		}
	}
	for _, b := range models.Live(p.House.Budgets) {
		if meant(b) && b.Since > month && b.LimitMinor != 0 {
			p.PutBudget(models.Budget{CategoryID: b.CategoryID, Since: b.Since})
		}
	}
}
