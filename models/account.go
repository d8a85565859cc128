package models

import (
	"cmp"
	"slices"

	"tuppence/models/money"
)

// AccountKind says what an account is for.
type AccountKind string

// The kinds of account.
const (
	Bank    AccountKind = "bank"
	Cash    AccountKind = "cash"
	Card    AccountKind = "card"
	Savings AccountKind = "savings"
)

// AccountKinds lists them all.
var AccountKinds = []AccountKind{Bank, Cash, Card, Savings}

// Account is a place where money is kept. It is one member's own, or joint, or
// neither: then whoever enters a cost is taken to have paid it.
type Account struct {
	Record[AccountID]
	Name     string         `json:"name"`
	Kind     AccountKind    `json:"kind"`
	Currency money.Currency `json:"currency"`
	OwnerID  MemberID       `json:"owner,omitempty"`
	Joint    bool           `json:"joint,omitempty"`
	// FileAnswers remembers, as JSON, what the account's bank files could not tell.
	FileAnswers string `json:"file_answers,omitempty"`
	// ReconciledTo is the last day on which the books agreed with the bank.
	ReconciledTo Day `json:"reconciled_to,omitempty"`
}

// Label is the record's name.
func (a Account) Label() string { return a.Name }

// AccountsFor lists the live accounts that a member may name. A child is not shown other people's.
func (h *Household) AccountsFor(member Member) []Account {
	return slices.DeleteFunc(Live(h.Accounts), func(a Account) bool {
		return member.Role == Child && a.OwnerID != 0 && a.OwnerID != member.ID
	})
}

// CurrencyOf is an account's currency or, until one is chosen, the household's.
func (h *Household) CurrencyOf(account AccountID) money.Currency {
	return cmp.Or(h.Account(account).Currency, h.Currency)
}
