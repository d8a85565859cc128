package bank

import (
	"encoding/json"

	"tuppence/models"
)

// Options holds the limits, where zero means the default, and the answers to
// earlier questions. An answer never overrules what a file itself proves.
type Options struct {
	Answers
	// Card says that the account is a card.
	Card        bool
	MaxBytes    int64
	MaxUnzipped int64
	MaxRows     int
}

// For gives the options for one of an account's files, with any new answers over those that it has stored.
func For(account models.Account, answers Answers) Options {
	return Options{Answers: answers.Over(account.FileAnswers), Card: account.Kind == models.Card}
}

// The default limits, and the fixed one on a table's width.
const (
	DefaultMaxBytes    = 512 << 20
	DefaultMaxUnzipped = 1 << 30
	DefaultMaxRows     = 2_000_000
	MaxColumns         = 256
)

func (o Options) CheckRows(rows int) error {
	if rows > o.MaxRows {
		return models.Refuse(TooManyRows, models.NumberArg(o.MaxRows))
	}
	return nil
}

// Answers is what a person has said about an account's files, and can be stored as JSON.
type Answers struct {
	DateOrder DateOrder `json:"date_order,omitempty"`
	Sign      Sign      `json:"sign,omitempty"`
	Decimal   Decimal   `json:"decimal,omitempty"`
	Fee       Fee       `json:"fee,omitempty"`
	// Spending is the word, or the name of the column, that marks money out.
	Spending string `json:"spending,omitempty"`
	// Column is the name of the column of amounts: its heading, or else its number from 1.
	Column string `json:"column,omitempty"`
}

type (
	// DateOrder is how to read 01/02/2024.
	DateOrder string
	// Sign is the sign that spending has in the file.
	Sign string
	// Decimal is the mark that comes before the decimals.
	Decimal string
	// Fee is whether a fee column is already counted in the amount.
	Fee string
)

// The fixed answers.
const (
	DMY DateOrder = "dmy"
	MDY DateOrder = "mdy"
	YMD DateOrder = "ymd" // Offered only for two-digit years.

	Negative Sign = "negative"
	Positive Sign = "positive"

	Point Decimal = "point"
	Comma Decimal = "comma"

	FeeOnTop    Fee = "on_top"
	FeeIncluded Fee = "included"

	// NoMark answers AskSpending when the words offered say nothing of direction.
	NoMark = "none"
)

// Topic is what a question asks. Each names the field of Answers that settles it.
type Topic string

// The topics.
const (
	AskDateOrder Topic = "date_order"
	AskSign      Topic = "sign"
	AskDecimal   Topic = "decimal"
	AskFee       Topic = "fee"
	AskSpending  Topic = "spending"
	AskColumn    Topic = "column"
)

// Question is something that the file cannot tell and that would change its
// values. Read the file again with the answer; another question may follow.
type Question struct {
	Topic   Topic
	Line    int    // Where the example is.
	Value   string // The example.
	Choices []string
}

// Error leaves out the example, since errors get logged.
func (q *Question) Error() string { return "the file leaves open: " + string(q.Topic) }

func Ask[S ~string](topic Topic, line int, value string, choices ...S) error {
	q := &Question{Topic: topic, Line: line, Value: Quote(value)}
	for _, c := range choices {
		q.Choices = append(q.Choices, string(c))
	}
	return q
}

// Stored is the answers as an account keeps them.
func (a Answers) Stored() string {
	if a == (Answers{}) {
		return ""
	}
	stored, _ := json.Marshal(a) // Strings always encode.
	return string(stored)
}

// Over lays the answers over those that an account has stored.
func (a Answers) Over(stored string) (all Answers) {
	// What cannot be decoded is simply asked again.
	_ = json.Unmarshal([]byte(stored), &all)
	_ = json.Unmarshal([]byte(a.Stored()), &all)
	return all
}

// Set records one of a question's choices.
func (a *Answers) Set(topic Topic, choice string) {
	switch topic {
	case AskDateOrder:
		a.DateOrder = DateOrder(choice)
	case AskSign:
		a.Sign = Sign(choice)
	case AskDecimal:
		a.Decimal = Decimal(choice)
	case AskFee:
		a.Fee = Fee(choice)
	case AskSpending:
		a.Spending = choice
	case AskColumn:
		a.Column = choice
	}
}
