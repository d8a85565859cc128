package report

import (
	"slices"

	"tuppence/models"
)

// Beside lists the breakdown's slices and then, at zero, those that only an earlier one has.
func (b Breakdown) Beside(earlier Breakdown) []Slice {
	all := slices.Clip(b.Slices)
	for _, s := range earlier.Slices {
		if b.Of(s.ID, s.Month) == 0 {
			all = append(all, Slice{ID: s.ID, Month: s.Month})
		}
	}
	return all
}

// partUnder is as much of a divided purchase as falls under a category, so that its tags and account count no more.
func (r Reader) partUnder(category models.CategoryID, e *models.Entry) *models.Entry {
	if category == 0 || len(e.Parts) == 0 {
		return e
	}
	part := *e
	part.Category, part.Parts, part.Worth.Minor = category, nil, 0
	for _, p := range e.Postings() {
		if (p.Ledger == models.SpendingLedger || p.Ledger == models.IncomeLedger) && r.House.Category(models.CategoryID(p.Target)).ID == category {
			part.Worth.Minor -= p.WorthMinor
		}
	}
	return &part
}
