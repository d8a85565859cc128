package action

import (
	"cmp"

	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
)

// Goal proposes a savings goal or, with an ID, a change to one. Its zero fields change nothing.
type Goal struct {
	ID   models.GoalID `json:"id,omitempty"`
	Name string        `json:"name,omitempty"`
	// Target and Add are plain decimals in Currency. Add is put aside, or if negative taken out.
	Target   string           `json:"target,omitempty"`
	Add      string           `json:"add,omitempty"`
	Currency money.Currency   `json:"currency,omitempty"`
	Deadline models.Day       `json:"deadline,omitempty"`
	Account  models.AccountID `json:"account,omitempty"`
	// For is the child whose goal it is. A child's new goal is their own.
	For    models.MemberID `json:"for,omitempty"`
	Retire bool            `json:"retire,omitempty"`
}

// MaxGoals keeps the list within one message.
const MaxGoals = 25

// Plan implements Action.
func (a *Goal) Plan(p *plan.Planner) (err error) {
	if err := p.Require(models.Child); err != nil {
		return err
	}
	var goal models.Goal
	live := models.Live(p.House.Goals)
	if old := models.Find(p.House.GoalsFor(p.Actor), a.ID); old != nil {
		goal = *old
	} else if a.ID != 0 {
		return models.Refuse("record_changed_since")
	} else if len(live) >= MaxGoals {
		return plan.TooMany("goals", MaxGoals)
	}
	if a.ID == 0 || a.Name != "" {
		if goal.Name, err = plan.FreeName(live, goal, a.Name); err != nil {
			return err
		}
	}
	account := p.House.Account(a.Account)
	if err := a.setOwner(p, &goal, account); err != nil {
		return err
	}
	if account.Retired {
		return models.Refuse("retired", models.TextArg(account.Name))
	}
	if p.House.Account(goal.AccountID).Retired { // Earlier releases left a goal tied to such an account.
		goal.AccountID, goal.SavedMinor = 0, 0
	}
	if a.ID == 0 {
		goal.Record = models.NewRecord[models.GoalID](p.House.Goals, goal.Name)
		if goal.Currency, err = plan.KnownCurrency(cmp.Or(a.Currency, account.Currency, p.House.Currency)); err != nil {
			return err
		}
	}
	if account.ID != 0 && account.Currency != goal.Currency {
		return models.Refuse("goal_currency", models.TextArg(account.Name), models.TextArg(account.Currency))
	} else if a.Currency != "" && a.Currency != goal.Currency {
		return models.Refuse("goal_currency", models.TextArg(goal.Name), models.TextArg(goal.Currency))
	}
	if a.Deadline != "" {
		if err := p.CheckNotPassed(a.Deadline); err != nil {
			return err
		}
	}
	goal.Deadline, goal.AccountID, goal.Retired = cmp.Or(a.Deadline, goal.Deadline), cmp.Or(account.ID, goal.AccountID), a.Retire
	if err := a.setAmounts(p, &goal); err != nil {
		return err
	}
	models.Put(&p.Goals, &p.House.Goals, goal)
	return nil
}

// setOwner keeps a child to their own goals and their own accounts.
func (a *Goal) setOwner(p *plan.Planner, goal *models.Goal, account models.Account) error {
	if owner := p.House.Member(a.For); a.For != 0 && owner.Role != models.Child {
		return models.Refuse("goal_for_child", models.TextArg(owner.Name))
	}
	goal.MemberID = cmp.Or(a.For, goal.MemberID)
	if p.Actor.Role == models.Child {
		if a.ID == 0 {
			goal.MemberID = cmp.Or(goal.MemberID, p.Actor.ID)
		}
		if goal.MemberID != p.Actor.ID {
			return p.Require(models.Adult)
		}
	}
	// A child sees their goal's progress, which would give another account's balance away.
	followed := p.House.Account(cmp.Or(account.ID, goal.AccountID))
	if goal.MemberID != 0 && followed.ID != 0 && followed.OwnerID != goal.MemberID && !a.Retire {
		return models.Refuse("goal_own_account", models.TextArg(p.House.Member(goal.MemberID).Name))
	}
	return nil
}

func (a *Goal) setAmounts(p *plan.Planner, goal *models.Goal) error {
	if a.ID == 0 || a.Target != "" {
		target, err := plan.PositiveAmount(a.Target, goal.Currency)
		if err != nil {
			return err
		}
		goal.TargetMinor = target.Minor
	}
	if a.Add == "" {
		return nil
	}
	if goal.AccountID != 0 {
		return models.Refuse("goal_follows_account", models.TextArg(goal.Name), models.TextArg(p.House.Account(goal.AccountID).Name))
	}
	added, err := plan.SignedAmount(a.Add, goal.Currency)
	switch sum := goal.SavedMinor + added.Minor; {
	case sum < 0:
		return models.Refuse("goal_overdrawn", models.TextArg(goal.Name), models.AmountArg(money.Amount{Minor: goal.SavedMinor, Currency: goal.Currency}))
	case sum > money.MaxMinor:
		return models.Refuse("too_large", models.AmountArg(added))
	}
	goal.SavedMinor += added.Minor
	return err
}
