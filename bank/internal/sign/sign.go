// Package sign weighs whether a file writes spending as negative or as positive.
// Banks write it as negative, and many cards as positive.
package sign

import (
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/vocab"
)

// Tally counts amounts by their sign as written.
type Tally struct{ Positive, Negative int }

// See counts one amount.
func (t *Tally) See(amount bank.Figure) {
	if amount < 0 {
		t.Negative++
	} else if amount > 0 {
		t.Positive++
	}
}

// Total counts the amounts of both signs.
func (t Tally) Total() int { return t.Positive + t.Negative }

// Lead counts the negative amounts beyond two for each positive one.
func (t Tally) Lead() int { return t.Negative - 2*t.Positive }

// With no greater lead than this, the negative amounts may yet all be credits.
const (
	SpareCredits     = 2
	spareCardCredits = 10
)

// How many different purchases it takes to show a sign: with other evidence, and alone.
const (
	severalPurchases = 2
	manyPurchases    = 3
)

// maxWeighed is how many lines are searched for words and reversals.
const maxWeighed = 300

// Evidence is what lines show of the sign of spending.
type Evidence struct {
	all Tally
	// credits are the lines that are money in by their words, or that take an earlier line back.
	credits Tally
	// repayments are the lines in which a card's issuer acknowledges a payment.
	repayments Tally
	// settlements are the lines that speak of a payment or a refund, as every credit on a card does.
	settlements Tally
	// wages are the lines that are called a salary.
	wages Tally
	// shopping are the lines that look like purchases: each has its own words, and an amount that is not round.
	shopping Tally
	// largest is the amount of the greatest size.
	largest bank.Figure
}

// Weigh looks at the lines' signs and words.
func Weigh(lines []bank.Line) (e Evidence) {
	for i := range lines {
		e.all.See(lines[i].Amount)
		if lines[i].Amount.Abs() > e.largest.Abs() {
			e.largest = lines[i].Amount
		}
	}
	sample := lines[:min(len(lines), maxWeighed)]
	round := bank.Figure(bank.FigureUnit)
	if !slices.ContainsFunc(sample, func(l bank.Line) bool { return l.Amount%bank.FigureUnit != 0 }) {
		round *= 100 // The currency has no cents.
	}
	seen := map[string]bool{}
	for _, l := range sample {
		words, kind := vocab.PhraseOf(l.Description), vocab.PhraseOf(l.Type)
		reverses := l.Description != "" && slices.ContainsFunc(sample, func(earlier bank.Line) bool {
			return earlier.Amount == -l.Amount && earlier.Day < l.Day && earlier.Description == l.Description
		})
		isBareCredit := e.all.Positive > 0 && (words.Is(vocab.BareCreditWords) || (l.Amount < 0 && kind.Is(vocab.CardCreditTypes)))
		switch {
		case isRepayment(words), isRepayment(vocab.PhraseOf(l.Category)):
			e.repayments.See(l.Amount)
			e.credits.See(l.Amount)
		case reverses, isBareCredit, words.Has(vocab.CreditWords):
			e.credits.See(l.Amount)
		case words.Has(vocab.IncomeWords):
			e.wages.See(l.Amount)
		case l.Amount%round != 0 && !seen[l.Description] && !words.Has(vocab.DepositWords):
			e.shopping.See(l.Amount)
		}
		if words.Has(vocab.PaymentWords) || words.Has(vocab.CreditWords) || kind.Is(vocab.CardCreditTypes) {
			e.settlements.See(l.Amount)
		}
		seen[l.Description] = l.Description != ""
	}
	return e
}

// isRepayment needs thanks to be for a payment, since shops thank their customers too.
func isRepayment(words vocab.Phrase) bool {
	return words.Has(vocab.RepaymentWords) || (words.Has(vocab.ThanksWords) && words.Has(vocab.PaymentWords))
}

// ByWords is the sign of spending if the lines' words, and not just their number, show it. Otherwise it is empty.
func (e Evidence) ByWords(card bool) bank.Sign {
	otherNegatives := e.all.Negative - e.credits.Negative
	purchases := e.all.Positive - e.credits.Positive
	repaid := e.repayments.Negative > 0 && e.repayments.Positive == 0 && purchases > otherNegatives
	paidOff := e.shopsPositive() && e.largest < 0 && e.settlements.Negative == e.all.Negative && e.settlements.Positive == 0 && e.all.Positive >= 2*e.all.Negative
	mostlyNegative := e.all.Negative >= e.all.Positive
	switch {
	case e.wages.Positive > 0 && !card && e.all.Negative > 0:
		return bank.Negative
	case repaid, paidOff:
		return bank.Positive
	case e.repayments.Positive > 0 && e.repayments.Negative == 0 && otherNegatives > 0:
		return bank.Negative
	case card && e.credits.Negative > 0 && otherNegatives == 0 && purchases > e.credits.Negative:
		return bank.Positive
	case mostlyNegative && e.credits.Positive > e.credits.Negative:
		return bank.Negative
	case mostlyNegative && e.wages.Positive > 0 && e.credits.Negative == 0:
		return bank.Negative
	}
	return ""
}

