package plan

import (
	"cmp"
	"slices"

	"tuppence/models"
)

// checkSetUp mends or refuses a plan that would leave the set-up as no command could.
// Undo and changes to old entries reach records that have moved on since.
func (p *Planner) checkSetUp() error {
	if err := p.reopenAccounts(); err != nil {
		return err
	}
	if err := p.checkRetired(); err != nil {
		return err
	}
	p.endRetiredBudgets()
	p.releaseGoals()
	return cmp.Or(
		namesFree(p.Accounts, p.House.Accounts), namesFree(p.Categories, p.House.Categories),
		namesFree(p.Goals, p.House.Goals), namesFree(p.Rules, p.House.Rules), namesFree(p.Tags, p.House.PublicTags()),
	)
}

// endRetiredBudgets ends the budget of a category that the plan retires. A merged category takes its budget along.
func (p *Planner) endRetiredBudgets() {
	for _, change := range p.Categories {
		if retires(change) && change.After.MergedInto == 0 {
			p.EndBudgets(models.BudgetTarget{CategoryID: change.After.ID}, p.House.Payday.MonthOf(p.Today), true)
		}
	}
}

// releaseGoals unties a goal from an account that is retired. That account is empty, so the goal goes on from zero.
func (p *Planner) releaseGoals() {
	if len(p.Accounts)+len(p.Goals) == 0 {
		return
	}
	for _, goal := range models.Live(p.House.Goals) {
		touched := models.ChangeTo(p.Goals, goal.ID) != nil || models.ChangeTo(p.Accounts, goal.AccountID) != nil
		if account := p.House.Account(goal.AccountID); account.Retired && touched {
			goal.AccountID, goal.SavedMinor = 0, 0
			models.Put(&p.Goals, &p.House.Goals, goal)
			p.Note("note.goal_released", models.TextArg(goal.Name), models.TextArg(account.Name))
		}
	}
}

// reopenAccounts brings back a retired account in which the plan would leave money, and refuses to retire one.
func (p *Planner) reopenAccounts() error {
	for _, account := range p.House.Accounts {
		if !account.Retired {
			continue
		}
		moved := p.moves(account.ID)
		change := models.ChangeTo(p.Accounts, account.ID)
		retiring := change != nil && retires(*change)
		if moved == 0 && !retiring {
			continue
		}
		left, err := p.Balance(models.AccountLedger, int64(account.ID), account.Currency)
		if err != nil {
			return err
		}
		left.Minor += moved
		if left.Minor == 0 {
			continue
		}
		if retiring {
			return models.Refuse("account_not_empty", models.TextArg(account.Name), models.AmountArg(left))
		}
		account.Retired = false
		models.Put(&p.Accounts, &p.House.Accounts, account)
	}
	return nil
}

// moves is what the plan adds to an account's balance.
func (p *Planner) moves(account models.AccountID) (minor int64) {
	for _, change := range slices.Concat(p.Entries, p.RedactedEntries) {
		if change.Before != nil && !change.Before.Void {
			minor -= change.Before.Moves(account)
		}
		if !change.After.Void {
			minor += change.After.Moves(account)
		}
	}
	for _, rebalance := range p.Rebalances {
		if rebalance.Account == account {
			minor += rebalance.By.Minor
		}
	}
	return minor
}

// retires reports whether a change takes a record out of use.
func retires[T any, P models.Row[T]](c models.Change[T]) bool {
	if c.Before == nil {
		return false
	}
	_, _, _, was := P(c.Before).Head()
	_, _, _, is := P(c.After).Head()
	return *is && !*was
}

// checkRetired refuses to leave the household, or a rule, with nowhere to put an entry.
func (p *Planner) checkRetired() error {
	if len(p.Accounts)+len(p.Categories)+len(p.Rules) == 0 {
		return nil
	}
	if len(p.Accounts) > 0 && len(models.Live(p.House.Accounts)) == 0 {
		return models.Refuse("last_account")
	}
	for _, c := range p.House.Categories {
		counted := p.House.Category(c.ID)
		if counted.MergedInto != 0 { // The merges go round in a circle.
			return models.Refuse("bad_merge")
		} else if c.Builtin == models.OtherCategory && counted.Retired {
			return models.Refuse("fallback_category", models.TextArg(counted.Name))
		}
	}
	for _, rule := range models.Live(p.House.Rules) {
		for _, id := range []models.AccountID{rule.AccountID, rule.ToAccountID} {
			if account := p.House.Account(id); account.Retired {
				return p.neededBy(rule, account.Name)
			}
		}
		if category := p.House.Category(rule.CategoryID); category.Retired {
			return p.neededBy(rule, category.Name)
		}
	}
	return nil
}

func (p *Planner) neededBy(rule models.Rule, name string) error {
	if models.ChangeTo(p.Rules, rule.ID) != nil {
		return models.Refuse("retired", models.TextArg(name))
	}
	return models.Refuse("used_by_rule", models.TextArg(name), models.TextArg(rule.Description))
}

// namesFree refuses to bring back a name that another record has taken since.
func namesFree[T models.Named, P models.Row[T]](changes []models.Change[T], records []T) error {
	for _, c := range changes {
		name := (*c.After).Label()
		if _, _, _, retired := P(c.After).Head(); !*retired && c.Before != nil && len(models.Exactly(models.Live[T, P](records), name)) > 1 {
			return models.Refuse("name_retaken", models.TextArg(name))
		}
	}
	return nil
}
