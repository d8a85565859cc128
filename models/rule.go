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
	// MonthWeekday is monthly, on a day such as the last Friday.
	MonthWeekday Period = "month_weekday"
	// TwiceMonthly is on two days of each month.
	TwiceMonthly Period = "twice_monthly"
	Yearly       Period = "year"
)

// LastWeek stands for the last of a month's Fridays, say, whether it has four or five.
const LastWeek = 5

// Periods lists them all.
var Periods = []Period{Daily, Weekly, Monthly, MonthEnd, MonthWeekday, TwiceMonthly, Yearly}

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
	// Week and Weekday (1 for Monday) are for MonthWeekday, and FirstDay and SecondDay for TwiceMonthly.
	Week      int `json:"week,omitempty"`
	Weekday   int `json:"weekday,omitempty"`
	FirstDay  int `json:"first_day,omitempty"`
	SecondDay int `json:"second_day,omitempty"`
	// LaterMinor takes the place of the amount from the day LaterFrom on: see On.
	LaterFrom  Day        `json:"later_from,omitempty"`
	LaterMinor int64      `json:"later_amount,omitempty"`
	Tags       NumberList `json:"tags,omitempty"`
	// Split shares the cost among Sharers by their Weights or, with none, as the adults usually share.
	Split   bool       `json:"split,omitempty"`
	Sharers NumberList `json:"sharers,omitempty"`
	Weights NumberList `json:"weights,omitempty"`
}

// Label is what people call the rule.
func (r Rule) Label() string { return r.Description }

// Amount is what each occurrence is for. It is zero for a variable bill.
func (r Rule) Amount() money.Amount { return money.Amount{Minor: r.AmountMinor, Currency: r.Currency} }

// occurrence counts from the first date each time, so that the 31st returns after a short month.
func (r Rule) occurrence(first time.Time, n int) time.Time {
	steps, day := n*r.Every, first.Day()
	switch r.Period {
	case TwiceMonthly:
		steps, day = n/2*r.Every, [2]int{r.FirstDay, r.SecondDay}[n%2]
	case Daily:
		return first.AddDate(0, 0, steps)
	case Weekly:
		return first.AddDate(0, 0, 7*steps)
	case Yearly:
		steps *= 12
	}
	monthEnd := time.Date(first.Year(), first.Month()+time.Month(steps)+1, 0, 0, 0, 0, 0, time.UTC)
	switch r.Period {
	case MonthEnd:
		return monthEnd
	case MonthWeekday:
		last := monthEnd.Day() - (int(monthEnd.Weekday())-r.Weekday+7)%7
		day = min((last-1)%7+1+7*(r.Week-1), last)
	}
	return monthEnd.AddDate(0, 0, min(day-monthEnd.Day(), 0))
}

// Due lists the rule's first dates within some days, up to limit.
func (r Rule) Due(days Days, limit int) (due []Day) {
	if r.Ends != "" {
		days.To = min(days.To, r.Ends)
	}
	days.From = max(days.From, r.Starts)
	first, from, to := r.Starts.Time(), days.From.Time(), days.To.Time()
	// The first month may have two dates before the rule starts.
	n := sort.Search(days.From.Since(r.Starts)+2, func(n int) bool { return !r.occurrence(first, n).Before(from) })
	for ; len(due) < limit && !r.occurrence(first, n).After(to); n++ {
		due = append(due, DayOf(r.occurrence(first, n)))
	}
	return due
}

// Next is the rule's first date after a day, or "" if it has ended by then.
func (r Rule) Next(after Day) Day {
	return append(r.Due(Days{after.Add(1), LastDay}, 1), "")[0]
}
