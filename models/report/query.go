package report

import "tuppence/models"

// Query picks entries, and says how to order, group and compare them. Its zero fields pick everything.
// It is plain data, since proposals store it.
type Query struct {
	// Kinds picks entries of any of these kinds. With none, a list has every kind and a sum is of spending.
	Kinds []models.Kind `json:"kinds,omitempty"`
	Days  models.Days   `json:"days,omitzero"`
	// Categories picks entries in any of them, and Tags those that carry all of them.
	Categories []models.CategoryID `json:"categories,omitempty"`
	Tags       []models.TagID      `json:"tags,omitempty"`
	Member     models.MemberID     `json:"member,omitempty"`
	// Account picks what left or entered it.
	Account models.AccountID `json:"account,omitempty"`
	// Text picks entries in which each of its words starts a word of the description, a tag or a debtor's name.
	Text     string        `json:"text,omitempty"`
	Amount   AmountRange   `json:"amount,omitzero"`
	Debt     models.DebtID `json:"debt,omitempty"`
	RefundOf models.Number `json:"refund_of,omitempty"`

	Order   Order      `json:"order,omitempty"`
	By      Grouping   `json:"by,omitempty"`
	Compare Comparison `json:"compare,omitempty"`
	// Against is the other period of the comparison WithDays.
	Against models.Days `json:"against,omitzero"`
}

// SpendingKinds are the kinds that add up to spending.
func SpendingKinds() []models.Kind { return []models.Kind{models.Expense, models.Refund} }

// AmountRange bounds an entry's worth in the household's currency, without its sign. It includes both ends, and an end of zero is open.
type AmountRange struct {
	MinMinor int64 `json:"min,omitempty"`
	MaxMinor int64 `json:"max,omitempty"`
}

func (a AmountRange) holds(e *models.Entry) bool {
	// One exact figure may also be what was paid in another currency, as a list shows both.
	if a.MinMinor == a.MaxMinor && e.Paid.Abs().Minor == a.MinMinor && e.Paid.Currency.Digits() == e.Worth.Currency.Digits() {
		return true
	}
	size := e.Worth.Abs().Minor
	return size >= a.MinMinor && (a.MaxMinor == 0 || size <= a.MaxMinor)
}

// Order is the order of a list.
type Order string

// The orders.
const (
	Latest   Order = ""
	Earliest Order = "earliest"
	Largest  Order = "largest"
	Smallest Order = "smallest"
)

// Comparison names the period that a sum is set beside.
type Comparison string

// The comparisons.
const (
	WithPrevious Comparison = "previous"
	WithLastYear Comparison = "last_year"
	WithDays     Comparison = "days"
)

// Span is the query's days, or all days if it names none.
func (q Query) Span() models.Days {
	if q.Days == (models.Days{}) {
		return models.AllDays
	}
	return q.Days
}

// PicksAll reports whether the query leaves out no entry.
func (q Query) PicksAll() bool { return q.Span() == models.AllDays && !q.Narrowed() }

// Narrowed reports whether the query picks by anything but dates.
func (q Query) Narrowed() bool {
	return len(q.Kinds) > 0 || len(q.Categories) > 0 || len(q.Tags) > 0 || q.Member != 0 || q.Account != 0 ||
		q.Text != "" || q.Amount != AmountRange{} || q.Debt != 0 || q.RefundOf != 0
}
