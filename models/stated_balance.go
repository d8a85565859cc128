package models

import (
	"math"
	"slices"

	"tuppence/models/money"
)

// An adjustment stands for a stated balance: it is whatever makes the account's earlier entries add up
// to that balance. So when those entries change, the adjustment changes by the opposite amount.

// DayPoint is the point of its day at which a balance was stated.
type DayPoint string

// The points of a day.
const (
	// WhenSaved includes the day's entries that were saved before the adjustment, and none that came after.
	WhenSaved  DayPoint = ""
	StartOfDay DayPoint = "start"
	EndOfDay   DayPoint = "end"
)

// IncludedIn reports whether the balance that an adjustment states includes this entry.
// A balance is the bank's, so the day on which the bank booked the entry outranks the date that a person gave it.
func (e *Entry) IncludedIn(adjustment *Entry) bool {
	day := e.BalanceDay(adjustment.Account)
	savedEarlier := e.SavingOrder() < adjustment.SavingOrder()
	switch {
	case day != adjustment.Day:
		return day < adjustment.Day
	case e.Kind == Adjustment:
		return savedEarlier
	case adjustment.AsOf == WhenSaved:
		return savedEarlier || e.InDayBalance || e.Day < day
	}
	return adjustment.AsOf == EndOfDay
}

// BalanceDay is the day from which an account's stated balances include the entry.
func (e *Entry) BalanceDay(account AccountID) Day {
	if e.Kind == Adjustment {
		return e.Day
	}
	return e.BookedDay(account)
}

// SavingOrder puts an entry that is only planned after all that are saved.
func (e *Entry) SavingOrder() Number {
	if e.Number == 0 {
		return math.MaxInt64
	}
	return e.Number
}

// Rebalance moves a saved adjustment so that its stated balance still holds. It is a difference and names
// no version, so that two open cards for the same account can be confirmed in either order.
type Rebalance struct {
	Number  Number    `json:"number"`
	Account AccountID `json:"account"`
	Day     Day       `json:"day"`
	// By is in the account's currency, and WorthMinor in the household's.
	By         money.Amount `json:"by"`
	WorthMinor int64        `json:"worth"`
}

// Apply gives the adjustment with its amounts moved. It keeps a frozen rate, and needs no new one.
func (r Rebalance) Apply(e Entry) (Entry, error) {
	e.Charged.Minor += r.By.Minor
	e.Worth.Minor += r.WorthMinor
	if e.Charged.Abs().Minor > money.MaxMinor || e.Worth.Abs().Minor > money.MaxMinor {
		return e, money.ErrTooLarge
	}
	e.Paid = e.Charged
	e.Rates = slices.DeleteFunc(slices.Clone(e.Rates), func(rate Rate) bool {
		return rate.From != e.Charged.Currency || rate.To != e.Worth.Currency
	})
	var err error
	switch {
	case e.Worth.Currency == e.Charged.Currency:
		e.Worth = e.Charged
	case len(e.Rates) > 0:
		e.Worth, err = e.Rates[0].Convert(e.Charged)
	case e.Charged.Minor == 0 || (e.Charged.Minor < 0) != (e.Worth.Minor < 0):
		// Entries at different rates can leave a remainder of worth that has no amount behind it.
		e.Worth.Minor = 0
	}
	return e, err
}

// WithAmountsOf gives the entry with another's amounts and rates.
func (e Entry) WithAmountsOf(other *Entry) *Entry {
	e.Paid, e.Charged, e.Worth, e.Rates = other.Paid, other.Charged, other.Worth, other.Rates
	return &e
}
