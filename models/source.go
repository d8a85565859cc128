package models

import (
	"slices"

	"tuppence/models/money"
)

// SourceKind is a way in which the books hear of a payment. The names are stored.
type SourceKind string

// The kinds of source.
const (
	TypedSource   SourceKind = "typed"
	RuleSource    SourceKind = "rule"
	ReceiptSource SourceKind = "receipt"
	AlertSource   SourceKind = "alert"
	// AppSource is a row of another money app's export.
	AppSource SourceKind = "app"
	// PendingSource is a line that the bank has not booked yet, and StatementSource a booked one, from a file or a feed.
	PendingSource   SourceKind = "pending"
	StatementSource SourceKind = "statement"
)

// SourcesByAmount lists the kinds from the least to the most trusted for a payment's amount and account.
var SourcesByAmount = []SourceKind{RuleSource, TypedSource, ReceiptSource, AlertSource, AppSource, PendingSource, StatementSource}

// SourcesByWords lists the kinds from the least to the most trusted for a payment's words, date and category.
var SourcesByWords = []SourceKind{PendingSource, StatementSource, AlertSource, AppSource, ReceiptSource, RuleSource, TypedSource}

// FromPerson reports whether a member of the household chose the source's words and amount.
func (k SourceKind) FromPerson() bool { return k == TypedSource || k == RuleSource }

// KnowsAccount reports whether the source is one account's own record. The others only guess which account paid.
func (k SourceKind) KnowsAccount() bool { return k.FromBank() || k == AppSource }

// FromBank reports whether the source's text is a bank's.
func (k SourceKind) FromBank() bool {
	return k == AlertSource || k == PendingSource || k == StatementSource
}

// Source is what one source said of a payment.
type Source struct {
	Kind    SourceKind `json:"kind"`
	Account AccountID  `json:"account"`
	Day     Day        `json:"day"`
	// Amount is negative for money that left Account.
	Amount money.Amount `json:"amount"`
	// Text is the bank's. A person's words are never kept here, since they may be private.
	Text string `json:"text,omitempty"`
}

// AsSource is what the entry says, as a source of some kind.
func (e *Entry) AsSource(kind SourceKind) Source {
	source := Source{Kind: kind, Account: e.Account, Day: e.Day, Amount: e.Paid}
	if kind.FromBank() && !e.Private {
		source.Text = e.Description
	}
	return source
}

// AllSources lists the entry's sources. Most entries have one, which their own fields tell, and so store none.
func (e *Entry) AllSources() []Source {
	if len(e.Sources) > 0 {
		return e.Sources
	}
	var sources []Source
	switch {
	case e.Rule != 0:
		sources = append(sources, e.AsSource(RuleSource))
	case len(e.Bank) == 0 || e.Private:
		sources = append(sources, e.AsSource(TypedSource))
	}
	for _, line := range e.Bank {
		source := e.AsSource(StatementSource)
		if line.App {
			source = e.AsSource(AppSource)
		}
		source.Account, source.Day, source.Amount = line.Account, line.Day, e.AmountIn(line.Account)
		sources = append(sources, source)
	}
	return sources
}

// AmountIn is what the entry adds to one of its accounts.
func (e *Entry) AmountIn(account AccountID) money.Amount {
	if account == e.To && account != e.Account {
		return e.Received
	}
	return e.Charged
}

// BestSource gives the last of some sources in an order of trust, and its place in that order.
func BestSource(sources []Source, order []SourceKind) (best Source, rank int) {
	rank = -1
	for _, source := range sources {
		if place := slices.Index(order, source.Kind); place > rank {
			best, rank = source, place
		}
	}
	return best, rank
}

// BankText is what a bank calls the payment, or "" if no bank has told of it.
func (e *Entry) BankText() (text string) {
	if len(e.Sources) == 0 {
		if e.Linked(e.Account, false) || e.Linked(e.To, false) {
			return e.Description
		}
		return ""
	}
	for _, source := range e.Sources {
		if source.Text != "" && (text == "" || source.Kind == StatementSource && source.Account == e.Account) {
			text = source.Text
		}
	}
	return text
}

// IsBareLine reports whether the entry is a purchase or an income as its bank told it, to which nobody has added words or shares.
func (e *Entry) IsBareLine() bool {
	onlyBanks := !slices.ContainsFunc(e.AllSources(), func(s Source) bool { return !s.Kind.FromBank() })
	isPlain := e.Kind.Categorised() && !e.Private && len(e.Shares)+len(e.Parts)+len(e.Tags) == 0
	return onlyBanks && isPlain && e.BankText() == e.Description
}

// PayeeName pairs a payee's key with the household's words for a payment, or with the account at a transfer's other end.
type PayeeName struct {
	Payee string `json:"payee"`
	Name  string `json:"name"`
}

// Taught counts the payments in which a payee and a name were the same, and those in which somebody said that they were not.
type Taught struct{ Same, Apart int64 }

// PayeeNames is what a household has taught about its payees.
type PayeeNames map[PayeeName]Taught

// WaitingLine is a bank's line that may be a payment already in the books. It is not counted until somebody says.
type WaitingLine struct {
	BankLine
	Amount money.Amount `json:"amount"`
	// Price is what was paid at the till, where the file gives that in another currency.
	Price   money.Amount `json:"price,omitzero"`
	Text    string       `json:"text,omitempty"`
	Type    string       `json:"type,omitempty"`
	Pending bool         `json:"pending,omitempty"`
	// Kind, Category and Tags are what it would be added with.
	Kind     Kind       `json:"kind"`
	Category CategoryID `json:"category,omitempty"`
	Tags     []TagID    `json:"tags,omitempty"`
	// Other and OtherAmount are the other side of a transfer, where the file names it.
	Other       AccountID    `json:"other,omitempty"`
	OtherAmount money.Amount `json:"other_amount,omitzero"`
	// Repeats is an entry whose own line, from an earlier file, this one may be in other words.
	Repeats Number `json:"repeats,omitempty"`
}
