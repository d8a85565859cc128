package bank

import (
	"cmp"
	"maps"
	"slices"

	"tuppence/models/money"
)

// purse is one account's money in one currency, which has a balance of its own.
type purse struct {
	account  string
	currency money.Currency
}

// ledger checks the statements of a file that gives each an opening and a closing balance.
type ledger struct {
	closing         map[purse]Balance
	proved, doubted bool
}

// close notes a closing balance, keeping each account's newest.
func (g *ledger) close(balance Balance) {
	if g.closing == nil {
		g.closing = map[purse]Balance{}
	}
	if key := (purse{balance.Account, balance.Currency}); balance.Day >= g.closing[key].Day {
		g.closing[key] = balance
	}
}

// check compares one statement's lines with its balances, either of which may be missing.
func (g *ledger) check(s *Statement, lines []Line, opening, closing *Balance, line int) {
	if closing != nil {
		g.close(*closing)
	}
	switch {
	case opening == nil || closing == nil || opening.Currency != closing.Currency:
		g.doubted = true
	case opening.Amount+total(lines) == closing.Amount:
		g.proved = true
	default:
		g.doubted, s.Gap = true, cmp.Or(s.Gap, line)
	}
}

func (g *ledger) finish(s *Statement) {
	s.Verified = g.proved && !g.doubted
	s.setClosing(g.closing)
}

func (s *Statement) setClosing(closing map[purse]Balance) {
	s.Closing = slices.SortedFunc(maps.Values(closing), func(a, b Balance) int {
		return cmp.Or(cmp.Compare(a.Account, b.Account), cmp.Compare(a.Currency, b.Currency))
	})
}
