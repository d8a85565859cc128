package models

import "tuppence/models/money"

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

// Label is what people call the debt.
func (d Debt) Label() string { return d.Person }

// IsTwinOf reports whether another debt is with the same person, in the same direction and currency.
func (d Debt) IsTwinOf(other Debt) bool {
	return d.ID != other.ID && d.Borrowed == other.Borrowed && d.Currency == other.Currency && Fold(d.Person) == Fold(other.Person)
}

// Sharer is the name of the member or friend whom a share belongs to.
func (h *Household) Sharer(share Share) string {
	if share.IsFriends() {
		return h.Debt(share.Debt).Person
	}
	return h.Member(share.Member).Name
}
