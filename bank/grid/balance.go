package grid

import (
	"cmp"
	"iter"
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/ledger"
	"tuppence/models"
)

// chain is how a running balance fares under one way of reading it.
type chain struct {
	newestFirst bool
	owed        bool // The balance rises with spending, as a card's may.
	held, links int
	gap         int
	unchecked   bool // Some line lies before the first balance or after the last.
	closing     map[ledger.Purse]*running
}

type running struct {
	balance bank.Figure
	known   bool
	day     models.Day
	since   bank.Figure // The lines since that balance.
}

func (c chain) mostlyHolds() bool { return c.held*2 > c.links }

func inOrder(n int, reversed bool) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range n {
			if reversed {
				i = n - 1 - i
			}
			if !yield(i) {
				return
			}
		}
	}
}

func (b *reading) descending() bool { return b.Lines[0].Day > b.Lines[len(b.Lines)-1].Day }

// bestChain tries the running balance in both orders and with both signs.
func (b *reading) bestChain(feesOnTop bool) (best chain) {
	if b.balance == nil || len(b.Lines) == 0 {
		return best
	}
	descending := b.descending()
	for i, c := range []chain{{newestFirst: descending}, {newestFirst: descending, owed: true}, {newestFirst: !descending}, {newestFirst: !descending, owed: true}} {
		if b.follow(&c, feesOnTop); i == 0 || c.held > best.held {
			best = c
		}
		if best.held == best.links {
			break
		}
	}
	return best
}

func (b *reading) follow(c *chain, feesOnTop bool) {
	c.closing = map[ledger.Purse]*running{}
	for i := range inOrder(len(b.Lines), c.newestFirst) {
		l, d := &b.Lines[i], b.details[i]
		r := c.closing[ledger.Purse{Account: l.Account, Currency: l.Currency}]
		if r == nil {
			r = &running{}
			c.closing[ledger.Purse{Account: l.Account, Currency: l.Currency}] = r
		}
		if r.since += l.Amount; feesOnTop {
			r.since -= d.fee
		}
		if !d.hasBalance {
			c.unchecked = c.unchecked || !r.known
			continue
		}
		if c.owed {
			d.balance = -d.balance
		}
		if r.known {
			if c.links++; r.balance+r.since == d.balance {
				c.held++
			} else {
				c.gap = cmp.Or(c.gap, l.Number)
			}
		}
		*r = running{balance: d.balance, known: true, day: max(r.day, l.Day)}
	}
	for _, r := range c.closing {
		c.unchecked = c.unchecked || r.since != 0
	}
}

// verify checks the lines against the running balance or, failing that, the balances stated around them.
func (b *reading) verify() {
	c := b.bestChain(false)
	// A balance that runs against the dates does not say what the account holds now.
	if c.mostlyHolds() && b.Lines[0].Day != b.Lines[len(b.Lines)-1].Day && c.newestFirst != b.descending() {
		return
	}
	if c.mostlyHolds() {
		b.Verified, b.Gap = c.gap == 0 && !c.unchecked, c.gap
		closing := map[ledger.Purse]bank.Balance{}
		for p, r := range c.closing {
			if r.known {
				closing[p] = bank.Balance{Account: p.Account, Day: r.day, Sum: bank.Sum{Amount: r.balance, Currency: p.Currency}}
			}
		}
		ledger.SetClosing(&b.Statement, closing)
		return
	}
	if len(b.Lines) == 0 || len(b.stated) == 0 {
		return
	}
	one := b.Lines[0]
	if slices.ContainsFunc(b.Lines, func(l bank.Line) bool { return l.Account != one.Account || l.Currency != one.Currency }) {
		return
	}
	sum, amounts := bank.Total(b.Lines), map[bank.Figure]bool{}
	for _, s := range b.stated {
		amounts[s.amount] = true
	}
	for _, s := range b.stated {
		amount, proved := s.amount, sum != 0 && !s.opening && amounts[s.amount-sum]
		if !proved && sum != 0 && s.closing && amounts[s.amount+sum] {
			amount, proved = -amount, true
		}
		if proved || s.closing && !b.Verified {
			b.Closing, b.Verified = []bank.Balance{{Account: one.Account, Day: s.day, Sum: bank.Sum{Amount: amount, Currency: one.Currency}}}, proved
		}
		if proved && s.closing {
			return
		}
	}
}
