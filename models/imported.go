package models

import (
	"slices"

	"tuppence/models/money"
)

// RowStatus is what an import does with a row of its file. Its wording is the message "fate.<status>".
type RowStatus string

// The statuses of a row that moves money. A skipped row's status is the reason for skipping it.
const (
	Added RowStatus = "new"
	// Matched is linked to an entry that was already in the books, and Joined makes a transfer of one.
	Matched RowStatus = "matched"
	Joined  RowStatus = "joined"
	// Known was imported before.
	Known RowStatus = "known"
	// Unclear waits for an answer, and AlreadyWaiting has done so since an earlier file.
	Unclear        RowStatus = "unclear"
	AlreadyWaiting RowStatus = "waiting"
)

// ImportedRow is one row of an imported file, and what becomes of it.
type ImportedRow struct {
	Line   int
	Status RowStatus
	Day    Day
	Amount money.Amount
	Text   string
	// Entry is the one that the row adds.
	Entry *Entry
	// Other is the entry that it matches or resembles, and Was that entry's amount, if the bank's replaces it.
	Other Number
	Was   money.Amount
}

// Redacted is a masked entry that still knows its bank lines: all that an import may see or change of a private one.
func (e Entry) Redacted() Entry {
	redacted := e.Mask()
	redacted.Bank, redacted.Sources = e.Bank, e.Sources
	return redacted
}

// Moves is what the entry adds to an account's balance, in minor units.
func (e *Entry) Moves(account AccountID) (minor int64) {
	if e.Account == account {
		minor = e.Charged.Minor
	}
	if e.To == account {
		minor += e.Received.Minor - e.Interest.Minor
	}
	return minor
}

// Linked reports whether a bank's line or, with app, another app's row already stands for the entry in an account.
func (e *Entry) Linked(account AccountID, app bool) bool {
	// Of several entries that add up to one line, only the first has its key.
	sharesLine := !app && slices.ContainsFunc(e.Sources, func(s Source) bool { return s.Account == account && s.Kind == StatementSource })
	return sharesLine || slices.ContainsFunc(e.Bank, func(l BankLine) bool { return l.Account == account && l.App == app })
}
