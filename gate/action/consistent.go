package action

import (
	"cmp"
	"reflect"
	"slices"

	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

// checkWhole tests what only the finished plan can show.
func (s *Planner) checkWhole() error {
	for _, limit := range []struct {
		noun           string
		changed        int
		count, maximum int
	}{
		{"entries", len(s.Entries), len(s.Entries), models.MaxBatch},
		{"members", len(s.Members), len(s.House.Members), MaxMembers},
		{"accounts", len(s.Accounts), len(s.House.Accounts), MaxAccounts},
		{"categories", len(s.Categories), len(s.House.Categories), MaxCategories},
		{"tags", len(s.Tags), len(s.House.Tags), MaxTags},
	} {
		if limit.changed > 0 && limit.count > limit.maximum {
			return tooMany(limit.noun, limit.maximum)
		}
	}
	if !s.Ready() {
		return nil
	}
	if len(s.Entries) == 0 && reflect.ValueOf(s.Changes).IsZero() {
		return models.Refuse("no_change")
	}
	if err := cmp.Or(s.checkBankLines(), s.checkSetUp()); err != nil {
		return err
	}
	return s.checkDebts()
}

// checkSetUp refuses a plan that would leave the set-up as no command could.
// Undo and changes to old entries reach records that have moved on since.
func (s *Planner) checkSetUp() error {
	return cmp.Or(s.reopenAccounts(), s.checkRetired(),
		namesFree(s.Accounts, s.House.Accounts), namesFree(s.Categories, s.House.Categories),
		namesFree(s.Goals, s.House.Goals), namesFree(s.Rules, s.House.Rules), namesFree(s.Tags, s.House.PublicTags()))
}

// reopenAccounts brings back a retired account in which the plan would leave money.
func (s *Planner) reopenAccounts() error {
	for _, account := range s.House.Accounts {
		if !account.Retired {
			continue
		}
		var moved int64
		for _, c := range s.Entries {
			if c.Before != nil && !c.Before.Void {
				moved -= c.Before.Moves(account.ID)
			}
			if !c.After.Void {
				moved += c.After.Moves(account.ID)
			}
		}
		retiring := slices.ContainsFunc(s.Accounts, func(c models.Change[models.Account]) bool { return c.After.ID == account.ID && retires(c) })
		if moved == 0 && !retiring {
			continue
		}
		left, err := s.balance(models.AccountLedger, int64(account.ID), account.Currency)
		if err != nil {
			return err
		}
		if left.Minor += moved; left.Minor != 0 && retiring {
			return models.Refuse("account_not_empty", models.TextArg(account.Name), models.AmountArg(left))
		} else if left.Minor != 0 {
			account.Retired = false
			put(&s.Accounts, &s.House.Accounts, account)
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
func (s *Planner) checkRetired() error {
	if len(s.Accounts)+len(s.Categories)+len(s.Rules) == 0 {
		return nil
	}
	if len(s.Accounts) > 0 && len(models.Live(s.House.Accounts)) == 0 {
		return models.Refuse("last_account")
	}
	for _, c := range s.House.Categories {
		counted := s.House.Category(c.ID)
		if counted.MergedInto != 0 { // The merges go round in a circle.
			return models.Refuse("bad_merge")
		} else if c.Builtin == models.OtherCategory && counted.Retired {
			return models.Refuse("fallback_category", models.TextArg(counted.Name))
		}
	}
	for _, rule := range models.Live(s.House.Rules) {
		for _, id := range []models.AccountID{rule.AccountID, rule.ToAccountID} {
			if account := s.House.Account(id); account.Retired {
				return s.neededBy(rule, account.Name)
			}
		}
		if category := s.House.Category(rule.CategoryID); category.Retired {
			return s.neededBy(rule, category.Name)
		}
	}
	return nil
}

func (s *Planner) neededBy(rule models.Rule, name string) error {
	if slices.ContainsFunc(s.Rules, func(c models.Change[models.Rule]) bool { return c.After.ID == rule.ID }) {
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
func (s *Planner) checkDebts() error {
	if s.partial || !slices.ContainsFunc(s.Entries, func(c models.Change[models.Entry]) bool { return c.After.Debt != 0 }) {
		return nil
	}
	balances, err := s.Reader.Balances(models.DebtLedger)
	if err != nil {
		return err
	}
	moves := s.Totals(s.House.Payday)
	for _, debt := range s.House.Debts {
		move, touched := moves[models.TotalKey{Ledger: models.DebtLedger, Target: int64(debt.ID), Currency: debt.Currency}]
		owed := money.Amount{Minor: report.MinorOf(balances, debt.ID), Currency: debt.Currency}
		left := money.Amount{Minor: owed.Minor + move.AmountMinor, Currency: debt.Currency}
		if !touched {
			continue
		}
		if left.Minor != 0 && (left.Minor < 0) != debt.Borrowed {
			if !slices.ContainsFunc(s.Entries, func(c models.Change[models.Entry]) bool {
				return c.After.Debt == debt.ID && c.After.Kind == models.Repayment && !c.After.Void
			}) {
				return models.Refuse("overpaid_after", models.TextArg(debt.Person))
			}
			return models.Refuse("overpaid", models.TextArg(debt.Person), models.AmountArg(owed.Abs()))
		}
		if debt.Retired && left != owed && !s.plansDebt(debt.ID) {
			debt.Retired = false
			put(&s.Debts, &s.House.Debts, debt)
		}
		s.note("note.debt_left", models.TextArg(debt.Person), models.AmountArg(left.Abs()))
	}
	return nil
}
