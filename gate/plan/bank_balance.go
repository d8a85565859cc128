package plan

import (
	"slices"

	"tuppence/models"
	"tuppence/models/money"
)

// MaxBookingDelay is how many days a bank may take to book a payment.
const MaxBookingDelay = 10

// BankComparison sets a bank's balance beside the books as a plan would leave them.
type BankComparison struct {
	Day         models.Day
	Bank, Books money.Amount
	// WaitingMinor adds up the bank's lines that wait for an answer, which the books do not count.
	WaitingMinor int64
	// Recent are the entries that the bank may still book, and Overdue those that it should have booked by now.
	Recent, Overdue []*models.Entry
	RecentMinor     int64
}

// Booked is the balance in the books without the entries that the bank may still book.
func (c BankComparison) Booked() money.Amount {
	return money.Amount{Minor: c.Books.Minor - c.RecentMinor, Currency: c.Books.Currency}
}

// Gap is what that balance lacks.
func (c BankComparison) Gap() money.Amount {
	return money.Amount{Minor: c.Bank.Minor - c.Booked().Minor, Currency: c.Bank.Currency}
}

// CompareWithBank compares an account with its bank's balance at the end of a day. It names the entries without a bank line from a day on.
func (p *Planner) CompareWithBank(account models.Account, bank money.Amount, day, from models.Day) (BankComparison, error) {
	c := BankComparison{Day: day, Bank: bank}
	var err error
	if c.Books, err = p.BookedBalance(account, day); err != nil {
		return c, err
	}
	unbooked, err := p.unbooked(account.ID, min(from, day.Add(-MaxBookingDelay)))
	if err != nil {
		return c, err
	}
	stated, err := p.lastStated(account.ID, day)
	if err != nil {
		return c, err
	}
	for _, e := range unbooked {
		switch {
		case e.Day > day:
		case stated != nil && e.IncludedIn(stated):
			// That balance already allows for it.
		case e.Day >= day.Add(-MaxBookingDelay):
			c.Recent, c.RecentMinor = append(c.Recent, e), c.RecentMinor+e.Moves(account.ID)
		case e.Day > account.ReconciledTo:
			c.Overdue = append(c.Overdue, e)
		}
	}
	waiting, err := p.Reader.WaitingLines(models.Days{From: models.FirstDay, To: day}, models.MaxBatch)
	for _, line := range slices.Concat(waiting, p.Waiting) {
		answered := slices.ContainsFunc(p.Answered, func(other models.WaitingLine) bool { return other.BankLine == line.BankLine })
		if line.Account == account.ID && line.Day <= day && !answered {
			c.WaitingMinor += line.Amount.Minor
		}
	}
	return c, err
}

// BookedBalance is an account's balance at the end of a day as the plan would leave it, with each entry counted from the day on which the bank booked it.
func (p *Planner) BookedBalance(account models.Account, day models.Day) (money.Amount, error) {
	saved, err := p.Reader.Reconcile(account, money.Amount{Currency: account.Currency}, day)
	if err != nil {
		return money.Amount{}, err
	}
	balance := saved.Books
	booked := func(e *models.Entry) int64 {
		if e == nil || e.Void || e.BookedDay(account.ID) > day {
			return 0
		}
		return e.Moves(account.ID)
	}
	for _, change := range slices.Concat(p.Entries, p.RedactedEntries) {
		balance.Minor += booked(change.After) - booked(change.Before)
	}
	// The plan's own rebalances are worked out only when it is finished, so a copy is asked for them.
	trial := *p
	trial.Rebalances, trial.stated = nil, nil
	if err := trial.keepStatedBalances(); err != nil {
		return money.Amount{}, err
	}
	for _, rebalance := range trial.Rebalances {
		if rebalance.Account == account.ID && rebalance.Day <= day {
			balance.Minor += rebalance.By.Minor
		}
	}
	return balance, nil
}

// unbooked lists the entries of an account, from a day on, that would still have no bank line after the plan.
func (p *Planner) unbooked(account models.AccountID, from models.Day) ([]*models.Entry, error) {
	entries, err := p.Reader.Unbooked(account, from)
	if err != nil {
		return nil, err
	}
	settled := map[models.Number]bool{}
	for _, change := range slices.Concat(p.Entries, p.RedactedEntries) {
		settled[change.After.Number] = !change.After.AwaitsBank(account)
	}
	return slices.DeleteFunc(entries, func(e *models.Entry) bool { return settled[e.Number] }), nil
}

// lastStated gives an account's latest stated balance up to a day, saved or planned, or nil.
func (p *Planner) lastStated(account models.AccountID, day models.Day) (last *models.Entry, err error) {
	saved, err := p.Reader.Adjustments(models.FirstDay)
	for _, e := range slices.Concat(saved, p.stated) {
		if e.Account == account && e.Day <= day {
			last = e
		}
	}
	return last, err
}

// HasStatedBalance reports whether anybody has ever stated an account's balance.
func (p *Planner) HasStatedBalance(account models.AccountID) (bool, error) {
	last, err := p.lastStated(account, models.LastDay)
	return last != nil, err
}
