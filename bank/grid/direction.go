package grid

import (
	"cmp"
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/ledger"
	"tuppence/bank/internal/sign"
)

// basis is what the signs of the lines rest on.
type basis int

const (
	asWritten basis = iota // The file's own signs, which may be either way round.
	named                  // Headings or words that are known to mean in and out.
	guessed                // Two columns or words, of which the first is taken as money out.
	byBalance              // The way in which the balance moves, taken as money held.
)

func (b *reading) tallies() (bySide [3]sign.Tally) {
	for i := range b.Lines {
		if b.details[i].why == "" || b.details[i].balance.Known {
			bySide[b.details[i].side].See(b.Lines[i].Amount)
		}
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

// direct gives money out and money in opposite signs.
func (b *reading) direct() (basis, error) {
	t := b.tallies()
	isSigned := t[field.NoSide].Negative+t[field.MoneyOut].Negative+t[field.MoneyIn].Negative > 0
	if !isSigned && t[field.MoneyOut].Total()+t[field.MoneyIn].Total() == 0 {
		for i := range b.details {
			if b.details[i].plus {
				b.details[i].side = field.MoneyIn
			}
		}
		t = b.tallies()
	}
	plain, out, in := t[field.NoSide], t[field.MoneyOut], t[field.MoneyIn]
	if !isSigned && b.single != nil && (plain.Total() > 0 || b.unnamed) {
		if found, ok := b.directByBalance(); ok {
			return found, nil
		}
	}
	if out.Total()+in.Total() == 0 && (isSigned || b.marks.words == nil) {
		return asWritten, nil
	}
	if isSigned {
		return b.directSigned(plain, out, in)
	}
	b.flip(field.MoneyOut)
	hasUnknownWords := b.marks.words != nil && len(b.marks.sides) < len(b.marks.words.distinct)
	switch {
	case plain.Total() == 0:
	case hasUnknownWords || b.unnamed || (out.Total() > 0 && in.Total() > 0):
		for i := range b.details {
			b.details[i].undirected = b.details[i].side == field.NoSide
		}
	case in.Total() > 0: // Only the credits are marked.
		b.flip(field.NoSide)
	}
	if b.unnamed {
		return guessed, nil
	}
	b.takeDirections()
	return named, nil
}

// directSigned reads amounts that have both signs and sides. A side's usual
// sign is its direction, so that the odd reversal keeps its own.
func (b *reading) directSigned(plain, out, in sign.Tally) (basis, error) {
	outFlips := out.Positive > out.Negative
	// But reversals may outnumber purchases, and a few words such as "Sale" cannot turn a whole file round.
	mixed := out.Positive > 0 && !outFlips && out.Lead() <= sign.SpareCredits
	wouldFlip := outFlips || (out.Total() == 0 && in.Negative > in.Positive)
	outnumbered := wouldFlip && plain.Total() >= out.Total()+in.Total()
	if (mixed || outnumbered) && !b.unnamed {
		addsUp := b.balance != nil && b.bestTrial(false).Clean()
		switch {
		case b.single != nil && (addsUp || b.answers.Sign == bank.Negative || sign.Weigh(b.Lines).ByWords(b.card) != ""):
			return asWritten, nil
		case addsUp:
			return named, nil
		case b.answers.Sign == "" && !b.addsUpFlipped(field.MoneyOut):
			return named, sign.Ask(b.Lines)
		}
		outFlips = b.answers.Sign != bank.Negative
	}
	inFlips := in.Negative > in.Positive && (outFlips || out.Total() == 0 || b.single == nil)
	if outFlips {
		b.flip(field.MoneyOut)
	}
	if inFlips {
		b.flip(field.MoneyIn)
	}
	if outFlips || inFlips {
		b.flip(field.NoSide)
	}
	if b.unnamed {
		return guessed, nil
	}
	return named, nil
}

func (b *reading) addsUpFlipped(side field.Side) bool {
	b.flip(side)
	defer b.flip(side)
	return b.balance != nil && b.bestTrial(false).Clean()
}

// directByBalance signs each amount by how the balance moves, and reports whether it could.
func (b *reading) directByBalance() (basis, bool) {
	if b.balance == nil {
		return asWritten, false
	}
	t := b.bestTrial(true)
	if !t.Clean() && (b.marks.words != nil || !t.MostlyHolds()) {
		return asWritten, false
	}
	// If every amount raises the balance, it is still open whether that is money held.
	if !slices.Contains(t.Verdicts, ledger.Reversed) && !b.unnamed && len(b.marks.sides) == 0 {
		b.marks = marks{}
		return asWritten, true
	}
	for i, verdict := range t.Verdicts {
		b.details[i].undirected = verdict != ledger.Moved && verdict != ledger.Reversed
		if verdict == ledger.Reversed {
			b.Lines[i].Amount = -b.Lines[i].Amount
		}
	}
	b.directByLikeRows()
	return byBalance, true
}

// directByLikeRows signs the lines that the balance cannot, by a column each of whose words goes with one direction.
func (b *reading) directByLikeRows() {
	columns := b.labels()
	slices.SortStableFunc(columns, func(x, y *column) int { return len(x.distinct) - len(y.distinct) })
	for _, c := range columns {
		cells, tallies, agrees := b.cells(c), map[string]sign.Tally{}, true
		for i, word := range cells {
			if t := tallies[word]; !b.details[i].undirected && b.Lines[i].Amount != 0 {
				t.See(b.Lines[i].Amount)
				tallies[word], agrees = t, agrees && (t.Positive == 0 || t.Negative == 0)
			}
		}
		for i, word := range cells {
			d, t := &b.details[i], tallies[word]
			if !agrees || !d.undirected || word == "" {
				continue
			}
			// Of two marks, one that is seen nowhere else is the opposite of the other.
			if t.Total() == 0 && c == b.marks.words && b.unnamed && len(tallies) == 1 {
				for _, other := range tallies {
					t = sign.Tally{Positive: other.Negative, Negative: other.Positive}
				}
			}
			d.undirected = t.Total() == 0
			if t.Negative > 0 {
				b.Lines[i].Amount = -b.Lines[i].Amount
			}
		}
	}
}

// directionWords gives the word by which a person is asked about each line: its mark, or else its description.
func (b *reading) directionWords() []string {
	words := b.cells(b.marks.words)
	for i := range words {
		words[i] = cmp.Or(words[i], b.Lines[i].Description, b.Lines[i].Amount.Abs().String())
	}
	return words
}

// takeDirections signs the remaining lines by their known marks and by the answers.
func (b *reading) takeDirections() {
	if !slices.ContainsFunc(b.details, func(d detail) bool { return d.undirected }) {
		return
	}
	for i, word := range b.directionWords() {
		l, d := &b.Lines[i], &b.details[i]
		if !d.undirected {
			continue
		}
		switch rule := b.answers.Rule(word); {
		case rule == bank.RowIsOut, d.side == field.MoneyOut && !b.unnamed:
			l.Amount, d.undirected = -l.Amount.Abs(), false
		case rule == bank.RowIsIn, d.side == field.MoneyIn && !b.unnamed:
			l.Amount, d.undirected = l.Amount.Abs(), false
		case rule == bank.SkipRow:
			d.why = cmp.Or(d.why, bank.NoAmount)
		}
	}
}

// askDirections asks about the first payment that is still neither in nor out.
func (b *reading) askDirections() error {
	b.takeDirections()
	for i, d := range b.details {
		if d.undirected && d.why == "" && b.Lines[i].Amount != 0 {
			shown := b.Lines[i]
			shown.Amount = shown.Amount.Abs()
			return bank.AskRule(bank.AskDirection, shown, b.directionWords()[i], bank.RowIsOut, bank.RowIsIn, bank.SkipRow)
		}
	}
	return nil
}
