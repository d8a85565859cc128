package models

import (
	"sort"
	"time"

	"tuppence/models/money"
)

// Period is the unit in which a rule repeats.
type Period string

// The periods.
const (
	Daily   Period = "day"
	Weekly  Period = "week"
	Monthly Period = "month"
	// MonthEnd is monthly, on the last day of each month.
	MonthEnd Period = "month_end"
	Yearly   Period = "year"
)

// Periods lists them all.
var Periods = []Period{Daily, Weekly, Monthly, MonthEnd, Yearly}

// Rule is a recurring entry. With no amount it is a variable bill, which asks each time.
type Rule struct {
	Record[RuleID]
	MemberID    MemberID       `json:"member"`
	Kind        Kind           `json:"kind"`
	Description string         `json:"description"`
	AmountMinor int64          `json:"amount,omitempty"`
	Currency    money.Currency `json:"currency"`
	AccountID   AccountID      `json:"account"`
	ToAccountID AccountID      `json:"to,omitempty"`
	CategoryID  CategoryID     `json:"category,omitempty"`
	Period      Period         `json:"period"`
	Every       int            `json:"every"`
	Starts      Day            `json:"starts"`
	Ends        Day            `json:"ends,omitempty"`
	// Covered is the last day that the rule's own card accounted for; the schedule takes over after it.
	Covered Day `json:"covered,omitempty"`
}

// Label is what people call the rule.
func (r Rule) Label() string { return r.Description }

// Amount is what each occurrence is for. It is zero for a variable bill.
func (r Rule) Amount() money.Amount { return money.Amount{Minor: r.AmountMinor, Currency: r.Currency} }

// occurrence counts from the first date each time, so that the 31st returns after a short month.
func (r Rule) occurrence(first time.Time, n int) time.Time {
	steps := n * r.Every
	switch r.Period {
	case Daily:
		return first.AddDate(0, 0, steps)
	case Weekly:
		return first.AddDate(0, 0, 7*steps)
	case Yearly:
		steps *= 12
	}
	monthEnd := time.Date(first.Year(), first.Month()+time.Month(steps)+1, 0, 0, 0, 0, 0, time.UTC)
	if r.Period == MonthEnd {
		return monthEnd
	}
	return monthEnd.AddDate(0, 0, min(first.Day()-monthEnd.Day(), 0))
}

// Due lists the rule's first dates within some days, up to limit.
func (r Rule) Due(days Days, limit int) (due []Day) {
	if r.Ends != "" {
		days.To = min(days.To, r.Ends)
	}
	first, from, to := r.Starts.Time(), days.From.Time(), days.To.Time()
	n := sort.Search(max(days.From.Since(r.Starts), 0), func(n int) bool { return !r.occurrence(first, n).Before(from) })
	for ; len(due) < limit && !r.occurrence(first, n).After(to); n++ {
		due = append(due, DayOf(r.occurrence(first, n)))
	}
	return due
}

// Next is the rule's first date after a day, or "" if it has ended by then.
func (r Rule) Next(after Day) Day {
	return append(r.Due(Days{after.Add(1), LastDay}, 1), "")[0]
}
