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

// Budget proposes a limit from one month on. Earlier months keep theirs.
type Budget struct {
	BudgetDetails
	// Overall makes it the budget for all spending, and Tag the one for a whole trip. Category is then empty.
	Overall bool   `json:"overall,omitempty"`
	Tag     string `json:"tag,omitempty"`
	// Yearly makes the limit one for each calendar year or, if false, each month. Left out, it stays as it was.
	Yearly *bool `json:"yearly,omitempty"`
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
	target, err := a.target(p)
	if err != nil {
		return err
	}
	was := p.House.Allowance(target, month)
	next, err := a.next(p, was, month)
	if err != nil {
		return err
	}
	switch {
	case next.LimitMinor == 0:
		planned := len(p.Budgets)
		p.EndBudgets(target, month, true)
		if len(p.Budgets) == planned {
			return models.Refuse("no_budget", p.BudgetName(target))
		}
		return nil
	case next.LimitMinor == was.LimitMinor && next.Carry == was.Carry && next.Yearly == was.Yearly:
		return nil
	case target.TagID != 0:
		p.Note("note.budget_trip", p.BudgetName(target))
	case was.LimitMinor != 0 && was.Since != month && was.Yearly:
		p.Note("note.budget_was_yearly", models.AmountArg(p.House.Base(was.LimitMinor)))
	case was.LimitMinor != 0 && was.Since != month:
		p.Note("note.budget_was", models.AmountArg(p.House.Base(was.LimitMinor)))
	}
	putBudget(p, next)
	return nil
}

// putBudget plans a budget that takes the place of those of the categories merged into its own.
func putBudget(p *plan.Planner, budget models.Budget) {
	p.PutBudget(budget)
	p.EndBudgets(budget.BudgetTarget, budget.Since, false)
}

func (a *Budget) target(p *plan.Planner) (target models.BudgetTarget, err error) {
	switch {
	case a.Overall && a.Category+a.Tag != "", a.Category != "" && a.Tag != "":
		err = models.Refuse("budget_one_target")
	case a.Tag != "":
		target.TagID, err = p.TagNamed(a.Tag, false)
	case !a.Overall:
		target.CategoryID, err = p.CategoryNamed(a.Category)
	}
	return target, err
}

// next is the budget that was in force, with what the action changes. Money that was moved stays moved.
func (a *Budget) next(p *plan.Planner, was models.Budget, month models.Month) (models.Budget, error) {
	next := fromMonth(p.House, was, month)
	set(&next.Yearly, a.Yearly)
	next.Carry = next.Carry && !next.Yearly
	set(&next.Carry, a.Carry)
	switch {
	case next.TagID != 0 && (next.Yearly || next.Carry || a.Month != ""):
		return next, models.Refuse("budget_trip_plain")
	case next.Yearly && next.Carry:
		return next, models.Refuse("budget_yearly_carry")
	case a.Amount == "":
		return next, nil
	}
	limit, err := plan.SignedAmount(a.Amount, p.House.Currency)
	if err == nil && limit.Minor < 0 {
		err = models.Refuse("not_positive")
	}
	next.LimitMinor = limit.Minor
	return next, err
}

// fromMonth is an allowance as the record that would hold it from a month on.
func fromMonth(house *models.Household, allowance models.Budget, month models.Month) models.Budget {
	if allowance.TagID == 0 || allowance.LimitMinor == 0 {
		allowance.Since = month
	}
	allowance.MovedMinor = house.Moved(allowance.BudgetTarget, allowance.Since, allowance.Since)
	return allowance
}

// Amend implements Amender: a reply gives another limit or category.
func (a *Budget) Amend(patch models.Draft, _ *models.Plan) error {
	if patch.Amount == "" && patch.Category == "" || patch.Currency != "" || len(patch.Ambiguity.Currencies)+len(patch.Ambiguity.Amounts) > 0 {
		return models.Refuse("cannot_amend")
	}
	a.Amount = cmp.Or(patch.Amount, a.Amount)
	if patch.Category != "" {
		a.Category, a.Overall, a.Tag = patch.Category, false, ""
	}
	return nil
}
