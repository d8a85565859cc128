package grid

import (
	"cmp"
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/vocab"
)

// settle gives each amount its direction and fee, and checks the result against the balances.
func (b *reading) settle(answers bank.Answers) error {
	if err := b.checkNotices(); err != nil {
		return err
	}
	b.dropDatedTotal()
	if err := b.orient(answers); err != nil {
		return err
	}
	if err := b.addFees(answers.Fee); err != nil {
		return err
	}
	b.verify()
	kept := b.Lines[:0]
	for _, l := range b.Lines {
		if l.Original != nil {
			l.Original.Amount = l.Original.Amount.SignedAs(l.Amount)
		}
		if l.Amount == 0 {
			b.Skip(l.Number, bank.NoAmount)
		} else {
			kept = append(kept, l)
		}
	}
	b.Lines = kept
	return nil
}

// dropDatedTotal needs the sum as proof, since a shop may be called Total.
func (b *reading) dropDatedTotal() {
	last := len(b.Lines) - 1
	if last > 1 && vocab.PhraseOf(b.Lines[last].Description).Has(vocab.TotalWords) && b.Lines[last].Amount == bank.Total(b.Lines[:last]) {
		b.Skip(b.Lines[last].Number, bank.BalanceRow)
		b.Lines, b.details = b.Lines[:last], b.details[:last]
	}
}

// addFees takes a fee column off the amounts, unless they already count it.
func (b *reading) addFees(answer bank.Fee) error {
	first := slices.IndexFunc(b.details, func(d detail) bool { return d.fee != 0 })
	if first < 0 {
		return nil
	}
	if b.fee.negative*2 > b.fee.nonZero {
		for i := range b.details {
			b.details[i].fee = -b.details[i].fee
		}
	}
	switch cmp.Compare(b.bestChain(true).held, b.bestChain(false).held) {
	case 1:
		answer = bank.FeeOnTop
	case -1:
		answer = bank.FeeIncluded
	}
	switch answer {
	case bank.FeeOnTop:
		for i := range b.Lines {
			b.Lines[i].Amount -= b.details[i].fee
		}
	case bank.FeeIncluded:
	default:
		return bank.Ask(bank.AskFee, b.Lines[first].Number, b.details[first].fee.String(), bank.FeeOnTop, bank.FeeIncluded)
	}
	return nil
}
