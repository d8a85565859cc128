package grid

import "tuppence/bank"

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
