package bank

import (
	"cmp"
	"encoding/json"
	"maps"
	"reflect"
	"strings"
)

// Answers is what a person has said about a file, and can be stored as JSON.
type Answers struct {
	DateOrder DateOrder `json:"date_order,omitempty"`
	Sign      Sign      `json:"sign,omitempty"`
	Decimal   Decimal   `json:"decimal,omitempty"`
	Fee       Fee       `json:"fee,omitempty"`
	// Spending is the word, or the name of the column, that marks money out.
	Spending string `json:"spending,omitempty"`
	// Column is the name of the column of amounts: its heading, or else its number from 1.
	Column   string         `json:"column,omitempty"`
	Currency CurrencyColumn `json:"currency,omitempty"`
	// Rows says what to do with the rows that carry a word, such as a status.
	Rows map[string]RowRule `json:"rows,omitempty"`
	// Gap is about one file, so it is never remembered.
	Gap GapRule `json:"gap,omitempty"`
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
	// CurrencyColumn is whether a column of currencies says what the amounts are in.
	CurrencyColumn string
	// RowRule is what to do with a row.
	RowRule string
	// GapRule is what to do with a file whose balances do not add up.
	GapRule string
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

	UseCurrency    CurrencyColumn = "use"
	IgnoreCurrency CurrencyColumn = "ignore"

	CountRow RowRule = "count"
	SkipRow  RowRule = "skip"
	RowIsOut RowRule = "out"
	RowIsIn  RowRule = "in"

	AcceptGap GapRule = "accept"

	// NoMark answers AskSpending when the words offered say nothing of direction.
	NoMark = "none"
)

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
	case AskCurrency:
		a.Currency = CurrencyColumn(choice)
	case AskGap:
		a.Gap = GapRule(choice)
	case AskStatus, AskDirection, AskRow, AskCorrection:
		if word, rule, ok := CutRowChoice(choice); ok {
			a.Rows = mergeRules(a.Rows, map[string]RowRule{word: rule})
		}
	}
}

// CutRowChoice splits a choice such as "REVERTED=skip". It reports false for any other text.
func CutRowChoice(choice string) (word string, rule RowRule, ok bool) {
	for _, rule := range []RowRule{CountRow, SkipRow, RowIsOut, RowIsIn} {
		if word, found := strings.CutSuffix(choice, "="+string(rule)); found {
			return word, rule, true
		}
	}
	return "", "", false
}

// Rule is the answer about the rows that carry a word, or "" if there is none.
func (a Answers) Rule(word string) RowRule {
	if len(a.Rows) == 0 {
		return ""
	}
	return a.Rows[Quote(word)]
}

// over fills what a leaves open from older answers.
func (a Answers) over(older Answers) Answers {
	a.DateOrder = cmp.Or(a.DateOrder, older.DateOrder)
	a.Sign = cmp.Or(a.Sign, older.Sign)
	a.Decimal = cmp.Or(a.Decimal, older.Decimal)
	a.Fee = cmp.Or(a.Fee, older.Fee)
	a.Spending = cmp.Or(a.Spending, older.Spending)
	a.Column = cmp.Or(a.Column, older.Column)
	a.Currency = cmp.Or(a.Currency, older.Currency)
	a.Rows = mergeRules(older.Rows, a.Rows)
	return a
}

// mergeRules changes neither map, since copies of an Answers share them.
func mergeRules(older, newer map[string]RowRule) map[string]RowRule {
	if len(older) == 0 {
		return newer
	}
	merged := maps.Clone(older)
	maps.Copy(merged, newer)
	return merged
}

// Remembered is what an account keeps of the answers about its files.
type Remembered struct {
	// Answers were given with no layout, and hold for all of the account's files.
	Answers
	// Layouts holds the answers for each Statement.Layout.
	Layouts map[string]Answers `json:"layouts,omitempty"`
}

// Recall reads what an account has stored.
func Recall(stored string) (r Remembered) {
	_ = json.Unmarshal([]byte(stored), &r) // What cannot be decoded is simply asked again.
	return r
}

// Remember adds the answers about a layout to what an account has stored, and returns what to store.
func Remember(stored, layout string, answers Answers) string {
	answers.Gap = ""
	if reflect.ValueOf(answers).IsZero() {
		return stored
	}
	r := Recall(stored)
	switch {
	case layout == "":
		r.Answers = answers.over(r.Answers)
	case r.Layouts == nil:
		r.Layouts = map[string]Answers{layout: answers}
	default:
		r.Layouts[layout] = answers.over(r.Layouts[layout])
	}
	encoded, _ := json.Marshal(r) // Strings always encode.
	return string(encoded)
}
