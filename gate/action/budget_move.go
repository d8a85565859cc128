package action

import (
	"fmt"
	"strings"

	"tuppence/gate/plan"
	"tuppence/models"
)

// MoveBudget proposes to move some of what is left of one budget to another. The limits of later months stay as they are.
type MoveBudget struct {
	// From and To each name a category, or a trip's tag with its "#".
	From string `json:"from"`
	To   string `json:"to"`
	// Amount is a plain positive decimal in the household's currency.
	Amount string `json:"amount"`
}

// Plan implements Action.
func (a *MoveBudget) Plan(p *plan.Planner) error {
	if err := p.Require(models.Adult); err != nil {
		return err
	}
	amount, err := plan.PositiveAmount(a.Amount, p.House.Currency)
	if err != nil {
		return err
	}
	month := p.House.Payday.MonthOf(p.Today)
	from, err := budgetNamed(p, a.From, month)
	if err != nil {
		return err
	}
	to, err := budgetNamed(p, a.To, month)
	if err != nil {
		return err
	}
	if from.BudgetTarget == to.BudgetTarget {
		return models.Refuse("budget_same", p.BudgetName(to.BudgetTarget))
	}
	standings, err := p.Reader.Budgets(month, from.BudgetTarget)
	if err != nil {
		return fmt.Errorf("read what is left of a budget: %w", err)
	}
	var leftMinor int64
	for _, s := range standings {
		leftMinor = max(s.LeftMinor(), 0)
	}
	if amount.Minor > leftMinor {
		return models.Refuse("budget_too_little", p.BudgetName(from.BudgetTarget), models.AmountArg(p.House.Base(leftMinor)))
	}
	from.MovedMinor -= amount.Minor
	to.MovedMinor += amount.Minor
	putBudget(p, from)
	putBudget(p, to)
	p.Note("note.budget_moved", models.AmountArg(amount), p.BudgetName(from.BudgetTarget), p.BudgetName(to.BudgetTarget))
	return nil
}

// budgetNamed finds the budget of a category or a tag, as its record for a month.
func budgetNamed(p *plan.Planner, name string, month models.Month) (models.Budget, error) {
	var target models.BudgetTarget
	if text, isTag := strings.CutPrefix(name, "#"); isTag {
		tag, err := models.Pick(p.House.PublicTags(), "tag", text)
		if err != nil {
			return models.Budget{}, err
		}
		target.TagID = tag.ID
	} else {
		category, err := models.Pick(models.Live(p.House.Categories), "category", name)
		if err != nil {
			return models.Budget{}, err
		}
		target.CategoryID = category.ID
	}
	allowance := p.House.Allowance(target, month)
	if allowance.LimitMinor == 0 {
		return allowance, models.Refuse("no_budget", p.BudgetName(target))
	}
	return fromMonth(p.House, allowance, month), nil
}
