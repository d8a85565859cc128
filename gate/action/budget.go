package action

import (
	"cmp"

	"tuppence/gate/plan"
	"tuppence/models"
)

// BudgetDetails is what anyone, a model included, may say about a budget.
type BudgetDetails struct {
	// Category is a name; an unknown one is proposed as new.
	Category string `json:"category,omitempty"`
	// Amount is the monthly limit, a plain decimal in the household's currency. Zero ends the budget.
	Amount string `json:"amount,omitempty"`
	// Month is the first month that it holds for; by default, this one.
	Month models.Month `json:"month,omitempty"`
	// Carry passes surplus and overspend on. Left out, it stays as it was.
	Carry *bool `json:"carry,omitempty"`
}

// Budget proposes a category's limit from one month on. Earlier months keep theirs.
type Budget struct {
	BudgetDetails
}

// Plan implements Action.
func (a *Budget) Plan(p *plan.Planner) error {
	if err := p.Require(models.Adult); err != nil {
		return err
	}
	month, ok := models.ParseMonth(string(cmp.Or(a.Month, p.House.Payday.MonthOf(p.Today))))
	if !ok {
		return models.Refuse("bad_date", models.TextArg(models.Shorten(string(month), plan.MaxNameChars)))
	}
	if first := p.House.Payday.Days(month).From; first.Since(p.Today) > plan.MaxDaysAhead {
		return models.Refuse("far_future", models.DayArg(first))
	}
	category, err := p.CategoryNamed(a.Category)
	if err != nil {
		return err
	}
	was := p.House.Allowance(category, month)
	next := models.Budget{CategoryID: category, Since: month, LimitMinor: was.LimitMinor, Carry: was.Carry}
	set(&next.Carry, a.Carry)
	if a.Amount != "" {
		limit, err := plan.SignedAmount(a.Amount, p.House.Currency)
		if err != nil {
			return err
		} else if limit.Minor < 0 {
			return models.Refuse("not_positive")
		}
		next.LimitMinor = limit.Minor
	}
	switch {
	case next.LimitMinor == 0:
		planned := len(p.Budgets)
		p.EndBudgets(category, month, true)
		if len(p.Budgets) == planned {
			return models.Refuse("no_budget", models.TextArg(p.House.Category(category).Name))
		}
		return nil
	case next.LimitMinor == was.LimitMinor && next.Carry == was.Carry:
		return nil
	case was.LimitMinor != 0 && was.Since != month:
		p.Note("note.budget_was", models.AmountArg(p.House.Base(was.LimitMinor)))
	}
	p.PutBudget(next)
	p.EndBudgets(category, month, false)
	return nil
}

// Amend implements Amender: a reply gives another limit or category.
func (a *Budget) Amend(patch models.Draft, _ *models.Plan) error {
	if patch.Amount == "" && patch.Category == "" || patch.Currency != "" || len(patch.Ambiguity.Currencies)+len(patch.Ambiguity.Amounts) > 0 {
		return models.Refuse("cannot_amend")
	}
	a.Amount, a.Category = cmp.Or(patch.Amount, a.Amount), cmp.Or(patch.Category, a.Category)
	return nil
}
