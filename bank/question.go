package bank

import (
	"strings"

	"tuppence/bank/internal/scan"
	"tuppence/models"
)

// Topic is what a question asks. Answers.Set records the answer to each.
type Topic string

// The topics.
const (
	AskDateOrder  Topic = "date_order"
	AskSign       Topic = "sign"
	AskDecimal    Topic = "decimal"
	AskFee        Topic = "fee"
	AskSpending   Topic = "spending"   // Which of two columns or words marks money out.
	AskColumn     Topic = "column"     // Which column holds the amounts.
	AskCurrency   Topic = "currency"   // Whether a column gives the amounts' currency.
	AskStatus     Topic = "status"     // Whether the rows with some status went through.
	AskDirection  Topic = "direction"  // Whether the rows with some word are money in or out.
	AskRow        Topic = "row"        // Whether a row is a payment, or a balance or a total.
	AskCorrection Topic = "correction" // Whether to add a row that corrects one in another file.
	AskGap        Topic = "gap"        // Whether to import a file whose balances do not add up.
)

// Question is something that the file cannot tell and that would change its
// values. Read the file again with the answer; another question may follow.
type Question struct {
	Topic Topic
	// Line is where the example is, and Value is the example: a cell, or the gist of the whole line.
	Line  int
	Value string
	// Detail is the cell of that line which is in question, for the topics that need one.
	Detail  string
	Choices []string
	// Samples shows a choice by what the file has under it. The fixed answers have none.
	Samples map[string]string
}

// Error leaves out the example, since errors get logged.
func (q *Question) Error() string { return "the file leaves open: " + string(q.Topic) }

// Ask makes a question about one value.
func Ask[S ~string](topic Topic, line int, value string, choices ...S) *Question {
	q := &Question{Topic: topic, Line: line, Value: Quote(value)}
	for _, choice := range choices {
		q.Choices = append(q.Choices, string(choice))
	}
	return q
}

// AskAbout makes a question that shows a whole line.
func AskAbout[S ~string](topic Topic, l Line, detail string, choices ...S) *Question {
	q := Ask(topic, l.Number, "", choices...)
	q.Value, q.Detail = l.Sample(), Quote(detail)
	return q
}

// AskRule makes a question about all the rows that carry a word, and shows one of them.
func AskRule(topic Topic, l Line, word string, rules ...RowRule) *Question {
	q := AskAbout[string](topic, l, word)
	for _, rule := range rules {
		q.Choices = append(q.Choices, Quote(word)+"="+string(rule))
	}
	return q
}

// Sample is the gist of a line, short enough for a question or a button.
func (l Line) Sample() string {
	const maxDescriptionChars = 32
	description := models.Shorten(scan.OneLine(l.Description), maxDescriptionChars)
	if l.Amount == 0 {
		return description
	}
	amount := l.Amount.String()
	if _, decimals, _ := strings.Cut(amount, "."); len(decimals) == 1 {
		amount += "0"
	}
	if description == "" {
		return amount
	}
	return description + " · " + amount
}
