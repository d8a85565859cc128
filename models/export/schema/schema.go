// Package schema describes Tuppence's own CSV and xlsx files, for the export that
// writes them and the import that reads them back. Files in this form exist, so its names never change.
package schema

import (
	"strings"

	"tuppence/models"
	"tuppence/models/money"
)

// Header is the first row.
const Header = "id,number,version,date,kind,description,category,account,member,tags,private,amount,currency," +
	"base_amount,base_currency,rate,rate_date,account_amount,account_currency,account_kind,to_account,to_amount,to_currency,to_kind,details"

// MaskedCategory is the category that an export gives a private entry.
const MaskedCategory = "Private"

// Details is the export's last column, in JSON: what only some entries have.
type Details struct {
	Rates    []models.Rate `json:"rates,omitempty"`
	Parts    []Portion     `json:"parts,omitempty"`
	Payer    string        `json:"payer,omitempty"`
	Shares   []Portion     `json:"shares,omitempty"`
	Debt     *Debt         `json:"debt,omitempty"`
	RefundOf models.Number `json:"refund_of,omitempty"`
	Bank     []BankLine    `json:"bank,omitempty"`
	Sources  []Source      `json:"sources,omitempty"`
	// Interest is the spent part of a payment to a loan, and YearlyRate the rate of the loan that the entry touches.
	Interest   money.Amount        `json:"interest,omitzero"`
	YearlyRate models.InterestRate `json:"yearly_rate,omitempty"`
}

// Portion is a category's or a member's part, in minor units of the currency paid.
type Portion struct {
	Name  string `json:"name"`
	Minor int64  `json:"minor"`
	// Debt makes it the share of a friend outside the household.
	Debt *Debt `json:"debt,omitempty"`
}

// Debt is the outsider on the other side of a loan.
type Debt struct {
	Person   string     `json:"person"`
	Borrowed bool       `json:"borrowed,omitempty"`
	Due      models.Day `json:"due,omitempty"`
	// WrittenOff means that whatever is still open no longer counts.
	WrittenOff bool `json:"written_off,omitempty"`
}

// BankLine is a statement's line that an entry stands for, in its account or, with To, in the receiving one.
type BankLine struct {
	Day models.Day `json:"day"`
	Key int64      `json:"key"`
	To  bool       `json:"to,omitempty"`
	App bool       `json:"app,omitempty"`
}

// Source is what one source said of an entry, in its account or, with To, in the receiving one.
type Source struct {
	Kind   models.SourceKind `json:"kind"`
	To     bool              `json:"to,omitempty"`
	Day    models.Day        `json:"day"`
	Amount money.Amount      `json:"amount"`
	Text   string            `json:"text,omitempty"`
}

// RunsAsFormula reports whether a spreadsheet would run the text, once any apostrophes before it are gone.
// An export puts one more apostrophe before such text, and reading takes one off.
func RunsAsFormula(text string) bool {
	text = strings.TrimLeft(text, "'")
	return text != "" && strings.IndexByte("=+-@\t\r", text[0]) >= 0
}
