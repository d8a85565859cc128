package grid

import (
	"cmp"
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/ledger"
	"tuppence/models"
)

// proveBySummary checks a table with no running balance against the balances and totals
// in it, and skips those that are written just as the payments are.
func (b *reading) proveBySummary(rests basis) (effect, error) {
	var rows []int
	listing := ledger.Listing{NewestFirst: b.newestFirst(), Stated: b.stated}
	for i := range b.Lines {
		l := &b.Lines[i]
		if b.details[i].why != "" || l.Amount == 0 {
			continue
		}
		if len(rows) > 0 && l.Currency != "" && b.Lines[rows[0]].Currency != "" && l.Currency != b.Lines[rows[0]].Currency {
			return unknownEffect, nil
		}
		rows, listing.Amounts = append(rows, i), append(listing.Amounts, l.Amount)
	}
	if len(rows) == 0 {
		return unknownEffect, nil
	}
	var shapes []uint64
	listing.Text = func(i int) string { return b.Lines[rows[i]].Description }
	listing.Day = func(i int) models.Day { return b.Lines[rows[i]].Day }
	listing.Shape = func(i int) uint64 {
		if shapes == nil {
			shapes = b.shapes()
		}
		return shapes[rows[i]]
	}
	found, err := listing.Settle(b.answers, func(i int) bank.Line { return b.Lines[rows[i]] })
	if err != nil {
		return unknownEffect, err
	}
	for _, i := range found.Rows {
		b.details[rows[i]].why = bank.BalanceRow
	}
	b.Verified, b.Gap = found.Certainty == ledger.Sure && !b.Unrelated, cmp.Or(found.Gap, b.Gap)
	if found.Closing != nil {
		l := b.Lines[rows[len(rows)/2]]
		b.Closing = []bank.Balance{{Account: l.Account, Day: found.Closing.Day, Sum: bank.Sum{Amount: found.Closing.Amount, Currency: l.Currency}}}
	}
	// Balances that carry a guessed mark have a guessed sign too, and most accounts are in credit.
	isTurned := rests == guessed && len(found.Rows) > 0 && found.Closing != nil && found.Closing.Amount < 0
	switch {
	case found.Certainty != ledger.Sure || !found.Directed:
		return unknownEffect, nil
	case found.Owed || isTurned:
		return lowers, nil
	}
	return raises, nil
}

// shapes gives each line a bit for each of its cells that is filled, apart from the amounts.
func (b *reading) shapes() []uint64 {
	shapes, amounts := make([]uint64, len(b.Lines)), b.amounts.columns()
	for i, r := range b.eachRow {
		for cell := range min(len(r.Cells), 64) {
			if r.At(cell) != "" && !slices.Contains(amounts, b.at(cell)) {
				shapes[i] |= 1 << cell
			}
		}
	}
	return shapes
}
