package ledger

import (
	"iter"

	"tuppence/bank"
)

// purse is the state of one balance during a walk.
type purse struct {
	known   bool
	balance bank.Figure
	row     int
	// since lists the rows with no balance of their own since the last that had one.
	since []int
	// repeats lists the latest rows that repeated the balance. The next step must confirm that they moved nothing.
	repeats []int
}

// walk follows a running balance down the rows.
type walk struct {
	*Running
	Proof
}

// Prove checks the rows against their balances, in the style that explains most of them.
func (r *Running) Prove(newestFirst bool) (best Proof) {
	for i, style := range styles(newestFirst) {
		if proof := r.follow(style); i == 0 || (proof.Held > 0 && proof.Score() > best.Score()) {
			best = proof
		}
		if best.Clean() && best.Repeats == 0 {
			break
		}
	}
	return best
}

// follow checks the rows against their balances in one style.
func (r *Running) follow(style Style) Proof {
	w := walk{Running: r, Proof: Proof{Style: style, Verdicts: make([]Verdict, len(r.Amounts))}}
	if r.Unsigned && (style.Owed || style.Daily || style.Before) {
		return w.Proof
	}
	var purses []purse
	for i := range InOrder(len(r.Amounts), style.NewestFirst) {
		for len(purses) <= r.purse(i) {
			purses = append(purses, purse{})
		}
		p := &purses[r.purse(i)]
		balance, known := w.balanceAfter(i)
		if style.Daily && w.dayGoesOn(i) {
			if r.Balances[i] != r.Balances[w.next(i)] {
				return Proof{}
			}
			known = false
		}
		switch {
		case !known:
			p.since = append(p.since, i)
			continue
		case p.known:
			w.step(p, i, balance)
		default:
			w.open(p, i, balance)
		}
		p.known, p.balance, p.row, p.since = true, balance, i, p.since[:0]
	}
	for _, p := range purses {
		if p.known {
			w.set(p.since, Trailing)
			w.Closing = append(w.Closing, Closing{p.balance, p.row})
		}
	}
	if w.Held > 0 && w.Broken+w.Repeats > 0 {
		w.tryAnyOrder()
	}
	return w.Proof
}

func (r *Running) purse(i int) int {
	if r.Purses == nil {
		return 0
	}
	return int(r.Purses[i])
}

func (r *Running) fee(i int) bank.Figure {
	if r.Fees == nil {
		return 0
	}
	return r.Fees[i]
}

// movement is what a row adds to the balance if it is a payment.
func (r *Running) movement(i int) bank.Figure { return r.Amounts[i] - r.fee(i) }

func (w *walk) next(i int) int {
	if w.Style.NewestFirst {
		return i - 1
	}
	return i + 1
}

// dayGoesOn reports whether the next row is of the same day and purse.
func (w *walk) dayGoesOn(i int) bool {
	next := w.next(i)
	return next >= 0 && next < len(w.Amounts) && w.Day(next) == w.Day(i) && w.purse(next) == w.purse(i)
}

func (w *walk) balanceAfter(i int) (bank.Figure, bool) {
	balance := w.Balances[i].Amount
	if w.Style.Owed {
		balance = -balance
	}
	if w.Style.Before {
		balance += w.movement(i)
	}
	return balance, w.Balances[i].Known
}

func (w *walk) set(rows []int, verdict Verdict) {
	for _, i := range rows {
		w.Verdicts[i] = verdict
	}
}

// open takes a purse's first balance, which only a stated opening balance can check.
func (w *walk) open(p *purse, i int, balance bank.Figure) {
	if !w.Style.Daily {
		w.set(p.since, Leading)
	}
	for _, opening := range w.Stated {
		if w.Style.Owed {
			opening = -opening
		}
		if opening != balance && w.moves(p.since, i, balance-opening) {
			return
		}
	}
}

