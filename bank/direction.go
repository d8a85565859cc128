package bank

import "slices"

func (b *reading) tallies() (bySide [3]tally) {
	for i := range b.Lines {
		bySide[b.details[i].side].see(b.Lines[i].Amount)
	}
	return bySide
}

// flip reverses the amounts on the given sides.
func (b *reading) flip(sides ...side) {
	for i := range b.Lines {
		if slices.Contains(sides, b.details[i].side) {
			b.Lines[i].Amount = -b.Lines[i].Amount
		}
	}
}

func (b *reading) flipAll() { b.flip(noSide, moneyOut, moneyIn) }

// orient makes money out negative.
func (b *reading) orient(answers Answers) error {
	t := b.tallies()
	if t[moneyOut].total()+t[moneyIn].total()+t[noSide].negative == 0 {
		for i := range b.details {
			if b.details[i].plus {
				b.details[i].side = moneyIn
			}
		}
		t = b.tallies()
	}
	plain, out, in := t[noSide], t[moneyOut], t[moneyIn]
	if out.total()+in.total() == 0 {
		return b.orientBySign(plain, answers)
	}
	// A side's usual sign is its direction, so that the odd reversal keeps its own.
	outFlips, signed := out.positive > out.negative, plain.negative+out.negative+in.negative > 0
	// But reversals may outnumber purchases, and a few words such as "Sale" cannot turn a whole file round.
	mixed := out.positive > 0 && !outFlips && out.lead() <= spareCredits
	outnumbered := signed && plain.total() >= out.total()+in.total() && (outFlips || out.total() == 0 && in.negative > in.positive)
	if (mixed || outnumbered) && !b.unnamed {
		if answers.Sign == "" {
			return askSign(b.Lines)
		} else if outFlips = answers.Sign == Positive; !outFlips && b.single != nil {
			return nil
		}
	}
	inFlips := in.negative > in.positive && (outFlips || out.total() == 0 || b.single == nil)
	if outFlips {
		b.flip(moneyOut)
	}
	if inFlips {
		b.flip(moneyIn)
	}
	switch {
	case b.unnamed && plain.total() == 0:
		return b.nameSides(out.total(), in.total(), answers.Spending)
	case plain.total() == 0:
	case signed:
		if outFlips || inFlips {
			b.flip(noSide)
		}
	case b.marks != nil && len(b.sides) < len(b.marks.distinct), out.total() > 0 && in.total() > 0, b.unnamed:
		l := b.Lines[slices.IndexFunc(b.details, func(d detail) bool { return d.side == noSide })]
		return refuseValue(NoDirection, l.Number, l.Amount.String())
	case in.total() > 0: // Only the credits are marked.
		b.flip(noSide)
	}
	return nil
}

// nameSides settles which of two columns or words is spending. Lines so far assume the first.
func (b *reading) nameSides(outs, ins int, answer string) error {
	var names []string
	if b.single == nil {
		names = []string{b.out.name(), b.in.name()}
	} else {
		names = slices.Clone(b.marks.distinct)
	}
	// A balance falls with spending, but on a card it may rise: so spending must also be the commoner.
	c := b.bestChain(false)
	switch {
	case answer == names[0]:
	case len(names) > 1 && answer == names[1]:
		b.flipAll()
	case c.mostlyHolds() && !c.owed && outs > ins:
	case c.mostlyHolds() && c.owed && ins > outs:
		b.flipAll()
	default:
		if b.single != nil {
			names = append(names, NoMark)
		}
		return ask(AskSpending, b.Lines[0].Number, describe(b.Lines[0].Description, b.Lines[0].Amount.abs().String()), names...)
	}
	return nil
}

// orientBySign reads a column whose signs are all that it has.
func (b *reading) orientBySign(t tally, answers Answers) error {
	if t.total() == 0 {
		return nil
	}
	if held, links := b.movesBothWays(); t.negative == 0 && held*2 > links {
		return b.orientByBalance()
	}
	// A month with no income fills only one of the two columns that an answer named.
	if named := firstOf(b.where(func(c *column) bool { return c.name() == answers.Spending })); named != nil && t.negative == 0 {
		if named == b.single {
			b.flipAll()
		}
		return nil
	}
	if answers.Sign == Positive {
		b.flipAll()
	} else if answers.Sign == "" && weighSigns(b.Lines).inDoubt(b.card) {
		return askSign(b.Lines)
	}
	return nil
}

// movesBothWays is moves for a balance that unsigned amounts both raise and lower.
func (b *reading) movesBothWays() (held, links int) {
	if b.balance == nil {
		return 0, 0
	}
	if held, links = moves(b.sample, b.amounts, b.balance); held <= b.bestChain(false).held {
		return 0, links
	}
	return held, links
}

// orientByBalance signs each amount by how the balance moves. The oldest line needs an opening balance.
func (b *reading) orientByBalance() error {
	openings := slices.Concat(b.stated[:min(len(b.stated), 2)], b.stated[max(len(b.stated)-1, 0):])
	for _, newestFirst := range []bool{false, true} {
		for _, opening := range openings {
			before, signed := opening.amount, 0
			for i := range inOrder(len(b.Lines), newestFirst) {
				l, d := &b.Lines[i], b.details[i]
				if !d.hasBalance || (d.balance-before).abs() != l.Amount.abs() {
					break
				}
				l.Amount, before = d.balance-before, d.balance
				signed++
			}
			if signed == len(b.Lines) {
				return nil
			}
		}
	}
	oldest := b.Lines[0]
	if b.descending() {
		oldest = b.Lines[len(b.Lines)-1]
	}
	return refuseValue(NoDirection, oldest.Number, oldest.Amount.abs().String())
}
