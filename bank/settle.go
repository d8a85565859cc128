package bank

import (
	"cmp"
	"slices"
)

// settle gives each amount its direction and fee, and checks the result against the balances.
func (b *reading) settle(answers Answers) error {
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
			l.Original.Amount = l.Original.Amount.signedAs(l.Amount)
		}
		if l.Amount == 0 {
			b.skip(l.Number, NoAmount)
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
	if last > 1 && phraseOf(b.Lines[last].Description).has(totalWords) && b.Lines[last].Amount == total(b.Lines[:last]) {
		b.skip(b.Lines[last].Number, BalanceRow)
		b.Lines, b.details = b.Lines[:last], b.details[:last]
	}
}

func total(lines []Line) (sum Figure) {
	for i := range lines {
		sum += lines[i].Amount
	}
	return sum
}

// addFees takes a fee column off the amounts, unless they already count it.
func (b *reading) addFees(answer Fee) error {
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
		answer = FeeOnTop
	case -1:
		answer = FeeIncluded
	}
	switch answer {
	case FeeOnTop:
		for i := range b.Lines {
			b.Lines[i].Amount -= b.details[i].fee
		}
	case FeeIncluded:
	default:
		return ask(AskFee, b.Lines[first].Number, b.details[first].fee.String(), FeeOnTop, FeeIncluded)
	}
	return nil
}
