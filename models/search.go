package models

import (
	"cmp"
	"slices"
	"strconv"
)

// TagTerm is a tag's key in the search index. No folded word starts with "#".
func TagTerm(tag TagID) string { return "#" + strconv.FormatInt(int64(tag), 36) }

// DebtTerm is the key in the search index of a debt's loans and repayments.
func DebtTerm(debt DebtID) string { return "@" + strconv.FormatInt(int64(debt), 36) }

// RefundTerm is the key in the search index of a purchase's refunds.
func RefundTerm(purchase Number) string { return "<" + strconv.FormatInt(int64(purchase), 36) }

// Terms lists the keys under which the search index holds an entry.
func (e *Entry) Terms() []string {
	if e == nil || e.Void {
		return nil
	}
	terms := Words(e.Description)
	for _, tag := range e.Tags {
		terms = append(terms, TagTerm(tag))
	}
	for _, debt := range e.Debts() {
		terms = append(terms, DebtTerm(debt))
	}
	if e.RefundOf != 0 {
		terms = append(terms, RefundTerm(e.RefundOf))
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}

// SpentMinor is what the entry adds to spending, in the household's currency.
func (e *Entry) SpentMinor() int64 {
	switch {
	case e.IsPartlySpent():
		_, spent := e.takeOutSpending(Posting{Amount: cmp.Or(e.Received, e.Paid), WorthMinor: -e.Worth.Minor})
		return spent.WorthMinor
	case e.Spends():
		return -e.Worth.Minor
	}
	return 0
}
