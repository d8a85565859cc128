package grid

import (
	"cmp"
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/pockets"
	"tuppence/bank/internal/scan"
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
	if err := b.askDirections(); err != nil {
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
