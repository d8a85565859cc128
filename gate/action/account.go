package action

import (
	"cmp"
	"slices"

	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
)

// AccountDetails is what anyone, a model included, may say about a new account.
type AccountDetails struct {
	Name     string             `json:"name,omitempty"`
	Kind     models.AccountKind `json:"kind,omitempty"`
	Currency money.Currency     `json:"currency,omitempty"`
	// Balance is a plain decimal, which may be negative. The difference from the books becomes an adjustment.
	Balance string `json:"balance,omitempty"`
}

// Account proposes a new account or, with an ID, a change to one. Its zero fields change nothing.
type Account struct {
	ID models.AccountID `json:"id,omitempty"`
	AccountDetails
	// Owner is set to make it one member's own, or to zero to make it nobody's.
	Owner  *models.MemberID `json:"owner,omitempty"`
	Joint  bool             `json:"joint,omitempty"`
	Retire bool             `json:"retire,omitempty"`
	// Default makes it, or with false unmakes it, the actor's default.
	Default *bool `json:"default,omitempty"`
	// Charged is what the adjustment is worth, for when there is no rate.
	Charged []models.Stated `json:"charged,omitempty"`
}

// Plan implements Action.
func (a *Account) Plan(p *plan.Planner) (err error) {
	account := p.House.Account(a.ID)
	if a.Default != nil {
		return a.planDefault(p, account)
	}
	if err := p.Require(models.Adult); err != nil {
		return err
	}
	if a.ID == 0 || a.Name != "" {
		if account.Name, err = plan.FreeName(models.Live(p.House.Accounts), account, a.Name); err != nil {
			return err
		}
	}
	if a.ID == 0 {
		account.Record = models.NewRecord[models.AccountID](p.House.Accounts, account.Name)
		if account.Currency, err = plan.KnownCurrency(cmp.Or(a.Currency, p.House.Currency)); err != nil {
			return err
		}
	} else if a.Currency != "" && a.Currency != account.Currency {
		return models.Refuse("account_currency", models.TextArg(account.Name), models.TextArg(account.Currency))
	}
	account.Kind = cmp.Or(a.Kind, account.Kind, models.Bank)
	if !slices.Contains(models.AccountKinds, account.Kind) {
		return models.Refuse("bad_account_kind")
	}
	if a.Owner != nil || a.Joint {
		account.OwnerID, account.Joint = 0, a.Joint
		set(&account.OwnerID, a.Owner)
	}
	account.Retired = account.Retired || a.Retire
	models.Put(&p.Accounts, &p.House.Accounts, account)
	if a.Balance == "" {
		return nil
	}
	return a.planBalance(p, account)
}

func (a *Account) planDefault(p *plan.Planner, account models.Account) error {
	if err := p.Require(models.Child); err != nil {
		return err
	}
	member := p.House.Member(p.Actor.ID)
	member.DefaultAccount = 0
	if *a.Default {
		if account.Retired {
			return models.Refuse("retired", models.TextArg(account.Name))
		}
		member.DefaultAccount = account.ID
	}
	models.Put(&p.Members, &p.House.Members, member)
	return nil
}

// planBalance states today's balance. Entries that are dated later are not part of it.
func (a *Account) planBalance(p *plan.Planner, account models.Account) error {
	wanted, err := plan.SignedAmount(a.Balance, account.Currency)
	if err != nil {
		return err
	}
	balance, err := p.Balance(models.AccountLedger, int64(account.ID), account.Currency)
	if err != nil {
		return err
	}
	later, err := p.Reader.MovedAfter(account, p.Today)
	if err != nil {
		return err
	}
	balance.Minor -= later.Minor
	if wanted == balance {
		if stated, err := statedToday(p, account.ID); stated || err != nil {
			return err
		}
	}
	if a.ID != 0 {
		p.Note("note.balance", models.TextArg(account.Name), models.AmountArg(balance), models.AmountArg(wanted))
	}
	if later.Minor != 0 {
		p.Note("note.balance_later", models.AmountArg(later))
	}
	var worth []models.Stated
	if account.Currency != p.House.Currency {
		worth = a.Charged
	}
	gap := money.Amount{Minor: wanted.Minor - balance.Minor, Currency: account.Currency}
	return p.StateBalance(account, gap, p.Today, models.WhenSaved, worth)
}

func statedToday(p *plan.Planner, account models.AccountID) (bool, error) {
	adjustments, err := p.Reader.Adjustments(p.Today)
	return slices.ContainsFunc(adjustments, func(e *models.Entry) bool { return e.Account == account && e.Day == p.Today }), err
}

// Amend implements Amender: a reply gives the balance's worth. It cannot give
// another balance, since the amount in a reply has no sign.
func (a *Account) Amend(patch models.Draft, _ *models.Plan) error {
	if a.Balance == "" || patch.Amount != "" || len(patch.Charged) == 0 {
		return models.Refuse("cannot_amend")
	}
	a.Charged = patch.Charged
	return nil
}
