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
	Reason Reason       `json:"reason"`
	Args   []MessageArg `json:"args,omitempty"`
}

// Refuse builds a refusal; the arguments fill the numbered gaps in its wording.
func Refuse(reason Reason, args ...MessageArg) error { return &Refusal{reason, args} }

// Error leaves out the arguments, since they are a household's own and errors get logged.
func (r *Refusal) Error() string { return fmt.Sprintf("refused: %s", r.Reason) }

// MessageArg is one value for a sentence, kept raw so that each locale can format it.
type MessageArg struct {
	Text   string       `json:"text,omitempty"`
	Amount money.Amount `json:"amount,omitzero"`
	Day    Day          `json:"day,omitempty"`
	// Term is the key of a message, for a value that has a word in each language.
	Term string `json:"term,omitempty"`
	// Names fill the gaps in the wording of Term.
	Names [2]string `json:"names,omitzero"`
}

// TextArg is a name or other outside text.
func TextArg[S ~string](text S) MessageArg { return MessageArg{Text: string(text)} }

// NumberArg is a count or an entry's number.
func NumberArg[N ~int | ~int64](n N) MessageArg {
	return MessageArg{Text: strconv.FormatInt(int64(n), 10)}
}

// AmountArg is a sum of money.
func AmountArg(a money.Amount) MessageArg { return MessageArg{Amount: a} }

// DayArg is a date.
func DayArg(d Day) MessageArg { return MessageArg{Day: d} }

// TermArg is a word from the language files.
func TermArg(key string) MessageArg { return MessageArg{Term: key} }
