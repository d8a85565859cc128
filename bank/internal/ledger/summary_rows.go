package ledger

import (
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/vocab"
)

// ordered is a listing whose rows are counted from the oldest.
type ordered struct {
	*Listing
	newestFirst bool
}

func (o ordered) index(n int) int {
	if o.newestFirst {
		return len(o.Amounts) - 1 - n
	}
	return n
}

func (o ordered) amount(n int) bank.Figure { return o.Amounts[o.index(n)] }

// start is a guess at the opening balance.
type start struct {
	amount bank.Figure
	// row is the row that states it, or -1. stated means that the file gives the figure somewhere.
	row    int
	stated bool
	// derived means that the amount was worked back from the row, so the payments before that row add up by construction.
	derived bool
}

func (o ordered) starts() []start {
	count := len(o.Amounts)
	if count < 2 {
		return nil
	}
	starts := []start{{amount: o.amount(0), stated: true}, {row: -1}}
	for _, s := range o.Stated {
		if !s.Closing && (s.IsBalance || len(o.Stated) <= maxOpenings) && len(starts) < 2+maxOpenings {
			starts = append(starts, start{amount: s.Amount, row: -1, stated: true})
		}
	}
	// Some banks put the opening balance at the end, beside the closing one.
	starts = append(starts, start{amount: o.amount(count - 2), row: count - 2, stated: true})
	// Others give a balance after each day and no opening one. The first is worded like the last.
	const maxRowsInADay = 50
	var sum bank.Figure
	last := vocab.Wording(o.Text(o.index(count - 1)))
	for n := range min(count-1, maxRowsInADay) {
		if n > 0 && vocab.Wording(o.Text(o.index(n))) == last {
			return append(starts, start{amount: o.amount(n) - sum, row: n, stated: true, derived: true})
		}
		sum += o.amount(n)
	}
	return starts
}

// attempt is the state of one walk from a guessed opening balance.
type attempt struct {
	start
	flows
	// rows are those taken for balances and totals so far, and closing is the last that was a balance, or -1.
	rows    []int
	closing int
	// sinceBalance counts the payments since that row.
	sinceBalance int
	// equations counts the rows that matched a sum, and terms is the most figures in one such sum.
	equations, terms int
}

func (a *attempt) balance() bank.Figure { return a.amount + a.net() }

// try walks the rows with and without balances between the payments, and returns each ending that adds up.
func (o ordered) try(from start) (found []Summary) {
	count := len(o.Amounts)
	for _, daily := range []bool{false, true} {
		a := attempt{start: from, closing: -1}
		couldDiffer := false
		for n := 0; n <= count; n++ {
			if count-n <= maxTailRows {
				if ended, ok := o.end(a, n); ok {
					found = append(found, o.judge(ended))
				}
			}
			if n == count {
				break
			}
			amount := o.amount(n)
			repeatsBalance := amount == a.balance() && a.sinceBalance > 0 && from.stated
			couldDiffer = couldDiffer || repeatsBalance
			switch {
			case n == from.row:
				a.rows, a.sinceBalance = append(a.rows, n), 0
			case daily && repeatsBalance:
				a.matched(n, a.sinceBalance+1)
				a.closing, a.sinceBalance = n, 0
			default:
				a.add(amount)
				a.sinceBalance++
			}
		}
		if !couldDiffer {
			break
		}
	}
	return found
}

func (a *attempt) matched(row, terms int) {
	a.rows = append(a.rows, row)
	a.equations++
	a.terms = max(a.terms, terms)
}

