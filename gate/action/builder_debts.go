package action

import (
	"cmp"
	"slices"

	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

// setDebt finds the other side of a loan or a repayment: a member, or an outsider's debt.
func (b *builder) setDebt() error {
	it, e := b.item, b.entry
	if e.Kind != models.Loan && e.Kind != models.Repayment || b.old != nil {
		return nil
	}
	if it.Person == "" && it.DebtID == 0 {
		return models.Refuse("needs_person")
	}
	if members := models.Exactly(b.House.Members, it.Person); len(members) > 0 && it.DebtID == 0 {
		return b.settleWith(members[0])
	}
	if e.Kind == models.Loan {
		return b.require(models.Adult)
	}

	balances, err := b.Reader.Balances(models.DebtLedger)
	if err != nil {
		return err
	}
	open := slices.DeleteFunc(models.Live(b.House.Debts), func(d models.Debt) bool {
		return d.Borrowed == b.incoming || report.MinorOf(balances, d.ID) == 0 || it.DebtID != 0 && d.ID != it.DebtID
	})
	if it.DebtID == 0 {
		open = models.Matching(open, it.Person)
	}
	if same := slices.DeleteFunc(slices.Clone(open), func(d models.Debt) bool { return d.Currency != it.Currency }); len(same) > 0 {
		open = same
	}
	switch len(open) {
	case 0:
		return models.Refuse("no_debt", models.TextFact(cmp.Or(it.Person, b.House.Debt(it.DebtID).Person)))
	case 1:
		e.Debt, e.Paid.Currency = open[0].ID, open[0].Currency
	default:
		var options []models.Option
		for _, debt := range open {
			options = append(options, b.choice(models.TextFact(debt.Person+" · "+string(debt.Currency)), fieldDebt, formatID(debt.ID)))
		}
		b.ask(models.NewNote("ask.debt"), options...)
	}
	return nil
}

// settleWith makes a payment between members: a cost that is all the receiver's
// share. It stays in one account unless the other member has their own.
func (b *builder) settleWith(other models.Member) error {
	e := b.entry
	if other.ID == b.Actor.ID {
		return models.Refuse("pay_yourself")
	}
	payer, receiver, theirs := b.Actor.ID, other.ID, e.Account
	for _, account := range models.Live(b.House.Accounts) {
		if account.OwnerID == other.ID && account.Kind != models.Savings && (theirs == e.Account || account.ID == other.DefaultAccount) {
			theirs = account.ID
		}
	}
	if e.To = theirs; b.incoming {
		payer, receiver, e.Account, e.To, b.incoming = receiver, payer, e.To, e.Account, false
	}
	e.Kind, e.Payer, e.Shares = models.Repayment, payer, []models.Share{{Member: receiver, Minor: 1}}
	return nil
}

// openDebt ties a new loan to the debt that this person already has in its currency, or to a new one.
func (b *builder) openDebt() error {
	it, e := b.item, b.entry
	if e.Paid.Minor == 0 || e.Debt == 0 && e.Kind != models.Loan {
		return nil
	}
	debt := b.House.Debt(e.Debt)
	if e.Debt == 0 {
		person, err := cleanName(it.Person)
		if err != nil {
			return err
		}
		debt = models.Debt{Person: person, Borrowed: b.incoming, Currency: e.Paid.Currency, MemberID: b.Actor.ID}
		debt.Record = models.NewRecord[models.DebtID](b.House.Debts, person+string(debt.Currency))
		for _, known := range models.Exactly(models.Live(b.House.Debts), person) {
			if known.Borrowed == debt.Borrowed && known.Currency == debt.Currency {
				debt = known
			}
		}
		// The date of a loan that has been repaid is not the new loan's.
		if balances, err := b.Reader.Balances(models.DebtLedger); err != nil {
			return err
		} else if report.MinorOf(balances, debt.ID) == 0 && len(b.Debts) == 0 {
			debt.Due = ""
		}
	}
	if e.Debt = debt.ID; debt.Currency != e.Paid.Currency {
		return models.Refuse("debt_currency", models.TextFact(debt.Person), models.TextFact(debt.Currency))
	}
	if it.Due != "" {
		if err := knownDay(it.Due); err != nil {
			return err
		}
		debt.Due = it.Due
	}
	put(&b.Debts, &b.House.Debts, debt)
	return nil
}

// checkDebts refuses any plan that would leave more repaid than was lent.
func (s *Scene) checkDebts() error {
	if !slices.ContainsFunc(s.Entries, func(c models.Change[models.Entry]) bool { return c.After.Debt != 0 }) {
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
		if touched && left.Minor != 0 && (left.Minor < 0) != debt.Borrowed {
			return models.Refuse("overpaid", models.TextFact(debt.Person), models.AmountFact(owed.Abs()))
		}
		if touched {
			s.note("note.debt_left", models.TextFact(debt.Person), models.AmountFact(left.Abs()))
		}
	}
	return nil
}
