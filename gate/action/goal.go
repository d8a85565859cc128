package action

import (
	"cmp"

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
	Retire   bool             `json:"retire,omitempty"`
}

// MaxGoals keeps the list within one message.
const MaxGoals = 25

// Plan implements Action.
func (a *Goal) Plan(s *Planner) (err error) {
	if err := s.require(models.Adult); err != nil {
		return err
	}
	var goal models.Goal
	live := models.Live(s.House.Goals)
	if old := models.Find(live, a.ID); old != nil {
		goal = *old
	} else if a.ID != 0 {
		return models.Refuse("record_changed_since")
	} else if len(live) >= MaxGoals {
		return tooMany("goals", MaxGoals)
	}
	if a.ID == 0 || a.Name != "" {
		if goal.Name, err = freeName(live, goal, a.Name); err != nil {
			return err
		}
	}
	account := s.House.Account(a.Account)
	if a.ID == 0 {
		goal.Record = models.NewRecord[models.GoalID](s.House.Goals, goal.Name)
		if goal.Currency, err = knownCurrency(cmp.Or(a.Currency, account.Currency, s.House.Currency)); err != nil {
			return err
		}
	}
	if account.ID != 0 && account.Currency != goal.Currency {
		return models.Refuse("goal_currency", models.TextArg(account.Name), models.TextArg(account.Currency))
	} else if a.Currency != "" && a.Currency != goal.Currency {
		return models.Refuse("goal_currency", models.TextArg(goal.Name), models.TextArg(goal.Currency))
	}
	if a.Deadline != "" {
		if err := s.notPassed(a.Deadline); err != nil {
			return err
		}
	}
	goal.Deadline, goal.AccountID, goal.Retired = cmp.Or(a.Deadline, goal.Deadline), cmp.Or(account.ID, goal.AccountID), a.Retire
	if err := a.setAmounts(s, &goal); err != nil {
		return err
	}
	put(&s.Goals, &s.House.Goals, goal)
	return nil
}

func (a *Goal) setAmounts(s *Planner, goal *models.Goal) error {
	if a.ID == 0 || a.Target != "" {
		target, err := positiveAmount(a.Target, goal.Currency)
		if err != nil {
			return err
		}
		goal.TargetMinor = target.Minor
	}
	if a.Add == "" {
		return nil
	}
	if goal.AccountID != 0 {
		return models.Refuse("goal_follows_account", models.TextArg(goal.Name), models.TextArg(s.House.Account(goal.AccountID).Name))
	}
	added, err := signedAmount(a.Add, goal.Currency)
	switch sum := goal.SavedMinor + added.Minor; {
	case sum < 0:
		return models.Refuse("goal_overdrawn", models.TextArg(goal.Name), models.AmountArg(money.Amount{Minor: goal.SavedMinor, Currency: goal.Currency}))
	case sum > money.MaxMinor:
		return models.Refuse("too_large", models.AmountArg(added))
	}
	goal.SavedMinor += added.Minor
	return err
}
