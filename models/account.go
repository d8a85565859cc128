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
	// LoanAccount is a mortgage or the like. Its balance is negative while anything is owed.
	LoanAccount AccountKind = "loan"
	// Investment and Property are holdings, whose worth is stated from time to time.
	Investment AccountKind = "investment"
	Property   AccountKind = "property"
)

// AccountKinds lists them all.
var AccountKinds = []AccountKind{Bank, Cash, Card, Savings, LoanAccount, Investment, Property}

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
	// YearlyRate is a loan's rate of interest, and CategoryID the category that the interest is spent in.
	YearlyRate InterestRate `json:"yearly_rate,omitempty"`
	CategoryID CategoryID   `json:"category,omitempty"`
}

// IsLoanOrHolding reports whether the account counts towards net worth but holds no money to spend.
func (a Account) IsLoanOrHolding() bool { return a.Kind == LoanAccount || a.IsHolding() }

// IsHolding reports whether the account is an investment or a property.
func (a Account) IsHolding() bool { return a.Kind == Investment || a.Kind == Property }

// IsSpending reports whether everyday costs are paid from the account: it is a bank account, cash or a card.
func (a Account) IsSpending() bool { return a.Kind != Savings && !a.IsLoanOrHolding() }

// Label is the record's name.
func (a Account) Label() string { return a.Name }

// AccountsFor lists the live accounts that a member may name. A child is not shown other people's, and a guest only their own.
func (h *Household) AccountsFor(member Member) []Account {
	return slices.DeleteFunc(Live(h.Accounts), func(a Account) bool {
		if member.Role == Guest {
			return a.OwnerID != member.ID
		}
		return member.Role == Child && a.OwnerID != 0 && a.OwnerID != member.ID
	})
}

// AccountsKnownTo lists the accounts that a member may ask about. An adult may also ask about one that is closed.
func (h *Household) AccountsKnownTo(member Member) []Account {
	if member.Role.SeesOnlyOwn() {
		return h.AccountsFor(member)
	}
	return h.Accounts
}

// IsGuests reports whether an account is a guest's own, and so holds none of the household's money.
func (h *Household) IsGuests(account AccountID) bool {
	owner := h.Account(account).OwnerID
	return owner != 0 && h.Member(owner).Role == Guest
}

// CurrencyOf is an account's currency or, until one is chosen, the household's.
func (h *Household) CurrencyOf(account AccountID) money.Currency {
	return cmp.Or(h.Account(account).Currency, h.Currency)
}