// end reports whether the rows from n on are all balances or totals of those before.
func (o ordered) end(a attempt, n int) (attempt, bool) {
	count := len(o.Amounts)
	if a.count() == 0 {
		return a, false
	}
	a.rows = slices.Clip(a.rows)
	closed := a.closing >= 0 && a.sinceBalance == 0
	if n == count && !closed {
		// The closing balance may be stated outside the rows.
		closed = a.row >= 0 && slices.ContainsFunc(o.Stated, func(s Stated) bool { return !s.Opening && s.Amount == a.balance() })
		a.closing, a.equations, a.terms = -1, a.equations+1, max(a.terms, a.sinceBalance+1)
		// A new account's first deposit adds up in just the same way, so arithmetic alone cannot tell.
		return a, closed && (a.equations > 1 || o.looksDifferent(a.rows, a.count()))
	}
	var hasOut, hasIn bool
	for ; n < count; n++ {
		switch amount := o.amount(n); {
		case n == a.row:
			a.rows = append(a.rows, n)
			if a.derived {
				a.sinceBalance = 0
			}
		case amount == a.balance() && !closed:
			terms := a.sinceBalance
			if a.stated {
				terms++
			}
			a.matched(n, terms)
			a.closing, closed = n, true
		case amount == a.out && !hasOut && a.outs > 0:
			a.matched(n, a.outs)
			hasOut = true
		case amount == a.in && !hasIn && a.ins > 0:
			a.matched(n, a.ins)
			hasIn = true
		case amount == -a.out && !hasOut && hasIn, amount == -a.out && !hasOut && n+1 < count && o.amount(n+1) == a.in:
			a.matched(n, a.outs) // Beside the total of money in, that of money out may have no sign.
			hasOut = true
		case amount == a.balance(), amount == a.net(), amount == 0:
			a.rows = append(a.rows, n)
		default:
			return a, false
		}
	}
	if !a.stated {
		a.closing = -1 // With no opening balance, that row is only a total.
	}
	return a, closed || (!a.stated && hasOut && hasIn)
}

// judge weighs whether an attempt may have added up by chance.
func (o ordered) judge(a attempt) Summary {
	s := Summary{ClosingRow: -1, Directed: a.stated && o.newestFirst == o.NewestFirst}
	wordings := map[string]bool{}
	isSummary := map[int]bool{}
	for _, n := range a.rows {
		s.Rows = append(s.Rows, o.index(n))
		wordings[vocab.Wording(o.Text(o.index(n)))], isSummary[o.index(n)] = true, true
	}
	for i := range o.Amounts {
		if !isSummary[i] && o.Text(i) != "" && wordings[vocab.Wording(o.Text(i))] {
			return Summary{} // A balance is never worded like a payment.
		}
		if opensFirst := a.row == 0 || a.row == len(o.Amounts)-2; opensFirst && !isSummary[i] && o.Day(i) < o.Day(o.index(a.row)) {
			return Summary{} // No payment comes before the opening balance.
		}
	}
	if a.stated {
		s.Closing = &Stated{Amount: a.balance()}
		if a.closing >= 0 {
			s.ClosingRow = o.index(a.closing)
		}
	}
	s.Certainty = o.certainty(a)
	return s
}

// certainty is high for sums of many terms and many digits, and for rows that look unlike the payments.
// Small round amounts often add up by chance.
func (o ordered) certainty(a attempt) Certainty {
	precise := slices.ContainsFunc(a.rows, func(n int) bool { return n != a.row && isPrecise(o.amount(n)) }) || (a.stated && isPrecise(a.balance()))
	opensAndCloses := a.stated && a.amount > 0 && a.balance() >= 100*bank.FigureUnit
	switch {
	case a.terms >= 2 && (precise || a.stated || a.equations >= 2 || a.terms >= 3) && o.looksDifferent(a.rows, a.count()):
		return Sure
	case precise && a.terms >= 3 && (a.equations >= 2 || (a.stated && a.terms >= 4)):
		return Sure
	case a.terms >= 3 && (precise || opensAndCloses), precise && a.terms == 2 && (a.equations >= 2 || (opensAndCloses && a.outs > 0)):
		return Possible
	}
	return Nothing
}

// isPrecise reports whether a figure has four digits or more, apart from the zeros at its end.
func isPrecise(f bank.Figure) bool {
	for f != 0 && f%10 == 0 {
		f /= 10
	}
	return f.Abs() >= 1000
}

// looksDifferent reports whether some rows speak of a balance or a total, or all leave blank a cell that every payment fills.
func (o ordered) looksDifferent(rows []int, payments int) bool {
	var filledInAny uint64
	isSummary := map[int]bool{}
	for _, n := range rows {
		i := o.index(n)
		if label := vocab.PhraseOf(vocab.Unspace(o.Text(i))); label.Has(vocab.BalanceLabels) || label.Has(vocab.TotalWords) {
			return true
		}
		filledInAny |= o.Shape(i)
		isSummary[i] = true
	}
	filledInAll := ^uint64(0)
	for i := range o.Amounts {
		if !isSummary[i] {
			filledInAll &= o.Shape(i)
		}
	}
	return payments >= 2 && filledInAll&^filledInAny != 0
}
