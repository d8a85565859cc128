package models

import "tuppence/models/money"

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

// Category is a heading for spending or income.
type Category struct {
	Record[CategoryID]
	Name string `json:"name"`
	// Builtin ties an everyday category to the built-in vocabulary, whatever it is renamed to.
	Builtin    string     `json:"builtin,omitempty"`
	MergedInto CategoryID `json:"merged_into,omitempty"`
}

// OtherCategory is the everyday category for what fits no other.
const OtherCategory = "other"

// EverydayCategories are the built-in keys of a new household's categories.
var EverydayCategories = []string{
	"groceries", "eating_out", "transport", "housing", "utilities", "health", "shopping", "fun", "travel", "salary", OtherCategory,
}

// Tag marks entries across categories.
type Tag struct {
	Record[TagID]
	Name string `json:"name"`
	// Private marks a tag that only private entries have used, so that no list gives it away.
	Private bool `json:"private,omitempty"`
}

// Label is the record's name.
func (a Account) Label() string { return a.Name }

// Label is the record's name.
func (c Category) Label() string { return c.Name }

// Label is the record's name.
func (t Tag) Label() string { return t.Name }

// Label is the record's name.
func (m Member) Label() string { return m.Name }
