package models

import "tuppence/models/money"

// Budget limits a category's spending, from a month until that category's next budget.
type Budget struct {
	Record[int64]
	CategoryID CategoryID `json:"category"`
	Since      Month      `json:"since"`
	// LimitMinor is in the household's currency. Zero ends the budget.
	LimitMinor int64 `json:"limit"`
	// Carry passes each month's surplus or overspend to the next.
	Carry bool `json:"carry,omitempty"`
}

// Period is the unit in which a rule repeats.
type Period string

// The periods.
const (
	Daily   Period = "day"
	Weekly  Period = "week"
	Monthly Period = "month"
	Yearly  Period = "year"
)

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

// Debt is money lent to or borrowed from someone outside the household. What
// is still owed is the balance of its postings.
type Debt struct {
	Record[DebtID]
	Person   string         `json:"person"`
	Borrowed bool           `json:"borrowed,omitempty"`
	Currency money.Currency `json:"currency"`
	MemberID MemberID       `json:"member"`
	Due      Day            `json:"due,omitempty"`
}

// Goal is a sum to save. Its progress is an account's balance or, with no account, SavedMinor.
type Goal struct {
	Record[GoalID]
	Name        string         `json:"name"`
	TargetMinor int64          `json:"target"`
	Currency    money.Currency `json:"currency"`
	Deadline    Day            `json:"deadline,omitempty"`
	AccountID   AccountID      `json:"account,omitempty"`
	SavedMinor  int64          `json:"saved,omitempty"`
}

// Trip gives a member's entries a currency and a tag for some days.
type Trip struct {
	Record[int64]
	MemberID MemberID       `json:"member"`
	Currency money.Currency `json:"currency"`
	TagID    TagID          `json:"tag"`
	Starts   Day            `json:"starts"`
	Ends     Day            `json:"ends"`
}

// Label is what people call the rule.
func (r Rule) Label() string { return r.Description }

// Label is what people call the debt.
func (d Debt) Label() string { return d.Person }

// Label is the record's name.
func (g Goal) Label() string { return g.Name }

// NextTrip gives the trip that a member is on or, failing that, their next one, or nil.
func (h *Household) NextTrip(member MemberID, today Day) (next *Trip) {
	for i, trip := range h.Trips {
		if trip.MemberID == member && !trip.Retired && trip.Ends >= today && (next == nil || trip.Starts < next.Starts) {
			next = &h.Trips[i]
		}
	}
	return next
}