// step checks the rows from one balance to the next.
func (w *walk) step(p *purse, i int, balance bank.Figure) {
	change := balance - p.balance
	switch {
	case w.moves(p.since, i, change):
		p.repeats = p.repeats[:0]
	case change == 0 && !w.Style.Daily:
		w.set(p.since, Still)
		w.Verdicts[i] = Still
		w.Repeats++
		p.repeats = append(p.repeats, i)
	default:
		if w.Broken == 0 {
			w.Gap = i
		}
		w.Broken++
		w.set(p.repeats, Unchecked)
		p.repeats = p.repeats[:0]
	}
}

// moves reports whether row i, with some of the rows before it, makes a change in the balance. If so, it records the step.
func (w *walk) moves(before []int, i int, change bank.Figure) bool {
	var plain, doubted bank.Figure
	for _, j := range before {
		if w.Doubted[j] {
			doubted += w.movement(j)
		} else {
			plain += w.movement(j)
		}
	}
	own, verdict := w.movement(i), Moved
	var plainMoved, doubtedMoved bool
	switch {
	case change == own+plain:
		plainMoved = true
	case change == own+plain+doubted:
		plainMoved, doubtedMoved = true, true
	case change == own && !w.Style.Daily:
	case w.Doubted[i] && plain != 0 && change == plain:
		plainMoved, verdict = true, Still
	case w.Unsigned && change == -w.Amounts[i]-w.fee(i):
		verdict = Reversed
	default:
		return false
	}
	for _, j := range before {
		w.Verdicts[j] = Still
		if (w.Doubted[j] && doubtedMoved) || (!w.Doubted[j] && plainMoved) {
			w.Verdicts[j] = Moved
			w.Sparse = w.Sparse || w.movement(j) != 0
			if change != 0 && w.movement(j) != 0 {
				w.Moved++
			}
		}
	}
	w.Verdicts[i] = verdict
	if change != 0 {
		w.Held++
		if verdict != Still && own != 0 {
			w.Moved++
		}
	}
	return true
}

// tryAnyOrder allows for banks that list a day's rows in another order than they booked them. The rows
// add up if, in each purse, every row but one starts from a balance at which another ends.
func (w *walk) tryAnyOrder() {
	if w.Unsigned || w.Sparse || w.Style.Daily {
		return
	}
	type point struct {
		purse   int
		balance bank.Figure
	}
	// open counts the rows that end at a balance, less those that start from it.
	open, moved := map[point]int{}, 0
	for i := range w.Amounts {
		if balance, known := w.balanceAfter(i); known && w.movement(i) != 0 {
			open[point{w.purse(i), balance}]++
			open[point{w.purse(i), balance - w.movement(i)}]--
			moved++
		}
	}
	for i := range w.Amounts {
		if balance, known := w.balanceAfter(i); known && w.movement(i) == 0 {
			if _, reached := open[point{w.purse(i), balance}]; !reached || i == w.Gap && w.Broken > 0 {
				return // A row with no amount moved the balance.
			}
		}
	}
	ends := map[int]bank.Figure{}
	for at, count := range open {
		if _, twice := ends[at.purse]; count > 1 || (count == 1 && twice) {
			return
		} else if count == 1 {
			ends[at.purse] = at.balance
		}
	}
	for i := range w.Amounts {
		if w.Balances[i].Known {
			w.Verdicts[i] = Moved
		}
	}
	for n, closing := range w.Closing {
		if end, ok := ends[w.purse(closing.Row)]; ok {
			w.Closing[n].Amount = end
		}
	}
	w.Moved = max(w.Moved, moved-len(w.Closing))
	w.Held, w.Broken, w.Repeats = w.Moved, 0, 0
}

// InOrder yields the indexes below n, upwards or reversed.
func InOrder(n int, reversed bool) iter.Seq[int] {
	return func(yield func(int) bool) {
		for step := range n {
			i := step
			if reversed {
				i = n - 1 - step
			}
			if !yield(i) {
				return
			}
		}
	}
}
