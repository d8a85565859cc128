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
	// For a loan it is what is owed, with or without a sign.
	Balance string `json:"balance,omitempty"`
	// On is the day of the balance; by default, today.
	On models.Day `json:"on,omitempty"`
	// YearlyRate is a loan's rate of interest in percent, as a plain decimal such as "3.875".
	YearlyRate string `json:"yearly_rate,omitempty"`
}

// Account proposes a new account or, with an ID, a change to one. Its zero fields change nothing.
type Account struct {
	ID models.AccountID `json:"id,omitempty"`
	AccountDetails
	// Hint is a guess at the category of a loan's interest.
	Hint string `json:"hint,omitempty"`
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
	if err := a.setLoanTerms(p, &account); err != nil {
		return err
	}
	if a.Owner != nil || a.Joint {
		account.OwnerID, account.Joint = 0, a.Joint
		set(&account.OwnerID, a.Owner)
	}
	account.Retired = account.Retired || a.Retire
	models.Put(&p.Accounts, &p.House.Accounts, account)
	switch {
	case a.Balance != "":
		return a.planBalance(p, account)
	case a.On != "":
		return models.Refuse("date_needs_balance", models.DayArg(a.On))
	}
	return nil
}

func (a *Account) setLoanTerms(p *plan.Planner, account *models.Account) error {
	if account.Kind != models.LoanAccount {
		account.YearlyRate, account.CategoryID = 0, 0
		if a.YearlyRate != "" {
			return models.Refuse("rate_needs_loan", models.TextArg(account.Name))
		}
		return nil
	}
	if hinted := models.Exactly(models.Live(p.House.Categories), a.Hint); len(hinted) > 0 && account.CategoryID == 0 {
		account.CategoryID = hinted[0].ID
	}
	if a.YearlyRate == "" {
		return nil
	}
	rate, ok := models.ParseInterestRate(a.YearlyRate)
	if !ok {
		return models.Refuse("bad_interest_rate", models.TextArg(models.Shorten(a.YearlyRate, plan.MaxNameChars)))
	}
	account.YearlyRate = rate
	return nil
}

func (a *Account) planDefault(p *plan.Planner, account models.Account) error {
	if err := p.Require(models.Guest); err != nil {
		return err
	}
	member := p.House.Member(p.Actor.ID)
	member.DefaultAccount = 0
	if *a.Default {
		if account.Retired {
			return models.Refuse("retired", models.TextArg(account.Name))
		}
		if account.IsLoanOrHolding() {
			return models.Refuse("not_for_spending", models.TextArg(account.Name))
		}
		member.DefaultAccount = account.ID
	}
	models.Put(&p.Members, &p.House.Members, member)
	return nil
}

// balanceDay is the day of the balance, and the point of it. A new account opens at the start of an earlier day, so that the day's entries count.
func (a *Account) balanceDay(p *plan.Planner) (models.Day, models.DayPoint, error) {
	switch {
	case a.On == "" || a.On == p.Today:
		return p.Today, models.WhenSaved, nil
	case a.On > p.Today:
		return "", "", models.Refuse("reconcile_future", models.DayArg(a.On))
	case a.ID == 0:
		return a.On, models.StartOfDay, plan.CheckDay(a.On)
	}
	return a.On, models.EndOfDay, plan.CheckDay(a.On)
}

// planBalance states a day's balance. Entries that are dated later are not part of it.
func (a *Account) planBalance(p *plan.Planner, account models.Account) error {
	wanted, err := plan.SignedAmount(a.Balance, account.Currency)
	if err != nil {
		return err
	}
	if account.Kind == models.LoanAccount {
		wanted = wanted.Abs().Neg()
	}
	day, asOf, err := a.balanceDay(p)
	if err != nil {
		return err
	}
	balance, err := p.Balance(models.AccountLedger, int64(account.ID), account.Currency)
	if err != nil {
		return err
	}
	later, err := p.Reader.MovedAfter(account, day)
	if err != nil {
		return err
	}
	balance.Minor -= later.Minor
	if wanted == balance {
		if stated, err := statedOn(p, account.ID, day); stated || err != nil {
			return err
		}
	}
	if a.ID != 0 {
		p.Note("note.balance", models.TextArg(account.Name), models.AmountArg(balance), models.AmountArg(wanted))
	}
	if a.ID != 0 && account.IsHolding() {
		p.Note("note.revalued")
	}
	if later.Minor != 0 && day == p.Today {
		p.Note("note.balance_later", models.AmountArg(later))
	}
	var worth []models.Stated
	if account.Currency != p.House.Currency {
		worth = a.Charged
	}
	gap := money.Amount{Minor: wanted.Minor - balance.Minor, Currency: account.Currency}
	return p.StateBalance(account, gap, day, asOf, worth)
}

func statedOn(p *plan.Planner, account models.AccountID, day models.Day) (bool, error) {
	adjustments, err := p.Reader.Adjustments(day)
	return slices.ContainsFunc(adjustments, func(e *models.Entry) bool { return e.Account == account && e.Day == day }), err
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
