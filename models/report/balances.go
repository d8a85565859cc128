package report

import (
	"slices"

	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/store"
)

// Balance is what one account, member or debt holds in one currency.
type Balance struct {
	Target int64
	Amount money.Amount
}

// Balances reads a ledger of balances. A child sees only what is their own.
func (r Reader) Balances(ledger models.Ledger) ([]Balance, error) {
	all, err := store.All(r.conn, `SELECT target, amount, currency FROM totals
		WHERE household_id = ? AND ledger = ? AND month = '' ORDER BY target, currency`,
		store.Args{r.id, ledger}, func(b *Balance) store.Args { return store.Args{&b.Target, &b.Amount.Minor, &b.Amount.Currency} })
	return slices.DeleteFunc(all, func(b Balance) bool {
		owner := models.MemberID(b.Target)
		switch ledger {
		case models.AccountLedger:
			owner = r.House.Account(models.AccountID(b.Target)).OwnerID
		case models.DebtLedger:
			owner = r.House.Debt(models.DebtID(b.Target)).MemberID
		}
		return !r.audience.sees(owner)
	}), err
}

// MinorOf picks one target's balance out of a ledger whose targets each have one currency.
func MinorOf[ID ~int64](balances []Balance, target ID) int64 {
	for _, b := range balances {
		if b.Target == int64(target) {
			return b.Amount.Minor
		}
	}
	return 0
}

// AccountBalance is an account and what is in it.
type AccountBalance struct {
	models.Account
	Balance money.Amount
}

// Accounts lists the accounts that are in use or still hold money. A guest's account is not the household's, and only they are shown it.
func (r Reader) Accounts() ([]AccountBalance, error) {
	balances, err := r.Balances(models.AccountLedger)
	var accounts []AccountBalance
	for _, account := range r.House.Accounts {
		minor := MinorOf(balances, account.ID)
		hidden := !r.audience.sees(account.OwnerID) || r.House.IsGuests(account.ID) && r.audience.only() == 0
		if !hidden && (!account.Retired || minor != 0) {
			accounts = append(accounts, AccountBalance{account, money.Amount{Minor: minor, Currency: account.Currency}})
		}
	}
	return accounts, err
}

// Postings counts the live postings to a target, in any month.
func (r Reader) Postings(ledger models.Ledger, target int64) (count int64, err error) {
	_, err = r.conn.One(`SELECT CAST(coalesce(sum(postings), 0) AS BIGINT) FROM totals WHERE household_id = ? AND ledger = ? AND target = ?`,
		store.Args{r.id, ledger, target}, &count)
	return count, err
}
