package report

import (
	"tuppence/models"
	"tuppence/models/money"
)

// Reconciliation is an account's balance at the end of a day, by the bank and by the books.
type Reconciliation struct {
	Account     models.Account
	Day         models.Day
	Bank, Books money.Amount
	// Unknown holds the latest of the entries since the last reconciling that no bank line stands for.
	// UnknownCount and UnknownMinor cover them all.
	Unknown      []*models.Entry
	UnknownCount int64
	UnknownMinor int64
}

// maxUnknown is as many entries as fit one message.
const maxUnknown = 15

// maxBookingDays is more than the bank's date and an entry's can differ when they are linked.
const maxBookingDays = 14

// Difference is what the books lack.
func (c Reconciliation) Difference() money.Amount {
	return money.Amount{Minor: c.Bank.Minor - c.Books.Minor, Currency: c.Bank.Currency}
}

// Reconcile compares an account with its bank. An entry counts from the day on which the bank booked it, where that is known.
func (r Reader) Reconcile(account models.Account, bank money.Amount, day models.Day) (Reconciliation, error) {
	c := Reconciliation{Account: account, Day: day, Bank: bank}
	balances, err := r.Balances(models.AccountLedger)
	if err != nil {
		return c, err
	}
	c.Books = money.Amount{Minor: MinorOf(balances, account.ID), Currency: account.Currency}
	days := models.Days{From: min(account.ReconciledTo, day.Add(-maxBookingDays)), To: models.LastDay}
	whole := r.withoutMask() // A mask would hide the bank's lines.
	err = whole.EachMatching(Query{Days: days, Account: account.ID}, func(e *models.Entry) error {
		moves := e.Moves(account.ID)
		switch {
		case e.BookedDay(account.ID) > day:
			c.Books.Minor -= moves
		case e.Day > account.ReconciledTo && e.AwaitsBank(account.ID) && r.show(e):
			c.UnknownCount, c.UnknownMinor = c.UnknownCount+1, c.UnknownMinor+moves
			c.Unknown = append(c.Unknown[max(0, len(c.Unknown)+1-maxUnknown):], e)
		}
		return nil
	})
	return c, err
}
