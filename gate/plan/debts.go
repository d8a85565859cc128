package plan

import (
	"fmt"
	"slices"

	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

// DebtLike gives the live debt with the same person, direction and currency, or else this one with a new ID.
func (p *Planner) DebtLike(debt models.Debt) models.Debt {
	debt.Record = models.NewRecord[models.DebtID](p.House.Debts, debt.Person+string(debt.Currency))
	for _, known := range models.Exactly(models.Live(p.House.Debts), debt.Person) {
		if known.Borrowed == debt.Borrowed && known.Currency == debt.Currency {
			debt = known
		}
	}
	return debt
}

// plansDebt reports whether the plan so far changes a debt's record.
func (p *Planner) plansDebt(id models.DebtID) bool { return models.ChangeTo(p.Debts, id) != nil }

// checkDebts checks each debt with an outsider together with its loans and repayments.
func (p *Planner) checkDebts() error {
	for _, change := range p.Entries {
		for _, share := range change.After.Shares {
			if debt := p.House.Debt(share.Debt); share.IsFriends() && debt.Currency != change.After.Paid.Currency {
				return models.Refuse("debt_currency", models.TextArg(debt.Person), models.TextArg(debt.Currency))
			}
		}
	}
	if err := p.checkDebtBalances(); err != nil {
		return err
	}
	// A repayment finds its debt by the person's name, so a debt cannot come back beside a newer one like it.
	for _, change := range p.Debts {
		debt := *change.After
		if change.Before == nil || !change.Before.Retired || debt.Retired {
			continue
		}
		if slices.ContainsFunc(models.Live(p.House.Debts), debt.IsTwinOf) {
			return models.Refuse("debt_retaken", models.TextArg(debt.Person))
		}
	}
	return nil
}

// checkDebtBalances refuses a plan that would leave more repaid than was lent, and says what is left of each debt.
func (p *Planner) checkDebtBalances() error {
	touchesDebt := func(c models.Change[models.Entry]) bool {
		return c.After.Debts() != nil || (c.Before != nil && c.Before.Debts() != nil)
	}
	if p.Partial || !slices.ContainsFunc(p.Entries, touchesDebt) {
		return nil
	}
	balances, err := p.Reader.Balances(models.DebtLedger)
	if err != nil {
		return fmt.Errorf("read the debts: %w", err)
	}
	moves := p.Totals(p.House.Payday)
	for _, debt := range p.House.Debts {
		move, touched := moves[models.TotalKey{Ledger: models.DebtLedger, Target: int64(debt.ID), Currency: debt.Currency}]
		if !touched {
			continue
		}
		owed := money.Amount{Minor: report.MinorOf(balances, debt.ID), Currency: debt.Currency}
		left := money.Amount{Minor: owed.Minor + move.AmountMinor, Currency: debt.Currency}
		if left.Minor != 0 && (left.Minor < 0) != debt.Borrowed {
			return p.refuseOverpaid(debt, owed)
		}
		if err := p.reopenUndoneDebt(debt); err != nil {
			return err
		}
		if p.House.Debt(debt.ID).Retired && left.Minor != 0 {
			p.Note("note.still_written_off", models.TextArg(debt.Person), models.AmountArg(left.Abs()))
		} else {
			p.Note(debtLeftKey(left), models.TextArg(debt.Person), models.AmountArg(left.Abs()))
		}
	}
	return nil
}

func (p *Planner) refuseOverpaid(debt models.Debt, owed money.Amount) error {
	repays := slices.ContainsFunc(p.Entries, func(c models.Change[models.Entry]) bool {
		return c.After.Debt == debt.ID && c.After.Kind == models.Repayment && !c.After.Void
	})
	if repays {
		return models.Refuse("overpaid", models.TextArg(debt.Person), models.AmountArg(owed.Abs()))
	}
	return models.Refuse("overpaid_after", models.TextArg(debt.Person))
}

// reopenUndoneDebt brings back, with a loan, the debt that was retired when that loan was undone.
// A debt that somebody wrote off stays written off, whatever happens to its entries.
func (p *Planner) reopenUndoneDebt(debt models.Debt) error {
	if !debt.Retired || p.plansDebt(debt.ID) {
		return nil
	}
	for _, change := range p.Entries {
		if !slices.Contains(change.After.Debts(), debt.ID) || change.Before == nil || !change.Before.Void {
			continue
		}
		undo, err := p.savedProposal(change.Before.Proposal)
		if err != nil {
			return err
		}
		if undo != nil && models.ChangeTo(undo.Plan.Debts, debt.ID) != nil {
			debt.Retired = false
			models.Put(&p.Debts, &p.House.Debts, debt)
			break
		}
	}
	return nil
}

// debtLeftKey is the message that says who will owe what is left of a debt.
func debtLeftKey(left money.Amount) string {
	switch {
	case left.Minor > 0:
		return "note.they_will_owe"
	case left.Minor < 0:
		return "note.you_will_owe"
	}
	return "note.debt_left"
}
