package grid

import (
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/scan"
	"tuppence/bank/internal/sign"
	"tuppence/bank/internal/vocab"
)

func (b *reading) tallies() (bySide [3]sign.Tally) {
	for i := range b.Lines {
		bySide[b.details[i].side].See(b.Lines[i].Amount)
	}
	return bySide
}

// flip reverses the amounts on the given sides.
func (b *reading) flip(sides ...field.Side) {
	for i := range b.Lines {
		if slices.Contains(sides, b.details[i].side) {
			b.Lines[i].Amount = -b.Lines[i].Amount
		}
	}
}

func (b *reading) flipAll() { b.flip(field.NoSide, field.MoneyOut, field.MoneyIn) }

// orient makes money out negative.
func (b *reading) orient(answers bank.Answers) error {
	t := b.tallies()
	if t[field.MoneyOut].Total()+t[field.MoneyIn].Total()+t[field.NoSide].Negative == 0 {
		for i := range b.details {
			if b.details[i].plus {
				b.details[i].side = field.MoneyIn
			}
		}
		t = b.tallies()
	}
	plain, out, in := t[field.NoSide], t[field.MoneyOut], t[field.MoneyIn]
	if out.Total()+in.Total() == 0 {
		return b.orientBySign(plain, answers)
	}
	// A side's usual sign is its direction, so that the odd reversal keeps its own.
	outFlips, signed := out.Positive > out.Negative, plain.Negative+out.Negative+in.Negative > 0
	// But reversals may outnumber purchases, and a few words such as "Sale" cannot turn a whole file round.
	mixed := out.Positive > 0 && !outFlips && out.Lead() <= sign.SpareCredits
	outnumbered := signed && plain.Total() >= out.Total()+in.Total() && (outFlips || out.Total() == 0 && in.Negative > in.Positive)
	if (mixed || outnumbered) && !b.unnamed {
		if answers.Sign == "" {
			return sign.Ask(b.Lines)
		} else if outFlips = answers.Sign == bank.Positive; !outFlips && b.single != nil {
			return nil
		}
	}
	inFlips := in.Negative > in.Positive && (outFlips || out.Total() == 0 || b.single == nil)
	if outFlips {
		b.flip(field.MoneyOut)
	}
	if inFlips {
		b.flip(field.MoneyIn)
	}
	switch {
	case b.unnamed && plain.Total() == 0:
		return b.nameSides(out.Total(), in.Total(), answers.Spending)
	case plain.Total() == 0:
	case signed:
		if outFlips || inFlips {
			b.flip(field.NoSide)
		}
	case b.marks != nil && len(b.sides) < len(b.marks.distinct), out.Total() > 0 && in.Total() > 0, b.unnamed:
		l := b.Lines[slices.IndexFunc(b.details, func(d detail) bool { return d.side == field.NoSide })]
		return bank.RefuseValue(bank.NoDirection, l.Number, l.Amount.String())
	case in.Total() > 0: // Only the credits are marked.
		b.flip(field.NoSide)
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
			names = append(names, bank.NoMark)
		}
		return bank.Ask(bank.AskSpending, b.Lines[0].Number, scan.Describe(b.Lines[0].Description, b.Lines[0].Amount.Abs().String()), names...)
	}
	return nil
}

// orientBySign reads a column whose signs are all that it has.
func (b *reading) orientBySign(t sign.Tally, answers bank.Answers) error {
	if t.Total() == 0 {
		return nil
	}
	if held, links := b.movesBothWays(); t.Negative == 0 && held*2 > links {
		return b.orientByBalance()
	}
	// A month with no income fills only one of the two columns that an answer named.
	if named := firstOf(b.where(func(c *column) bool { return c.name() == answers.Spending })); named != nil && t.Negative == 0 {
		if named == b.single {
			b.flipAll()
		}
		return nil
	}
	if answers.Sign == bank.Positive {
		b.flipAll()
	} else if answers.Sign == "" && sign.Weigh(b.Lines).InDoubt(b.card) {
		return sign.Ask(b.Lines)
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
				if !d.hasBalance || (d.balance-before).Abs() != l.Amount.Abs() {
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
	return bank.RefuseValue(bank.NoDirection, oldest.Number, oldest.Amount.Abs().String())
}

// markSide is the direction that a cell's word gives, if any.
func markSide(text string) field.Side {
	switch p := vocab.PhraseOf(text); {
	case text == "-" || p.Is(vocab.OutMarks):
		return field.MoneyOut
	case text == "+" || p.Is(vocab.InMarks):
		return field.MoneyIn
	}
	return field.NoSide
}
