package bank

import "slices"

// tally counts amounts by their sign as written.
type tally struct{ positive, negative int }

func (t tally) total() int { return t.positive + t.negative }

// lead counts the negative amounts beyond two for each positive one.
func (t tally) lead() int { return t.negative - 2*t.positive }

// With no greater lead than this, the negative amounts may yet all be credits.
const (
	spareCredits     = 2
	spareCardCredits = 10
)

func (t *tally) see(amount Figure) {
	if amount < 0 {
		t.negative++
	} else if amount > 0 {
		t.positive++
	}
}

// signs is what lines show of the sign of spending, where their signs are all that marks them.
// Banks write spending as negative, and many cards as positive.
type signs struct {
	all tally
	// credits are the lines that are money in by their words, or that take an earlier line back.
	credits tally
	// wages means that a positive line is called a salary.
	wages bool
}

func weighSigns(lines []Line) (s signs) {
	for i := range lines {
		s.all.see(lines[i].Amount)
	}
	sample := lines[:min(len(lines), sampleRows)]
	for _, l := range sample {
		p := phraseOf(l.Description)
		reverses := l.Description != "" && slices.ContainsFunc(sample, func(earlier Line) bool {
			return earlier.Amount == -l.Amount && earlier.Day < l.Day && earlier.Description == l.Description
		})
		if reverses || p.has(creditWords) || p.is(bareCreditWords) && s.all.positive > 0 {
			s.credits.see(l.Amount)
		}
		s.wages = s.wages || l.Amount > 0 && p.has(incomeWords)
	}
	return s
}

// showNegative reports whether the lines' words, and not just their number, say that spending is negative.
func (s signs) showNegative(card bool) bool {
	if s.wages && !card {
		return s.all.negative > 0
	}
	return s.all.negative >= s.all.positive && (s.credits.positive > s.credits.negative || s.wages && s.credits.negative == 0)
}

// inDoubt reports whether spending may be positive. A household pays more often than it is
// paid, but a quiet month on a card may hold more repayments and refunds than purchases.
func (s signs) inDoubt(card bool) bool {
	switch {
	case s.showNegative(card):
		return false
	case s.all.positive > s.all.negative:
		return true
	case s.credits.negative > 0:
		return card || s.all.lead() <= spareCredits || s.credits.negative*2 >= s.all.negative
	}
	return card && s.all.positive > 0 && s.all.lead() <= spareCardCredits
}

// askSign shows a positive line, if there is one.
func askSign(lines []Line) error {
	l := lines[max(0, slices.IndexFunc(lines, func(l Line) bool { return l.Amount > 0 }))]
	return ask(AskSign, l.Number, describe(l.Description, l.Amount.String()), Negative, Positive)
}
