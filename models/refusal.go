package models

import (
	"fmt"
	"strconv"

	"tuppence/models/money"
)

// Reason names why something was refused. Its wording is the message "refusal.<reason>".
type Reason string

// Refusal is a fault in what was asked, as opposed to a fault in the server.
type Refusal struct {
	Reason Reason
	Facts  []Fact
}

// Refuse builds a refusal; the facts fill the numbered gaps in its wording.
func Refuse(reason Reason, facts ...Fact) error { return &Refusal{reason, facts} }

// Error leaves out the facts, since they are a household's own and errors get logged.
func (r *Refusal) Error() string { return fmt.Sprintf("refused: %s", r.Reason) }

// Fact is one value for a sentence, kept raw so that each locale can format it.
type Fact struct {
	Text   string       `json:"text,omitempty"`
	Amount money.Amount `json:"amount,omitzero"`
	Day    Day          `json:"day,omitempty"`
	// Term is the key of a message, for a value that has a word in each language.
	Term string `json:"term,omitempty"`
}

// TextFact is a name or other outside text.
func TextFact[S ~string](text S) Fact { return Fact{Text: string(text)} }

// NumberFact is a count or an entry's number.
func NumberFact[N ~int | ~int64](n N) Fact { return Fact{Text: strconv.FormatInt(int64(n), 10)} }

// AmountFact is a sum of money.
func AmountFact(a money.Amount) Fact { return Fact{Amount: a} }

// DayFact is a date.
func DayFact(d Day) Fact { return Fact{Day: d} }

// TermFact is a word from the language files.
func TermFact(key string) Fact { return Fact{Term: key} }
