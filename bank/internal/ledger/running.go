package ledger

import (
	"tuppence/bank"
	"tuppence/models"
)

// Running is a table's rows under one reading of its columns. Each slice has an item for each row, in the file's order.
type Running struct {
	Amounts []bank.Figure
	// Fees are taken off the amounts. It is nil if there are none.
	Fees     []bank.Figure
	Balances []Balance
	// Day gives a row's day.
	Day func(row int) models.Day
	// Purses numbers the balance that each row belongs to, from zero. It is nil if there is only one.
	Purses []uint8
	// Doubted marks the rows whose words say that they are no payment. They are left out first.
	Doubted []bool
	// Unsigned means that the balance alone says which way each amount goes.
	Unsigned bool
	// Stated are figures from outside the table, any of which may be the opening balance.
	Stated []bank.Figure
}

// Balance is a row's balance, if it has one.
type Balance struct {
	Amount bank.Figure
	Known  bool
}

// Style is one of the ways in which banks write a running balance.
type Style struct {
	NewestFirst bool
	// Owed means that the balance rises with spending, as a card's may.
	Owed bool
	// Daily means that every row of a day has the balance at the end of that day.
	Daily bool
	// Before means that a row has the balance from before its payment.
	Before bool
}

// styles lists the styles, with the likeliest first.
func styles(newestFirst bool) []Style {
	return []Style{
		{NewestFirst: newestFirst},
		{NewestFirst: !newestFirst},
		{NewestFirst: newestFirst, Owed: true},
		{NewestFirst: newestFirst, Daily: true},
		{NewestFirst: newestFirst, Daily: true, Owed: true},
		{NewestFirst: newestFirst, Before: true},
		{NewestFirst: !newestFirst, Owed: true},
	}
}

// Verdict is what the balances show about one row.
type Verdict uint8

// The verdicts.
const (
	Unchecked Verdict = iota // The balances on its two sides disagree, or its own is the first.
	Moved                    // It moved the balance by its amount.
	Reversed                 // It moved the balance by the opposite of its unsigned amount.
	Still                    // It left the balance as it was.
	Leading                  // It has no balance, and comes before the first.
	Trailing                 // It has no balance, and comes after the last.
)

// Proof is how a running balance fares in one style.
type Proof struct {
	Style    Style
	Verdicts []Verdict
	// Held and Broken count the steps from one balance to the next that do and do not add up.
	Held, Broken int
	// Moved counts the rows that moved the balance, and Repeats those that have the same balance as the row before.
	Moved, Repeats int
	// Sparse means that some row with no balance of its own moved the balance.
	Sparse bool
	// Gap is the index of the row at which the first step breaks.
	Gap int
	// Closing is the last balance of each purse, as money held.
	Closing []Closing
}

// Closing is a purse's last balance, and the index of the row that has it.
type Closing struct {
	Amount bank.Figure
	Row    int
}

// Score is higher for a proof that explains more rows.
func (p Proof) Score() int { return p.Moved - p.Broken }

// Clean reports whether the balance adds up from end to end.
func (p Proof) Clean() bool { return p.Held > 0 && p.Broken == 0 }

// MostlyHolds reports whether more steps add up than not.
func (p Proof) MostlyHolds() bool { return p.Held > p.Broken }
