package phrase

import (
	"github.com/shopspring/decimal"

	"tuppence/models"
)

// assembler turns the entries of a message into its drafts.
type assembler struct{ *message }

func (as assembler) assemble(entries []entry) Reading {
	for _, e := range entries {
		if e.fault != nil {
			return Reading{Verdict: Faulty, Fault: e.fault}
		}
	}
	as.shareOut(entries)
	drafts := make([]models.Draft, len(entries))
	for n, e := range entries {
		drafts[n] = e.Draft
	}
	if saving, ok := goalSaving(entries); ok {
		return Reading{Verdict: ForGoal, Saving: saving}
	}
	switch addsUp := isSumOfRest(drafts); {
	case len(drafts) > 1 && isBreakdown(entries), addsUp && as.listsParts(entries):
		drafts = asParts(drafts)
	case addsUp: // A total and its parts, or a coincidence.
		drafts = nil
	}
	if drafts == nil {
		return Reading{Verdict: Unreadable}
	}
	return Reading{Verdict: Entries, Drafts: drafts}
}

// withoutTotal drops a last line that only adds up the others.
func withoutTotal(entries []entry) []entry {
	if len(entries) < 3 {
		return entries
	}
	last := entries[len(entries)-1]
	rest, err := decimal.NewFromString(last.Amount)
	for _, e := range entries[:len(entries)-1] {
		if err != nil || last.Description != "" || e.Amount == "" {
			return entries
		}
		rest = rest.Sub(decimal.RequireFromString(e.Amount))
	}
	if rest.IsZero() && last.dates == nil && last.accounts == nil && !last.Private && last.Split == nil && last.Tags == nil {
		return entries[:len(entries)-1]
	}
	return entries
}

// isBreakdown reports whether the later entries divide the first, as in "target 80: groceries 50, shopping 30".
func isBreakdown(entries []entry) bool { return entries[1].opening == ":" }

// asParts folds a breakdown into one draft. It gives nil if an amount is in doubt or the currencies differ.
func asParts(drafts []models.Draft) []models.Draft {
	whole := drafts[0]
	whole.Category = ""
	rest, err := decimal.NewFromString(whole.Amount)
	for _, part := range drafts[1:] {
		if err != nil || part.Amount == "" || part.Currency != "" && whole.Currency != "" && part.Currency != whole.Currency {
			return nil
		}
		if part.Category == "" {
			part.Category = part.Description
		}
		whole.Parts = append(whole.Parts, models.Portion{Name: part.Category, Amount: part.Amount})
		rest = rest.Sub(decimal.RequireFromString(part.Amount))
	}
	if rest.IsPositive() && drafts[0].Category != "" { // "groceries 80: shopping 30"
		whole.Parts = append(whole.Parts, models.Portion{Name: drafts[0].Category})
	}
	return []models.Draft{whole}
}

// isSumOfRest reports whether the first of several costs is what the others come to.
func isSumOfRest(drafts []models.Draft) bool {
	var rest decimal.Decimal
	for n, d := range drafts {
		amount, err := decimal.NewFromString(d.Amount)
		if err != nil || d.Kind != models.Expense || n > 0 && d.Date != "" && d.Date != drafts[0].Date {
			return false
		}
		if n == 0 {
			amount = amount.Neg()
		}
		rest = rest.Add(amount)
	}
	return len(drafts) > 2 && rest.IsZero()
}

// listsParts reports whether the later entries are written unlike the first, or are all categories: "costco 212, 150 groceries, 62 household".
func (as assembler) listsParts(entries []entry) bool {
	priceFirst := func(e entry) bool { return !as.hasContent(span{e.start, e.price.start}) }
	for _, e := range entries[1:] {
		if e.Category == "" && priceFirst(e) == priceFirst(entries[0]) {
			return false
		}
	}
	return true
}

// goalSaving reads a message that only moves money to or from a goal that has no account.
func goalSaving(entries []entry) (Saving, bool) {
	e := entries[0]
	if len(entries) > 1 || e.Kind != models.Transfer || e.Amount == "" || e.Ambiguity.Currencies != nil {
		return Saving{}, false
	}
	for _, a := range e.accounts {
		switch {
		case a.goal != 0 && a.names[0] == e.To:
			return Saving{a.goal, e.Amount, e.Currency}, true
		case a.goal != 0 && a.names[0] == e.Account:
			return Saving{a.goal, "-" + e.Amount, e.Currency}, true
		}
	}
	return Saving{}, false
}
