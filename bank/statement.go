// Package bank holds what banks and other money apps say, as plain lines. A
// Statement accounts for every row of a file as a line or a skipped row. What a
// file cannot tell is a Question, and a damaged file is a refusal.
//
// Each file format has a folder here, and package formats picks among them.
// None of them knows a particular bank, or the books.
package bank

import (
	"iter"

	"github.com/shopspring/decimal"

	"tuppence/models"
	"tuppence/models/money"
)

// Format is the kind of file that was read.
type Format string

// The formats. The last five may come as CSV or xlsx.
const (
	CSV           Format = "csv"
	XLSX          Format = "xlsx"
	OFX           Format = "ofx"
	QIF           Format = "qif"
	CAMT          Format = "camt"
	MT940         Format = "mt940"
	Firefly       Format = "firefly"
	Actual        Format = "actual"
	YNAB          Format = "ynab"
	EzBookkeeping Format = "ezbookkeeping"
	Tuppence      Format = "tuppence"
)

// Feed is the format of the lines that a bank feed gives.
const Feed Format = "feed"

// IsApp reports whether another money app wrote the file, and not a bank.
func (f Format) IsApp() bool { return f == Firefly || f == Actual || f == YNAB || f == EzBookkeeping }

// Statement is all that a file says.
type Statement struct {
	Format  Format
	Lines   []Line    // In the file's order.
	Skipped []Skipped // Every other row that is not blank or the header.
	// Closing holds the last balance stated for each account and currency.
	Closing []Balance
	// Verified means that the file's own balances agree with every line.
	Verified bool
	// Gap is the first line at which balances that otherwise add up do not, or zero.
	Gap int
	// Unrelated means that the file has a column of balances, but that none of them follows from the lines.
	// An export of search results is like that.
	Unrelated bool
	// Layout is the same for all files with these columns. Answers are remembered under it.
	Layout string
	// Pockets has an item for each line if the file keeps several balances, and is otherwise empty.
	Pockets []LinePocket
	// Export is set, in place of Lines, for Tuppence's own export.
	Export *Export
}

// Line is one movement of money. Its texts are each on one line, and empty when not stated.
type Line struct {
	Number      int            `json:"line"` // The line of the file, or row of the sheet, on which it starts.
	Day         models.Day     `json:"day"`
	Amount      Figure         `json:"amount"` // Negative for money out, and never zero.
	Currency    money.Currency `json:"currency,omitempty"`
	Description string         `json:"text,omitempty"`
	ID          string         `json:"id,omitempty"`       // The bank's or the app's own.
	Account     string         `json:"account,omitempty"`  // A name from an app; from a bank, usually a number.
	Category    string         `json:"category,omitempty"` // An app's category, or the bank's own guess at one.
	Tags        []string       `json:"tags,omitempty"`
	Original    *Sum           `json:"original,omitempty"` // What was paid in another currency, with Amount's sign.
	Transfer    *Transfer      `json:"transfer,omitempty"`
	// Payee is the other party alone, where the file gives it a field of its own. Description holds it too.
	Payee string `json:"payee,omitempty"`
	// Type is the bank's word for the kind of transaction, such as "CARD_PAYMENT" or "ATM".
	Type string `json:"type,omitempty"`
	// Pending means that the bank has not booked the line yet, so a later file may give it other words and another day.
	Pending bool `json:"pending,omitempty"`
	Opening bool `json:"opening,omitempty"` // The account's opening balance, and neither income nor spending.
	// Pocket names the account that the line goes to, if it belongs to a pocket. See Statement.PlacePockets.
	Pocket string `json:"pocket,omitempty"`
	// KeyParts is set if the line's key is not made from its own amount and description.
	KeyParts *KeyParts `json:"key_parts,omitempty"`
}

// KeyParts is what a line's key is made from, beside its day and ID. Keys are stored, so
// these stay as they are when a reader learns to give a better amount or description.
type KeyParts struct {
	Amount Figure `json:"amount"`
	Text   string `json:"text"`
}

// Keyed gives what the line's key is made from.
func (l *Line) Keyed() KeyParts {
	if l.KeyParts != nil {
		return *l.KeyParts
	}
	return KeyParts{l.Amount, l.Description}
}

// Sum is a figure and its currency, where the file states one.
type Sum struct {
	Amount   Figure         `json:"Amount"`
	Currency money.Currency `json:"Currency"`
}

// Transfer is the other side of a move between two of the household's accounts.
// Its amount has the opposite sign to the line's.
type Transfer struct {
	Account string `json:"Account"`
	Sum
}

