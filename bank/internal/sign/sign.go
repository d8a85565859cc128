// Package sign weighs whether a file writes spending as negative or as positive.
package sign

import (
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/scan"
	"tuppence/bank/internal/vocab"
)

// Tally counts amounts by their sign as written.
type Tally struct{ Positive, Negative int }

func (t Tally) Total() int { return t.Positive + t.Negative }

// Lead counts the negative amounts beyond two for each positive one.
func (t Tally) Lead() int { return t.Negative - 2*t.Positive }

// With no greater lead than this, the negative amounts may yet all be credits.
const (
	SpareCredits     = 2
	spareCardCredits = 10
)

func (t *Tally) See(amount bank.Figure) {
	if amount < 0 {
		t.Negative++
	} else if amount > 0 {
		t.Positive++
	}
}

// signs is what lines show of the sign of spending, where their signs are all that marks them.
// Banks write spending as negative, and many cards as positive.
type signs struct {
	all Tally
	// credits are the lines that are money in by their words, or that take an earlier line back.
	credits Tally
	// wages means that a positive line is called a salary.
	wages bool
}

func Weigh(lines []bank.Line) (s signs) {
	for i := range lines {
		s.all.See(lines[i].Amount)
	}
	sample := lines[:min(len(lines), maxWeighed)]
	for _, l := range sample {
		p := vocab.PhraseOf(l.Description)
		reverses := l.Description != "" && slices.ContainsFunc(sample, func(earlier bank.Line) bool {
			return earlier.Amount == -l.Amount && earlier.Day < l.Day && earlier.Description == l.Description
		})
		if reverses || p.Has(vocab.CreditWords) || p.Is(vocab.BareCreditWords) && s.all.Positive > 0 {
			s.credits.See(l.Amount)
		}
		s.wages = s.wages || l.Amount > 0 && p.Has(vocab.IncomeWords)
	}
	return s
}

// showNegative reports whether the lines' words, and not just their number, say that spending is negative.
func (s signs) showNegative(card bool) bool {
	if s.wages && !card {
		return s.all.Negative > 0
	}
	return s.all.Negative >= s.all.Positive && (s.credits.Positive > s.credits.Negative || s.wages && s.credits.Negative == 0)
}

// InDoubt reports whether spending may be positive. A household pays more often than it is
// paid, but a quiet month on a card may hold more repayments and refunds than purchases.
func (s signs) InDoubt(card bool) bool {
	switch {
	case s.showNegative(card):
		return false
	case s.all.Positive > s.all.Negative:
		return true
	case s.credits.Negative > 0:
		return card || s.all.Lead() <= SpareCredits || s.credits.Negative*2 >= s.all.Negative
	}
	return card && s.all.Positive > 0 && s.all.Lead() <= spareCardCredits
}

// Ask shows a positive line, if there is one.
func Ask(lines []bank.Line) error {
	l := lines[max(0, slices.IndexFunc(lines, func(l bank.Line) bool { return l.Amount > 0 }))]
	return bank.Ask(bank.AskSign, l.Number, scan.Describe(l.Description, l.Amount.String()), bank.Negative, bank.Positive)
}

// maxWeighed is how many lines are searched for words and reversals.
const maxWeighed = 300
