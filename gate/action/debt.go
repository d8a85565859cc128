package action

import (
	"slices"

	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
)

// DebtDetails is what anyone, a model included, may change about a debt. An empty field changes nothing.
type DebtDetails struct {
	Person string     `json:"person,omitempty"`
	Due    models.Day `json:"due,omitempty"`
	// NoDue takes the due date off.
	NoDue bool `json:"no_due,omitempty"`
	// WriteOff retires the debt. Whatever is open stops counting, and is neither spending nor income.
	WriteOff bool `json:"write_off,omitempty"`
}

// Debt proposes a change to a debt with an outsider. Loans and repayments are entries: see Add.
type Debt struct {
	ID models.DebtID `json:"id"`
	// Version is the one that was read. Zero means the current one, which is then pinned.
	Version int `json:"version"`
	DebtDetails
	// WrittenOff pins the sum that the card showed, since a payment does not change the debt's version.
	WrittenOff *money.Amount `json:"written_off,omitempty"`
}

// Plan implements Action.
func (a *Debt) Plan(p *plan.Planner) (err error) {
	if err := p.Require(models.Adult); err != nil {
		return err
	}
	debt := p.House.Debt(a.ID)
	switch {
	case debt.ID == 0:
		return models.Refuse("unknown_debt")
	case debt.Retired || a.Version != 0 && a.Version != debt.Version:
		return models.Refuse("record_changed_since")
	}
	a.Version = debt.Version
	if a.Person != "" {
		if debt.Person, err = debtorName(p, debt, a.Person); err != nil {
			return err
		}
	}
	if a.NoDue {
		debt.Due = ""
	} else if a.Due != "" {
		if err := plan.CheckDay(a.Due); err != nil {
			return err
		}
		debt.Due = a.Due
	}
	debt.Retired = a.WriteOff
	if a.WriteOff {
		if err := a.planWriteOff(p, debt); err != nil {
			return err
		}
	}
	models.Put(&p.Debts, &p.House.Debts, debt)
	return nil
}

func (a *Debt) planWriteOff(p *plan.Planner, debt models.Debt) error {
	open, err := p.Balance(models.DebtLedger, int64(debt.ID), debt.Currency)
	if err != nil {
		return err
	}
	open = open.Abs()
	if a.WrittenOff != nil && *a.WrittenOff != open {
		return models.Refuse("record_changed_since")
	}
	a.WrittenOff = &open
	if open.Minor != 0 {
		p.Note("note.written_off", models.AmountArg(open))
	}
	return nil
}

// debtorName refuses a name by which a repayment could not find this debt.
func debtorName(p *plan.Planner, debt models.Debt, text string) (name string, err error) {
	if debt.Person, err = plan.CleanName(text); err != nil {
		return "", err
	}
	if len(models.Exactly(p.House.Members, debt.Person)) > 0 || slices.ContainsFunc(models.Live(p.House.Debts), debt.IsTwinOf) {
		return "", models.Refuse("name_taken", models.TextArg(debt.Person))
	}
	return debt.Person, nil
}