// Balance is what an account held; a card's debt is negative. Day may be empty.
type Balance struct {
	Account string
	Day     models.Day
	Sum
}

// Skipped is a row that is not a line.
type Skipped struct {
	Number int `json:"Number"`
	Why    Why `json:"Why"`
}

// Why is the reason for skipping a row.
type Why string

// The reasons for skipping a row.
const (
	Note        Why = "note"         // A title, footer or repeated header.
	BalanceRow  Why = "balance"      // A balance or a total.
	Pending     Why = "pending"      // Not yet booked.
	Undated     Why = "undated"      // An amount with no date, above or below the dated rows.
	Declined    Why = "declined"     // Declined, cancelled or reverted.
	NoAmount    Why = "no_amount"    // Moves no money.
	OtherSide   Why = "other_side"   // The second row of a transfer, or a leg of a conversion.
	Unmoved     Why = "unmoved"      // The balance shows that no money moved.
	Hold        Why = "hold"         // Money that was set aside, or its release.
	Corrected   Why = "corrected"    // Replaced or withdrawn by a later row.
	SplitParent Why = "split_parent" // The total of parts that have their own lines.
)

// Figure is an exact signed amount in ten-thousandths, which suits every
// currency: many files leave the currency to the account.
type Figure int64

const (
	FigurePlaces = 4
	FigureUnit   = 10_000
)

// Decimal is the figure in major units.
func (f Figure) Decimal() decimal.Decimal { return decimal.New(int64(f), -FigurePlaces) }

// In gives the figure a currency, and fails as money.Exact does rather than round.
// It stays in integers, since a decimal for each line slows a large import.
func (f Figure) In(c money.Currency) (money.Amount, error) {
	minor := int64(f)
	for range FigurePlaces - c.Digits() {
		if minor%10 != 0 {
			return money.Amount{}, money.ErrTooPrecise
		}
		minor /= 10
	}
	if max(minor, -minor) > money.MaxMinor {
		return money.Amount{}, money.ErrTooLarge
	}
	return money.Amount{Minor: minor, Currency: c}, nil
}

// String is a plain decimal with no trailing zeros, such as "-12.5".
func (f Figure) String() string { return f.Decimal().String() }

// Abs is the figure without its sign.
func (f Figure) Abs() Figure { return max(f, -f) }

// SignedAs is the figure's size with another's sign.
func (f Figure) SignedAs(other Figure) Figure {
	if other < 0 {
		return -f.Abs()
	}
	return f.Abs()
}

// Skip notes a row that is not a line.
func (s *Statement) Skip(number int, why Why) { s.Skipped = append(s.Skipped, Skipped{number, why}) }

// Add appends a line, or skips it if it moves no money.
func (s *Statement) Add(l Line) {
	if l.Amount == 0 {
		s.Skip(l.Number, NoAmount)
		return
	}
	s.Lines = append(s.Lines, l)
}

// Drop skips the lines at some indexes.
func (s *Statement) Drop(indexes map[int]bool, why Why) {
	if len(indexes) == 0 {
		return
	}
	kept := s.Lines[:0]
	for i, l := range s.Lines {
		if indexes[i] {
			s.Skip(l.Number, why)
		} else {
			kept = append(kept, l)
		}
	}
	s.Lines = kept
}

// CheckRows lets a reader stop as soon as it passes the limit.
func (s *Statement) CheckRows(opts Options) error {
	return opts.CheckRows(len(s.Lines) + len(s.Skipped))
}

// SetOriginal notes the price in another currency, unless it only repeats the amount.
func (l *Line) SetOriginal(amount Figure, currency money.Currency) {
	if amount != 0 && currency != "" && currency != l.Currency && (l.Currency != "" || amount.Abs() != l.Amount.Abs()) {
		l.Original = &Sum{amount.SignedAs(l.Amount), currency}
	}
}

// DropRepeatedIDs forgets what turned out to be a reference that payments share.
func (s *Statement) DropRepeatedIDs() {
	first := map[[2]string]int{}
	for i := range s.Lines {
		l := &s.Lines[i]
		if l.ID == "" {
			continue
		}
		if earlier, seen := first[[2]string{l.Account, l.ID}]; seen {
			l.ID, s.Lines[earlier].ID = "", ""
		} else {
			first[[2]string{l.Account, l.ID}] = i
		}
	}
}

// Total is the sum of the lines.
func Total(lines []Line) (sum Figure) {
	for i := range lines {
		sum += lines[i].Amount
	}
	return sum
}

// Export is Tuppence's own export. Its rows are read as they are asked for, which may be more than once.
type Export struct {
	Count int
	Rows  iter.Seq2[Own, error]
}
