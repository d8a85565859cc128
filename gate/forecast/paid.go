package forecast

import (
	"fmt"
	"slices"

	"tuppence/gate/match"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/payee"
	"tuppence/models/report"
)

// maxDaysEarly is the longest before its date that a bill counts as paid.
const maxDaysEarly = 20

// markPaid finds the bills that an entry in the books has paid. No entry pays two.
func markPaid(books report.Reader, bills []bill, today models.Day) error {
	var soon []*bill
	for i := range bills {
		if bills[i].Day.Since(today) <= maxDaysEarly {
			soon = append(soon, &bills[i])
		}
	}
	if err := markMatched(books, soon); err != nil {
		return err
	}
	for _, b := range soon {
		if b.PaidBy != 0 {
			continue
		}
		found, err := namesakes(books, *b, today)
		if err != nil {
			return err
		}
		for _, e := range found {
			if !slices.ContainsFunc(soon, func(other *bill) bool { return other.PaidBy == e.Number }) {
				b.PaidBy = e.Number
				break
			}
		}
	}
	return nil
}

// markMatched marks the bills that the schedule would join to an entry without asking.
func markMatched(books report.Reader, bills []*bill) error {
	var heard, held plan.SideList
	var billOfSide []*bill
	for _, b := range bills {
		if b.Amount.Minor != 0 {
			heard.Add(books.House, b.entry)
			billOfSide = append(billOfSide, slices.Repeat([]*bill{b}, len(heard.Sides)-len(billOfSide))...)
		}
	}
	near, err := plan.NearInAmount(books, heard.Payments)
	if err != nil {
		return fmt.Errorf("read the entries that may have paid a bill: %w", err)
	}
	seen := map[models.Number]bool{}
	for _, e := range near {
		if !seen[e.Number] {
			held.Add(books.House, e)
		}
		seen[e.Number] = true
	}
	taught, err := plan.TaughtAbout(books, held)
	if err != nil {
		return err
	}
	for side, decision := range match.Assign(heard.Payments, held.Payments, taught) {
		if decision.Outcome == match.Same {
			billOfSide[side].PaidBy = held.Sides[decision.Options[0].Held[0]].Number
		}
	}
	return nil
}

// PaidEarly gives an entry that seems to have paid a rule's bill before its day, or nil.
func PaidEarly(books report.Reader, rule models.Rule, day models.Day) (*models.Entry, error) {
	usual, err := usualAmount(books, rule)
	if err != nil {
		return nil, err
	}
	found, err := namesakes(books, occurrence(books.House, rule, day, usual), day)
	if len(found) == 0 {
		return nil, err
	}
	return found[0], nil
}

// namesakes lists the entries, up to a day, that have a bill's name and about its amount, and that no rule has claimed.
// The matcher looks only a few days back, but people pay a bill whenever it arrives.
func namesakes(books report.Reader, b bill, until models.Day) ([]*models.Entry, error) {
	rule := models.Find(books.House.Rules, b.Rule)
	early, late := maxDaysEarly, match.MaxDaysApart
	if next := rule.Next(b.Day); next != "" {
		// What is paid in the first third of the time between two dates is the earlier bill, paid late.
		gap := next.Since(b.Day)
		early, late = min(early, gap*2/3), min(late, gap/3)
	}
	days := models.Days{From: b.Day.Add(-early), To: min(b.Day.Add(late), until)}
	query := report.Query{Text: payee.Key(b.Description), Kinds: []models.Kind{b.Kind}, Days: days}
	if query.Text == "" || days.From > days.To {
		return nil, nil
	}
	found, _, err := books.Public().Matching(query, maxNamesakes)
	if err != nil {
		return nil, fmt.Errorf("look for a payment of rule %d: %w", b.Rule, err)
	}
	return slices.DeleteFunc(found, func(e *models.Entry) bool { return !b.mayBe(e) }), nil
}

// mayBe reports whether an entry that was found by a bill's name can be that bill.
func (b bill) mayBe(e *models.Entry) bool {
	isFromRule := slices.ContainsFunc(e.AllSources(), func(s models.Source) bool { return s.Kind == models.RuleSource })
	if isFromRule || e.To != b.To || !payee.Alike(payee.Words(b.Description), payee.Words(e.Description)) {
		return false
	}
	if b.Amount.Minor == 0 {
		return payee.Key(e.Description) == payee.Key(b.Description)
	}
	return b.isAbout(e.Paid.Abs()) || b.isAbout(e.Charged.Abs())
}

// How far a payment may lie from a fixed bill's amount, and from a variable bill's last one.
const (
	fixedPercent    = 10
	variablePercent = 60
)

func (b bill) isAbout(paid money.Amount) bool {
	percent := int64(fixedPercent)
	if b.Estimated {
		percent = variablePercent
	}
	low, high := min(paid.Minor, b.Amount.Minor), max(paid.Minor, b.Amount.Minor)
	return paid.Currency == b.Amount.Currency && (high-low)*100 <= high*percent
}
