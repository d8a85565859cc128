package plan

import (
	"cmp"
	"reflect"
	"slices"

	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

// finish tests what only the finished plan can show.
func (p *Planner) finish() error {
	for _, limit := range []struct {
		noun           string
		changed        int
		count, maximum int
	}{
		{"entries", len(p.Entries), len(p.Entries), models.MaxBatch},
		{"members", len(p.Members), len(p.House.Members), MaxMembers},
		{"accounts", len(p.Accounts), len(p.House.Accounts), MaxAccounts},
		{"categories", len(p.Categories), len(p.House.Categories), MaxCategories},
		{"tags", len(p.Tags), len(p.House.Tags), MaxTags},
	} {
		if limit.changed > 0 && limit.count > limit.maximum {
			return TooMany(limit.noun, limit.maximum)
		}
	}
	if !p.Ready() {
		return nil
	}
	if len(p.Entries) == 0 && reflect.ValueOf(p.Changes).IsZero() {
		return models.Refuse("no_change")
	}
	if err := cmp.Or(p.checkBankLines(), p.checkSetUp()); err != nil {
		return err
	}
	return p.checkDebts()
}

// checkSetUp refuses a plan that would leave the set-up as no command could.
// Undo and changes to old entries reach records that have moved on since.
func (p *Planner) checkSetUp() error {
	return cmp.Or(p.reopenAccounts(), p.checkRetired(),
		namesFree(p.Accounts, p.House.Accounts), namesFree(p.Categories, p.House.Categories),
		namesFree(p.Goals, p.House.Goals), namesFree(p.Rules, p.House.Rules), namesFree(p.Tags, p.House.PublicTags()))
}

// reopenAccounts brings back a retired account in which the plan would leave money.
func (p *Planner) reopenAccounts() error {
	for _, account := range p.House.Accounts {
		if !account.Retired {
			continue
		}
		var moved int64
		for _, c := range p.Entries {
			if c.Before != nil && !c.Before.Void {
				moved -= c.Before.Moves(account.ID)
			}
			if !c.After.Void {
				moved += c.After.Moves(account.ID)
			}
		}
		retiring := slices.ContainsFunc(p.Accounts, func(c models.Change[models.Account]) bool { return c.After.ID == account.ID && retires(c) })
		if moved == 0 && !retiring {
			continue
		}
		left, err := p.Balance(models.AccountLedger, int64(account.ID), account.Currency)
		if err != nil {
			return err
		}
		if left.Minor += moved; left.Minor != 0 && retiring {
			return models.Refuse("account_not_empty", models.TextArg(account.Name), models.AmountArg(left))
		} else if left.Minor != 0 {
			account.Retired = false
			models.Put(&p.Accounts, &p.House.Accounts, account)
		}
	}
	return nil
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
	if slices.ContainsFunc(p.Rules, func(c models.Change[models.Rule]) bool { return c.After.ID == rule.ID }) {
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

// checkDebts refuses any plan that would leave more repaid than was lent, and
// brings back a closed debt whose balance it changes.
func (p *Planner) checkDebts() error {
	if p.Partial || !slices.ContainsFunc(p.Entries, func(c models.Change[models.Entry]) bool { return c.After.Debt != 0 }) {
		return nil
	}
	balances, err := p.Reader.Balances(models.DebtLedger)
	if err != nil {
		return err
	}
	moves := p.Totals(p.House.Payday)
	for _, debt := range p.House.Debts {
		move, touched := moves[models.TotalKey{Ledger: models.DebtLedger, Target: int64(debt.ID), Currency: debt.Currency}]
		owed := money.Amount{Minor: report.MinorOf(balances, debt.ID), Currency: debt.Currency}
		left := money.Amount{Minor: owed.Minor + move.AmountMinor, Currency: debt.Currency}
		if !touched {
			continue
		}
		if left.Minor != 0 && (left.Minor < 0) != debt.Borrowed {
			if !slices.ContainsFunc(p.Entries, func(c models.Change[models.Entry]) bool {
				return c.After.Debt == debt.ID && c.After.Kind == models.Repayment && !c.After.Void
			}) {
				return models.Refuse("overpaid_after", models.TextArg(debt.Person))
			}
			return models.Refuse("overpaid", models.TextArg(debt.Person), models.AmountArg(owed.Abs()))
		}
		if debt.Retired && left != owed && !p.plansDebt(debt.ID) {
			debt.Retired = false
			models.Put(&p.Debts, &p.House.Debts, debt)
		}
		p.Note("note.debt_left", models.TextArg(debt.Person), models.AmountArg(left.Abs()))
	}
	return nil
}
