package plan

import (
	"tuppence/models"
)

// PutBudget keeps one record for each target and first month, and only one for a trip.
func (p *Planner) PutBudget(next models.Budget) {
	name := FormatID(next.CategoryID) + " " + string(next.Since)
	if next.TagID != 0 {
		name = "#" + FormatID(next.TagID)
	}
	next.Record = models.NewRecord[int64](p.House.Budgets, name)
	for _, old := range p.House.Budgets {
		if old.BudgetTarget == next.BudgetTarget && (old.Since == next.Since || next.TagID != 0) {
			next.Record, next.Retired = old.Record, false
		}
	}
	models.Put(&p.Budgets, &p.House.Budgets, next)
}

// EndBudgets ends, from a month on, the budgets of the categories that were merged into a target, and perhaps its own.
func (p *Planner) EndBudgets(target models.BudgetTarget, month models.Month, ownToo bool) {
	meant := func(b models.Budget) bool {
		return p.House.TargetOf(b) == target && (ownToo || b.BudgetTarget != target)
	}
	for _, b := range p.House.BudgetsIn(month) {
		if meant(b) {
			p.PutBudget(models.Budget{BudgetTarget: b.BudgetTarget, Since: month})
		}
	}
	for _, b := range models.Live(p.House.Budgets) {
		if meant(b) && b.Since > month && b.LimitMinor != 0 {
			p.PutBudget(models.Budget{BudgetTarget: b.BudgetTarget, Since: b.Since})
		}
	}
}

// BudgetName is a target as a message names it.
func (p *Planner) BudgetName(target models.BudgetTarget) models.MessageArg {
	switch {
	case target.TagID != 0:
		return models.TextArg("#" + p.House.Tag(target.TagID).Name)
	case target == models.Overall:
		return models.TermArg("budget.overall")
	}
	return models.TextArg(p.House.Category(target.CategoryID).Name)
}
