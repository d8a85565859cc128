package bank

import (
	"tuppence/models"
	"tuppence/models/money"
)

// Options holds the limits, where zero means the default, and what is known about a file before it is read.
type Options struct {
	// Answers are those given about this file. An answer never overrules what the file itself proves.
	Answers
	// Remembered are those that the account keeps from earlier files.
	Remembered Remembered
	// Card says that the account is a card, and Currency is the account's.
	Card        bool
	Currency    money.Currency
	MaxBytes    int64
	MaxUnzipped int64
	MaxRows     int
}

// For gives the options for one of an account's files.
func For(account models.Account, answers Answers) Options {
	return Options{Answers: answers, Remembered: Recall(account.FileAnswers), Card: account.Kind == models.Card, Currency: account.Currency}
}

// ForLayout fills in the answers that are remembered for a layout. A format calls it once it knows the layout.
func (o Options) ForLayout(layout string) Options {
	o.Answers = o.over(o.Remembered.Layouts[layout]).over(o.Remembered.Answers)
	return o
}

// The default limits, and the fixed one on a table's width.
const (
	DefaultMaxBytes    = 512 << 20
	DefaultMaxUnzipped = 1 << 30
	DefaultMaxRows     = 2_000_000
	MaxColumns         = 256
)

// CheckRows refuses a file that has more rows than the limit.
func (o Options) CheckRows(rows int) error {
	if rows > o.MaxRows {
		return models.Refuse(TooManyRows, models.NumberArg(o.MaxRows))
	}
	return nil
}
