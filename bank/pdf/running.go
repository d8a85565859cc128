package pdf

import (
	"slices"

	"tuppence/bank"
)

// run is how the payments fare against the balances printed beside them.
type run struct {
	// opening and closing are the balances before and after all the payments.
	opening, closing bank.Figure
	held, broken     int
	// looseStart and looseEnd mean that payments without a balance come before the first one, or after the last.
	looseStart, looseEnd bool
	// failed is the first payment whose balance does not follow from before, the one before it.
	failed payment
	before bank.Figure
}

// inOrder gives the index of the payment that is nth in time.
func (r *reading) inOrder(n int, newestFirst bool) int {
	if newestFirst {
		return len(r.payments) - 1 - n
	}
	return n
}

func (r *reading) follow(newestFirst, owed bool) run {
	var result run
	var balance, since bank.Figure
	known := false
	for n := range r.payments {
		pay := &r.payments[r.inOrder(n, newestFirst)]
		since += pay.move
		result.looseEnd = pay.balance == nil
		if pay.balance == nil {
			continue
		}
		printed := balanceOf(pay.balance, owed)
		switch {
		case !known:
			result.opening, result.looseStart = printed-since, n > 0
		case balance+since == printed:
			result.held++
		default:
			if result.broken == 0 {
				result.failed, result.before = *pay, balance
			}
			result.broken++
		}
		known, balance, since = true, printed, 0
	}
	result.closing = balance + since
	return result
}

// byRun accepts a running balance that holds at every step, and that starts and ends where the statement says.
func (pr *prover) byRun(r *reading) *proof {
	if !slices.ContainsFunc(r.payments, func(pay payment) bool { return pay.balance != nil }) {
		return nil
	}
	for _, newestFirst := range []bool{false, true} {
		for _, owed := range []bool{false, true} {
			if found := pr.accept(r, r.follow(newestFirst, owed), newestFirst, owed); found != nil {
				return found
			}
		}
	}
	return nil
}

func (pr *prover) accept(r *reading, result run, newestFirst, owed bool) *proof {
	pr.noteRun(r, result)
	if result.broken > 0 {
		return nil
	}
	find := func(figures []*figure, value bank.Figure) []*figure {
		at := slices.IndexFunc(figures, func(f *figure) bool { return f.value(owed) == value && !r.uses(f) })
		return figures[max(at, 0) : at+1]
	}
	opening, closing := find(pr.openings, result.opening), find(pr.closings, result.closing)
	// With no balance to confirm an end, the steps must speak for themselves.
	standsAlone := r.plain && r.leftOut <= 2 && (result.held >= 2 || len(opening) > 0)
	opens := len(opening) > 0 || standsAlone && !result.looseStart && !pr.hasRole(openingRole) && r.firstIsLikeAnother(newestFirst)
	closes := len(closing) > 0 || standsAlone && !result.looseEnd && !pr.hasRole(closingRole)
	if !opens || !closes {
		return nil
	}
	found := pr.proofOf(r)
	found.byBalances, found.labelled, found.running = true, true, true
	found.opening, found.closing, found.stated = result.opening, result.closing, slices.Concat(opening, closing)
	return found
}

// firstIsLikeAnother reports whether the oldest payment, which no step checks, has a direction that its column and mark settle.
func (r *reading) firstIsLikeAnother(newestFirst bool) bool {
	first := r.payments[r.inOrder(0, newestFirst)]
	it, rises := first.items[0], first.move > 0
	for _, pay := range r.payments {
		alike := pay.items[0].column == it.column && pay.items[0].mark == it.mark
		if pay.row != first.row && alike != (pay.move > 0 == rises) && (alike || r.classCount() == 2) {
			return false
		}
	}
	return true
}

// classCount is how many pairs of column and mark the payments have.
func (r *reading) classCount() int {
	classes := map[[2]int]bool{}
	for _, pay := range r.payments {
		classes[[2]int{pay.items[0].column, int(pay.items[0].mark)}] = true
	}
	return len(classes)
}

// byUnsignedRun takes each payment's direction from the balance beside it, where nothing else shows it.
func (pr *prover) byUnsignedRun(r *reading) *proof {
	if slices.ContainsFunc(r.payments, func(pay payment) bool { return pay.balance == nil || len(pay.items) > 1 }) {
		return nil
	}
	for _, newestFirst := range []bool{false, true} {
		for _, owed := range []bool{false, true} {
			for _, firstSign := range []bank.Figure{-1, 1} {
				r.signByBalance(newestFirst, owed, firstSign)
				result := r.follow(newestFirst, owed)
				opens := slices.ContainsFunc(pr.openings, func(f *figure) bool { return f.value(owed) == result.opening && !r.uses(f) })
				if !opens {
					pr.noteRun(r, result)
				} else if found := pr.accept(r, result, newestFirst, owed); found != nil {
					return found
				}
			}
		}
	}
	return nil
}

func (r *reading) signByBalance(newestFirst, owed bool, firstSign bank.Figure) {
	var previous bank.Figure
	for n := range r.payments {
		pay := &r.payments[r.inOrder(n, newestFirst)]
		balance := balanceOf(pay.balance, owed)
		direction := balance - previous
		if n == 0 {
			direction = firstSign
		}
		pay.move, previous = pay.items[0].size.SignedAs(direction), balance
	}
}
