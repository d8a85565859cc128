package models

import "tuppence/models/money"

// Kind is what an entry records.
type Kind string

// The kinds of entry.
const (
	Expense    Kind = "expense"
	Income     Kind = "income"
	Refund     Kind = "refund"
	Transfer   Kind = "transfer"
	Loan       Kind = "loan"
	Repayment  Kind = "repayment"
	Adjustment Kind = "adjustment"
)

// Details is the part of an entry that anyone may fill in, a model included.
// An empty field was not given.
type Details struct {
	Amount      string         `json:"amount,omitempty"` // A plain positive decimal, such as "1234.5".
	Currency    money.Currency `json:"currency,omitempty"`
	Description string         `json:"description,omitempty"`
	Category    string         `json:"category,omitempty"` // A name; an unknown one is proposed as new.
	Account     string         `json:"account,omitempty"`  // A name; for a transfer, where the money leaves.
	Date        Day            `json:"date,omitempty"`
	Tags        []string       `json:"tags,omitempty"` // Without the "#".
}

// Draft is an entry as somebody described it, before the server resolves its
// names and converts its amount. As a correction, it holds only what changes.
type Draft struct {
	Details
	Kind Kind `json:"kind,omitempty"`
	// To names the account that a transfer reaches, or a child, for their own account.
	To string `json:"to,omitempty"`
	// Interest is the part of a payment to a loan that is interest, as a plain decimal. If empty, the loan's rate decides.
	Interest string `json:"interest,omitempty"`
	// Charged holds what a person or a bank says that it came to: "= 23.10".
	Charged []Stated `json:"charged,omitempty"`
	Private bool     `json:"private,omitempty"`
	// Person is the member or outsider on the other side of a loan or repayment.
	Person string `json:"person,omitempty"`
	// Incoming marks a loan or repayment that the speaker received.
	Incoming bool `json:"incoming,omitempty"`
	// SameDirection marks a correction that does not say which way a loan or repayment went, so it goes as the entry did.
	SameDirection bool `json:"same_direction,omitempty"`
	// Payer names the member who paid, or is Speaker.
	Payer string `json:"payer,omitempty"`
	// Due is when a loan should be repaid.
	Due Day `json:"due,omitempty"`
	// Split shares the cost among members.
	Split *Split `json:"split,omitempty"`
	// Parts divides one purchase among categories. One part may leave its amount empty, for the rest.
	Parts []Portion `json:"parts,omitempty"`
	// RefundOf is the number of the purchase that a refund returns.
	RefundOf Number `json:"refund_of,omitempty"`
	// Hint is a guess at the category: the name of one, never created.
	Hint      string    `json:"hint,omitempty"`
	Ambiguity Ambiguity `json:"doubt,omitzero"`
}

// Speaker stands for "me" where an empty name means that none was given. No name can be a line break.
const Speaker = "\n"

// Stated is a figure from a person or a bank. With no currency it is in the account's.
type Stated struct {
	Amount   string         `json:"amount"`
	Currency money.Currency `json:"currency,omitempty"`
}

// Split says who shares a cost. With no portions, the adults share it: by the standing split, or else evenly.
type Split struct {
	// Among lists everyone who shares, the speaker included. Either all have an
	// amount (one may leave it empty, for the rest) or none has.
	Among []Portion `json:"among,omitempty"`
	// Evenly sets the standing split aside.
	Evenly bool `json:"evenly,omitempty"`
}

// Portion is one member's or one category's part: an exact amount, or a weight.
type Portion struct {
	Name   string `json:"name,omitempty"` // In a split, empty means the speaker, and a name that is no member's a friend.
	Amount string `json:"amount,omitempty"`
	Weight int64  `json:"weight,omitempty"` // Zero counts as one.
}

// Ambiguity lists the readings of a field that the words leave open. The field
// itself stays empty, and the card asks.
type Ambiguity struct {
	Amounts    []string         `json:"amounts,omitempty"`
	Currencies []money.Currency `json:"currencies,omitempty"`
	Dates      []Day            `json:"dates,omitempty"`
	// Movements leaves the accounts open. The draft's kind is then only the likeliest.
	Movements []Movement `json:"movements,omitempty"`
}

// Movement is one reading of which way an entry's money went. An empty account is the usual one.
type Movement struct {
	Kind    Kind   `json:"kind"`
	Account string `json:"account,omitempty"`
	To      string `json:"to,omitempty"`
}

// Number is an entry's number within its household, as in "#214".
type Number int64
