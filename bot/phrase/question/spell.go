package question

import (
	"fmt"
	"slices"
	"strings"

	"tuppence/models"
	"tuppence/models/report"
)

// Spell writes a query as words that Filter reads back, in any household language. A button keeps its query in this
// form, so that whoever taps it reads as themselves. Records go by their IDs, which outlast a renaming.
func Spell(house *models.Household, q report.Query) string {
	var words []string
	add := func(condition bool, format string, args ...any) {
		if condition {
			words = append(words, fmt.Sprintf(format, args...))
		}
	}
	for _, kind := range q.Kinds {
		add(true, "kind=%d", slices.Index(spelledKinds, kind))
	}
	for _, id := range q.Categories {
		add(true, "category=%d", id)
	}
	for _, id := range q.Tags {
		add(true, "#%s", house.Tag(id).Name)
	}
	add(q.Member != 0, "member=%d", q.Member)
	add(q.Account != 0, "account=%d", q.Account)
	add(q.Amount.MinMinor != 0, "min=%d", q.Amount.MinMinor)
	add(q.Amount.MaxMinor != 0, "max=%d", q.Amount.MaxMinor)
	add(q.Order != report.Latest, "%s", q.Order)
	add(q.Days != models.Days{}, "from %s until %s", q.Days.From, q.Days.To)
	if against := q.Baseline(house.Payday); q.Compare != "" {
		add(true, "versus from %s until %s", against.From, against.To)
	}
	add(q.By != "", "by=%d", slices.Index(report.Groupings, q.By))
	add(q.Text != "", `"%s"`, strings.Map(func(r rune) rune {
		if strings.ContainsRune(quotationMarks, r) {
			return ' '
		}
		return r
	}, q.Text))
	return strings.Join(words, " ")
}

// spelledKinds gives each kind its number in spelled words. Buttons that are in chats rely on the order.
var spelledKinds = []models.Kind{models.Expense, models.Refund, models.Income, models.Transfer, models.Loan, models.Repayment, models.Adjustment}

// readSpelled reads the references that name no record.
func (s *sentence) readSpelled(name string, value int64) bool {
	switch {
	case name == "min":
		s.Query.Amount.MinMinor = value
	case name == "max":
		s.Query.Amount.MaxMinor = value
	case name == "kind" && value < int64(len(spelledKinds)):
		s.Query.Kinds = append(s.Query.Kinds, spelledKinds[value])
	case name == "by" && value < int64(len(report.Groupings)):
		s.Query.By = report.Groupings[value]
	default:
		return false
	}
	return true
}
