package plan

import (
	"fmt"
	"slices"

	"tuppence/gate/match"
	"tuppence/models"
	"tuppence/models/payee"
	"tuppence/models/report"
)

// SideList is some entries as the matcher sees them. Its two lists are in the same order.
type SideList struct {
	Sides    []Side
	Payments []match.Payment
}

// Add appends each side of an entry.
func (l *SideList) Add(house *models.Household, e *models.Entry) {
	for _, payment := range match.Sides(house, e) {
		l.Sides, l.Payments = append(l.Sides, Side{e, payment.Account}), append(l.Payments, payment)
	}
}

// readHeld reads the saved entries that some new ones may be the same as.
func (p *Planner) readHeld(heard SideList) (held SideList, err error) {
	var near []*models.Entry
	byPerson := !slices.ContainsFunc(heard.Payments, func(payment match.Payment) bool { return !payment.Source.FromPerson() })
	if byPerson && len(heard.Payments) <= MaxOptions {
		near, err = NearInAmount(p.Reader.ForMatching(), heard.Payments)
	} else {
		days := models.Days{From: models.LastDay}
		for _, side := range heard.Sides {
			days.From, days.To = min(days.From, side.Day), max(days.To, side.Day)
		}
		near, err = p.Reader.ForMatching().Nearby(match.Around(days), report.Numbers{})
	}
	if err != nil {
		return held, fmt.Errorf("read the entries that may be the same payment: %w", err)
	}
	seen := map[models.Number]bool{}
	for _, e := range near {
		if !e.Void && !seen[e.Number] && !p.changing[e.Number] {
			held.Add(p.House, e)
		}
		seen[e.Number] = true
	}
	return held, nil
}

// NearInAmount reads the entries that may be the same as some payments that a person or a rule told.
// It goes by the index of amounts, so that it costs the same in books of any size.
func NearInAmount(books report.Reader, heard []match.Payment) (near []*models.Entry, err error) {
	for _, search := range match.Searches(heard) {
		ranges := make([]report.PaidRange, len(search.Bands))
		for i, band := range search.Bands {
			ranges[i] = report.PaidRange(band)
		}
		found, err := books.NearInAmount(search.Days, search.Typed, ranges...)
		if err != nil {
			return nil, err
		}
		near = append(near, found...)
	}
	return near, nil
}

// Resorter gives a bank's line the category that the household has confirmed for its payee since the line was read.
type Resorter struct {
	*Planner
	learned map[resorted]models.CategoryID
}

type resorted struct {
	payee  string
	income bool
}

// NewResorter makes a Resorter, which reads each payee once.
func (p *Planner) NewResorter() Resorter { return Resorter{p, map[resorted]models.CategoryID{}} }

// Resort changes only a payment that has no words but its bank's.
func (r Resorter) Resort(payment *match.Payment) error {
	if payment.Payee == "" || payment.Name != "" || payment.Other != 0 {
		return nil
	}
	key := resorted{payment.Payee, payment.Kind == models.Income}
	if _, read := r.learned[key]; !read {
		learned, err := r.Reader.GuessCategory(key.payee, key.income)
		if err != nil {
			return fmt.Errorf("read a payee's category: %w", err)
		}
		r.learned[key] = learned.Same
	}
	if r.IsDistinctive(r.learned[key]) {
		payment.SetCategory(r.House.Category(r.learned[key]))
	}
	return nil
}

// TaughtAbout reads what the household has taught about the payees of some entries.
func TaughtAbout(books report.Reader, lists ...SideList) (models.PayeeNames, error) {
	var payees []string
	for _, list := range lists {
		for _, payment := range list.Payments {
			if payment.Payee != "" {
				payees = append(payees, payment.Payee, payee.NamePair(payment.Payee, "").Payee, payee.AccountName(payment.Account))
			}
		}
	}
	if len(payees) == 0 {
		return models.PayeeNames{}, nil
	}
	return books.PayeeNames(slices.Compact(slices.Sorted(slices.Values(payees)))...)
}
