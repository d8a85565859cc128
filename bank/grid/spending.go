package grid

import (
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/sign"
)

// effect is what a positive amount does to the file's balance.
type effect int

const (
	unknownEffect effect = iota
	raises
	lowers
)

// makeSpendingNegative turns the whole file round if its spending is positive.
func (b *reading) makeSpendingNegative(rests basis, positive effect) error {
	if rests == named || len(b.payments()) == 0 {
		return nil
	}
	var spending bank.Sign
	var err error
	switch rests {
	case guessed:
		spending, err = b.guessedSign(positive)
	case byBalance:
		spending, err = b.balanceSign()
	default:
		spending, err = b.writtenSign(positive)
	}
	if spending == bank.Positive {
		b.turnRound()
	}
	return err
}

func (b *reading) turnRound() {
	for i := range b.Lines {
		b.Lines[i].Amount, b.details[i].unkeyed = -b.Lines[i].Amount, -b.details[i].unkeyed
	}
	for i := range b.Closing {
		b.Closing[i].Amount = -b.Closing[i].Amount
	}
}

// payments lists the lines that count and have a direction. It copies them only if some do not.
func (b *reading) payments() []bank.Line {
	isPayment := func(i int) bool { return b.details[i].why == "" && !b.details[i].undirected && b.Lines[i].Amount != 0 }
	first := 0
	for first < len(b.Lines) && isPayment(first) {
		first++
	}
	lines := slices.Clip(b.Lines[:first])
	for i := first; i < len(b.Lines); i++ {
		if isPayment(i) {
			lines = append(lines, b.Lines[i])
		}
	}
	return lines
}

// signWithBalance weighs lines whose positive amounts raise the balance.
func (b *reading) signWithBalance() bank.Sign {
	overdrawn := len(b.Closing) == 1 && b.Closing[0].Amount < 0 && (b.balance == nil || b.balance.negative == b.balance.nonZero)
	return sign.Weigh(b.payments()).WithBalance(b.card, overdrawn)
}

func (b *reading) writtenSign(positive effect) (bank.Sign, error) {
	// A month with no income fills only one of the two columns that an answer named.
	if answered := firstOf(b.where(func(c *column) bool { return c.name() == b.answers.Spending })); answered != nil && b.single != nil && b.single.negative == 0 {
		if answered == b.single {
			return bank.Positive, nil
		}
		return bank.Negative, nil
	}
	spending := b.answers.Sign
	switch {
	case spending != "":
	case positive == raises:
		spending = b.signWithBalance()
	case positive == lowers:
		spending = sign.Weigh(b.payments()).AgainstBalance(b.card)
	default:
		spending = sign.Weigh(b.payments()).Alone(b.card)
	}
	if spending == "" {
		return "", sign.Ask(b.payments())
	}
	return spending, nil
}

// guessedSign settles which of two columns or words is spending.
func (b *reading) guessedSign(positive effect) (bank.Sign, error) {
	var names []string
	if b.single == nil {
		names = []string{b.out.name(), b.in.name()}
	} else {
		names = slices.Clone(b.marks.words.distinct)
	}
	if i := slices.Index(names, b.answers.Spending); i >= 0 {
		return [...]bank.Sign{bank.Negative, bank.Positive}[i], nil
	}
	// The other side is weighed by turning the lines round, and they stay so if it is the spending one.
	if positive == lowers {
		b.turnRound()
	}
	if positive != unknownEffect {
		if shown := b.signWithBalance(); shown != "" {
			return shown, nil
		}
	}
	// Two columns surely are in and out, so the lines can tell which is which. Two words may mean anything.
	if b.single == nil {
		if e := sign.Weigh(b.payments()); e.PositiveIsIncome() || e.PositivePaysOff() || (positive == unknownEffect && e.NegativeIsShopping()) {
			return bank.Negative, nil
		}
		b.turnRound()
		if e := sign.Weigh(b.payments()); e.PositiveIsIncome() || e.PositivePaysOff() {
			return bank.Negative, nil
		}
	}
	return "", b.askSpending(names)
}

// askSpending shows each of two columns or words by one of its lines.
func (b *reading) askSpending(names []string) error {
	var shown bank.Line
	samples := map[string]string{}
	for i, name := range names {
		side := [...]field.Side{field.MoneyOut, field.MoneyIn}[i]
		if at := slices.IndexFunc(b.details, func(d detail) bool { return d.side == side && d.why == "" }); at >= 0 {
			l := b.Lines[at]
			l.Amount = l.Amount.Abs()
			samples[name] = l.Sample()
			if b.single != nil {
				samples[name] = name + " · " + samples[name]
			}
			if shown.Number == 0 {
				shown = l
			}
		}
	}
	if b.single != nil {
		names = append(names, bank.NoMark)
	}
	q := bank.AskAbout(bank.AskSpending, shown, "", names...)
	q.Samples = samples
	return q
}

// balanceSign settles whether a balance that signed the lines is money held or a debt.
func (b *reading) balanceSign() (bank.Sign, error) {
	var agree sign.Tally
	for i, d := range b.details {
		if !b.unnamed && !d.undirected && d.side == field.MoneyIn {
			agree.See(b.Lines[i].Amount)
		} else if !b.unnamed && !d.undirected && d.side == field.MoneyOut {
			agree.See(-b.Lines[i].Amount)
		}
	}
	if agree.Positive > agree.Negative {
		return bank.Negative, nil
	} else if agree.Negative > agree.Positive {
		return bank.Positive, nil
	}
	if shown := b.signWithBalance(); shown != "" {
		return shown, nil
	}
	// The balance is in doubt only where most lines raise it, so there is such a line to ask about.
	at := 0
	for i, d := range slices.Backward(b.details) {
		if b.Lines[i].Amount > 0 && d.why == "" && !d.undirected {
			at = i
		}
	}
	word := b.directionWords()[at]
	switch b.answers.Rule(word) {
	case bank.RowIsOut:
		return bank.Positive, nil
	case bank.RowIsIn:
		return bank.Negative, nil
	}
	return "", bank.AskRule(bank.AskDirection, b.Lines[at], word, bank.RowIsOut, bank.RowIsIn)
}
