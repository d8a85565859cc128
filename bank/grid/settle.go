package grid

import (
	"cmp"
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/ledger"
	"tuppence/bank/internal/pockets"
	"tuppence/bank/internal/scan"
	"tuppence/models"
)

// settle decides which rows are payments, and gives each its direction, fee and currency.
// The file's own arithmetic goes first, then its words, and what is left is asked.
func (b *reading) settle() error {
	b.DropRepeatedIDs()
	rests, err := b.direct()
	if err != nil {
		return err
	}
	t := b.proveByRunningBalance()
	if err := cmp.Or(b.checkLostCells(t), b.askStatuses(), b.placeCurrencies()); err != nil {
		return err
	}
	feeIsOpen := b.takeProvedFees(t)
	positive := raises
	if t == nil {
		positive, err = b.proveBySummary(rests)
	} else if t.Style.Owed {
		positive = lowers
	}
	if err != nil {
		return err
	}
	if err := b.makeSpendingNegative(rests, positive); err != nil {
		return err
	}
	if err := b.takeDirections(); err != nil {
		return err
	}
	if feeIsOpen {
		if err := b.askFees(); err != nil {
			return err
		}
	}
	if err := b.askGap(); err != nil {
		return err
	}
	b.finish(t)
	return nil
}

// takeProvedFees takes off the fees that the balance shows to come on top. It reports whether a column of fees is still open.
func (b *reading) takeProvedFees(t *trial) bool {
	if t != nil && t.fee != nil {
		for i, fee := range t.Fees {
			b.takeFee(i, fee, t.fee)
		}
		return false
	}
	open := false
	for _, d := range b.details {
		if d.fee != 0 && d.proved && d.balance.Known {
			return false // It moved the balance by its amount alone.
		}
		open = open || (d.fee != 0 && d.why == "")
	}
	return open
}

func (b *reading) takeFee(line int, fee bank.Figure, from *column) {
	b.Lines[line].Amount -= fee
	if from.keyRole != feeRole {
		b.details[line].unkeyed = -fee
	}
}

// askFees takes a column of fees off the amounts, unless they already count it.
func (b *reading) askFees() error {
	answer := b.answers.Fee
	if b.legs != nil && b.legs.feeIsOnTop(b.profile) {
		answer = bank.FeeOnTop
	}
	for i, d := range b.details {
		if b.fee.negative*2 > b.fee.nonZero {
			d.fee = -d.fee
		}
		switch {
		case d.fee == 0 || d.why != "":
		case answer == bank.FeeOnTop, answer == "" && b.Lines[i].Amount == 0: // A row with no amount cannot include its fee.
			b.takeFee(i, d.fee, b.fee)
		case answer == "":
			return bank.AskAbout(bank.AskFee, b.Lines[i], bank.Line{Amount: d.fee}.Sample(), bank.FeeOnTop, bank.FeeIncluded)
		}
	}
	return nil
}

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
	b.Verified, b.Gap = found.Certainty == ledger.Sure && !b.Unrelated, found.Gap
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

// askGap saves nothing from a file whose balances do not add up until a person has accepted that.
func (b *reading) askGap() error {
	if b.Gap == 0 || b.answers.Gap == bank.AcceptGap {
		return nil
	}
	shown := bank.Line{Number: b.Gap}
	if at := slices.IndexFunc(b.Lines, func(l bank.Line) bool { return l.Number == b.Gap }); at >= 0 {
		shown = b.Lines[at]
	}
	for r := range b.table.Rows {
		if r.Line == b.Gap && shown.Description == "" {
			shown.Description = scan.Describe(r.Cells...)
		}
	}
	return bank.AskAbout(bank.AskGap, shown, "", bank.AcceptGap)
}

// finish keeps the payments, and joins those that only move money between pockets.
func (b *reading) finish(t *trial) {
	var names []string
	kept := b.Lines[:0]
	for i, l := range b.Lines {
		d := &b.details[i]
		if l.Amount == 0 && d.why != bank.BalanceRow && d.why != bank.Pending && d.why != bank.Declined {
			d.why = bank.NoAmount
		}
		if d.why != "" {
			b.Skip(l.Number, d.why)
			continue
		}
		if l.Original != nil {
			l.Original.Amount = l.Original.Amount.SignedAs(l.Amount)
		}
		if l.KeyParts != nil || d.unkeyed != 0 {
			l.KeyParts = &bank.KeyParts{Amount: l.Amount - d.unkeyed, Text: l.Keyed().Text}
		}
		if t != nil && t.split.column != nil {
			names = append(names, scan.OneLine(t.pocket(i)))
		}
		kept = append(kept, l)
	}
	b.Lines = kept
	pockets.Join(&b.Statement, names)
}
