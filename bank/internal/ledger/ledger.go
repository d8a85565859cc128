// Package ledger checks lines against the opening and closing balances stated around them.
package ledger

import (
	"cmp"
	"maps"
	"slices"

	"tuppence/bank"
	"tuppence/models/money"
)

// Purse is one account's money in one currency, which has a balance of its own.
type Purse struct {
	Account  string
	Currency money.Currency
}

// Checker checks the statements of a file that gives each an opening and a closing balance.
type Checker struct {
	Closing         map[Purse]bank.Balance
	proved, doubted bool
	// disagrees is the first closing balance that does not follow from its lines.
	disagrees bank.Line
}

// Close notes a closing balance, keeping each account's newest.
func (g *Checker) Close(balance bank.Balance) {
	if g.Closing == nil {
		g.Closing = map[Purse]bank.Balance{}
	}
	if key := (Purse{balance.Account, balance.Currency}); balance.Day >= g.Closing[key].Day {
		g.Closing[key] = balance
	}
}

// Check compares one statement's lines with its balances, either of which may be missing.
func (g *Checker) Check(s *bank.Statement, lines []bank.Line, opening, closing *bank.Balance, line int) {
	if closing != nil {
		g.Close(*closing)
	}
	switch {
	case opening == nil || closing == nil || opening.Currency != closing.Currency:
		g.doubted = true
	case opening.Amount+bank.Total(lines) == closing.Amount:
		g.proved = true
	default:
		g.doubted = true
		if s.Gap == 0 {
			s.Gap, g.disagrees = line, bank.Line{Number: line, Description: string(closing.Day), Amount: closing.Amount}
		}
	}
}

// AskGap gives a question if some statement's balances disagree with its lines, until a person has accepted that.
func (g *Checker) AskGap(answers bank.Answers) error {
	if g.disagrees.Number == 0 || answers.Gap == bank.AcceptGap {
		return nil
	}
	return bank.AskAbout(bank.AskGap, g.disagrees, "", bank.AcceptGap)
}

func (g *Checker) Finish(s *bank.Statement) {
	s.Verified = g.proved && !g.doubted
	SetClosing(s, g.Closing)
}

// SetClosing lists the balances on the statement, in a fixed order.
func SetClosing(s *bank.Statement, closing map[Purse]bank.Balance) {
	s.Closing = slices.SortedFunc(maps.Values(closing), func(a, b bank.Balance) int {
		return cmp.Or(cmp.Compare(a.Account, b.Account), cmp.Compare(a.Currency, b.Currency))
	})
}