// Alone is the sign of spending in a file with no balances, or empty if it is in doubt. A household pays more
// often than it is paid, but a quiet month on a card may hold more repayments and refunds than purchases.
func (e Evidence) Alone(card bool) bank.Sign {
	if shown := e.ByWords(card); shown != "" {
		return shown
	}
	// A card's repayment is larger than any of the purchases that it pays for, and they outnumber it.
	if card && e.largest < 0 && e.shopsPositive() && e.credits.Positive == 0 {
		return bank.Positive
	}
	if card && e.largest > 0 && e.shopping.Negative >= severalPurchases && e.all.Negative > e.all.Positive && e.credits.Negative == 0 {
		return bank.Negative
	}
	if card && e.shopping.Positive >= manyPurchases && e.all.Positive >= 3*(e.all.Negative-e.credits.Negative) && e.credits.Positive == 0 {
		return bank.Positive
	}
	var inDoubt bool
	switch {
	case e.all.Positive > e.all.Negative:
		inDoubt = true
	case e.credits.Negative > 0:
		inDoubt = card || e.all.Lead() <= SpareCredits || e.credits.Negative*2 >= e.all.Negative
	default:
		inDoubt = card && e.all.Positive > 0 && e.all.Lead() <= spareCardCredits
	}
	if inDoubt {
		return ""
	}
	return bank.Negative
}

// WithBalance is the sign of spending in lines whose positive amounts raise the file's balance, or empty if it is
// in doubt. That balance is money held, unless it is a card's debt. Both add up alike, so the lines must tell.
func (e Evidence) WithBalance(card, overdrawn bool) bank.Sign {
	if shown := e.ByWords(card); shown != "" {
		return shown
	}
	risesWithShopping := e.shopsPositive()
	switch {
	case overdrawn:
		return bank.Negative // Nobody is owed money by their card all month.
	case card && risesWithShopping:
		return bank.Positive
	case card:
		return e.Alone(card)
	case risesWithShopping:
		return ""
	}
	return bank.Negative
}

// AgainstBalance is the sign of spending in lines whose positive amounts lower the file's balance, or empty
// if it is in doubt. They are purchases from money held, or else repayments of a debt.
func (e Evidence) AgainstBalance(card bool) bank.Sign {
	if e.ByWords(card) == "" && e.shopsPositive() {
		return bank.Positive
	}
	return e.Alone(card)
}

// shopsPositive reports whether most lines are positive, and several of those look like purchases.
func (e Evidence) shopsPositive() bool {
	return e.shopping.Positive >= severalPurchases && e.shopping.Positive > e.shopping.Negative &&
		e.all.Positive > e.all.Negative && e.wages.Positive == 0
}

// PositiveIsIncome reports whether wages or a card's repayments stand among the positive lines, and none among the negative ones.
func (e Evidence) PositiveIsIncome() bool {
	return e.wages.Positive+e.repayments.Positive > 0 && e.wages.Negative+e.repayments.Negative == 0
}

// PositivePaysOff reports whether the positive lines are all called payments, and the largest pays for several negative purchases.
func (e Evidence) PositivePaysOff() bool {
	return e.largest > 0 && e.settlements.Positive == e.all.Positive && e.settlements.Negative == 0 &&
		e.shopping.Negative >= severalPurchases && e.all.Lead() >= 0
}

// NegativeIsShopping reports whether several negative lines look like purchases, and far outnumber the positive ones.
func (e Evidence) NegativeIsShopping() bool {
	return e.shopping.Negative >= manyPurchases && e.all.Lead() > 0 && e.wages.Negative+e.credits.Negative == 0
}

// Ask shows a positive line, if there is one.
func Ask(lines []bank.Line) error {
	l := lines[max(0, slices.IndexFunc(lines, func(l bank.Line) bool { return l.Amount > 0 }))]
	return bank.AskAbout(bank.AskSign, l, "", bank.Negative, bank.Positive)
}
