package report

import (
	"fmt"
	"slices"

	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/store"
)

// Forecast is the household's spending money today, and what is known to change it. Package forecast reads it.
type Forecast struct {
	// Days runs from today to the last day that was looked at.
	Days models.Days
	// Accounts are the spending accounts and the cards, as they stand today.
	Accounts []SpendingAccount
	// StartMinor is what Accounts are worth together, in the household's currency.
	StartMinor int64
	// Bills go by day, and within a day income comes first. One dated before today is still unpaid.
	Bills []Bill
	// Overdrafts holds the first bill that would overdraw each account, the soonest first.
	Overdrafts []Overdraft
	Rates      []models.Rate
}

// SpendingAccount is an account that everyday money is spent from.
type SpendingAccount struct {
	AccountBalance
	IsCard bool
	// Worth is in the household's currency, and has no currency where there is no rate.
	Worth money.Amount
}

// Bill is one date of a recurring entry, or a saved entry that is dated after today. It may be income or a transfer.
type Bill struct {
	Day  models.Day
	Kind models.Kind
	// Rule is zero for a saved entry.
	Rule models.RuleID
	// Description is empty for a private entry.
	Description string
	Account, To models.AccountID
	Category    models.CategoryID
	// Amount has no sign. A variable bill is Estimated at what it was last time, and is zero until there was one.
	Amount    money.Amount
	Estimated bool
	// PaidBy is the entry that has paid it already, if one has. It then changes no balance.
	PaidBy models.Number
	// Uncounted marks a bill that would change the spending money, but has no amount or no rate.
	Uncounted bool
	// EffectMinor is what it adds to the spending money, and BalanceMinor is the spending money after it.
	EffectMinor, BalanceMinor int64
}

// Overdraft is a bill that would take an account below zero.
type Overdraft struct {
	Account models.AccountID
	Bill    Bill
	// Balance is what the account would hold after it.
	Balance money.Amount
}

// EndMinor is the spending money after the last bill.
func (f Forecast) EndMinor() int64 {
	if len(f.Bills) == 0 {
		return f.StartMinor
	}
	return f.Bills[len(f.Bills)-1].BalanceMinor
}

// Left is what is safe to spend until the next pay. Its sums are in the household's currency.
type Left struct {
	// Pay is the next pay. If no recurring entry brings one, it has only a Day, which starts the household's next month.
	Pay Bill
	// Days counts from today to the day before the pay.
	Days     int64
	Accounts []SpendingAccount
	// Bills are those that take spending money before the pay, and those that would but are paid or uncounted.
	Bills []Bill
	Rates []models.Rate
	// TotalMinor is the sum of the other three. CardsMinor is negative while the cards owe, and BillsMinor never positive.
	AccountsMinor, CardsMinor, BillsMinor, TotalMinor int64
}

// PerDayMinor is rounded down, so that spending it every day never overspends.
func (l Left) PerDayMinor() int64 { return max(l.TotalMinor, 0) / l.Days }

// LeftUntil works out what is safe to spend before a pay that comes after today. Money that has yet to come in is not counted.
func (f Forecast) LeftUntil(pay Bill) Left {
	l := Left{Pay: pay, Days: int64(pay.Day.Since(f.Days.From)), Accounts: f.Accounts, Rates: f.Rates}
	for _, account := range f.Accounts {
		if account.IsCard {
			l.CardsMinor += account.Worth.Minor
		} else {
			l.AccountsMinor += account.Worth.Minor
		}
	}
	for _, bill := range f.Bills {
		isLeftOut := bill.PaidBy != 0 || bill.Uncounted
		takes := bill.EffectMinor < 0 || isLeftOut && bill.Kind != models.Income && f.Spends(bill.Account)
		if bill.Day < pay.Day && takes {
			l.Bills = append(l.Bills, bill)
			l.BillsMinor += bill.EffectMinor
		}
	}
	l.TotalMinor = l.AccountsMinor + l.CardsMinor + l.BillsMinor
	return l
}

// Spends reports whether an account is one of the forecast's.
func (f Forecast) Spends(id models.AccountID) bool {
	return slices.ContainsFunc(f.Accounts, func(a SpendingAccount) bool { return a.ID == id })
}

// OpenOccurrences lists the proposals for recurring entries that fell due and still wait for a tap.
func (r Reader) OpenOccurrences() (open []*models.Proposal, err error) {
	ids, err := store.Column[models.ProposalID](r.conn, `SELECT id FROM `+r.openProposals()+`
		WHERE household_id = ? AND state = 'open' AND action = 'occurrence' ORDER BY created_at, id`, r.id)
	if err != nil {
		return nil, fmt.Errorf("list the recurring entries that wait: %w", err)
	}
	for _, id := range ids {
		p, err := r.Proposal(id)
		if err != nil {
			return nil, err
		}
		if p != nil {
			open = append(open, p)
		}
	}
	return open, nil
}
