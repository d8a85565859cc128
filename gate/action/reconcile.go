package action

import (
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/report"
)

// Reconcile proposes to mark an account as agreeing with its bank up to a day.
type Reconcile struct {
	Account models.AccountID `json:"account"`
	// Balance is the bank's at the end of Day: a plain decimal, which may be negative.
	Balance string     `json:"balance"`
	Day     models.Day `json:"day"`
	// Adjust closes any gap with an adjustment on that day.
	Adjust bool `json:"adjust,omitempty"`
}

// Compare sets the bank's balance beside the books.
func (a *Reconcile) Compare(reader report.Reader, today models.Day) (report.Reconciliation, error) {
	account := reader.House.Account(a.Account)
	bank, err := plan.SignedAmount(a.Balance, account.Currency)
	if err != nil {
		return report.Reconciliation{}, err
	} else if a.Day > today {
		return report.Reconciliation{}, models.Refuse("reconcile_future", models.DayArg(a.Day))
	}
	return reader.Reconcile(account, bank, a.Day)
}

// Plan implements Action.
func (a *Reconcile) Plan(p *plan.Planner) error {
	if err := p.Require(models.Adult); err != nil {
		return err
	}
	compared, err := a.Compare(p.Reader, p.Today)
	if err != nil {
		return err
	}
	account, gap := compared.Account, compared.Difference()
	p.Note("reconcile.balances", models.AmountArg(compared.Bank), models.AmountArg(compared.Books))
	switch {
	case gap.Minor == 0:
		p.Note("reconcile.agrees")
	case !a.Adjust:
		return models.Refuse("record_changed_since")
	default:
		asOf := models.EndOfDay
		if a.Day == p.Today {
			asOf = models.WhenSaved
		}
		if err := p.StateBalance(account, gap, a.Day, asOf, nil); err != nil {
			return err
		}
	}
	account.ReconciledTo = max(account.ReconciledTo, a.Day)
	models.Put(&p.Accounts, &p.House.Accounts, account)
	return nil
}
