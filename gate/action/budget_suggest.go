package action

import (
	"cmp"
	"fmt"

	"tuppence/gate/plan"
	"tuppence/models"
)

// SuggestBudgets proposes a monthly budget for each category that has spending and no budget, at about its average.
type SuggestBudgets struct {
	// Months is how many of the last whole months are averaged; by default, three.
	Months int `json:"months,omitempty"`
}

const usualMonthsAveraged, maxMonthsAveraged = 3, 24

// Plan implements Action.
func (a *SuggestBudgets) Plan(p *plan.Planner) error {
	if err := p.Require(models.Adult); err != nil {
		return err
	}
	if a.Months < 0 || a.Months > maxMonthsAveraged {
		return models.Refuse("budget_months", models.NumberArg(maxMonthsAveraged))
	}
	month := p.House.Payday.MonthOf(p.Today)
	usual, err := p.Reader.UsualMonth(month, cmp.Or(a.Months, usualMonthsAveraged))
	if err != nil {
		return fmt.Errorf("average the last months: %w", err)
	}
	if len(usual.Categories) == 0 {
		return models.Refuse("budget_no_history")
	}
	p.Note("note.budget_averages", models.DayArg(p.House.Payday.Days(usual.First).From), models.DayArg(p.House.Payday.Days(usual.Last).To))
	planned := len(p.Budgets)
	for _, average := range usual.Categories {
		target := models.BudgetTarget{CategoryID: models.CategoryID(average.ID)}
		if average.WorthMinor > 0 && p.House.Allowance(target, month).LimitMinor == 0 {
			p.PutBudget(models.Budget{BudgetTarget: target, Since: month, LimitMinor: roundUp(average.WorthMinor)})
			p.Note("note.budget_average", p.BudgetName(target), models.AmountArg(p.House.Base(average.WorthMinor)))
		}
	}
	if len(p.Budgets) == planned {
		return models.Refuse("budget_all_set")
	}
	return nil
}

// roundUp keeps two significant figures, as people do when they set a limit.
func roundUp(minor int64) int64 {
	step := int64(1)
	for minor > 100*step {
		step *= 10
	}
	return (minor + step - 1) / step * step
}
