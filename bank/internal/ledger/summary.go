package ledger

import (
	"cmp"
	"strings"

	"tuppence/bank"
	"tuppence/bank/internal/vocab"
	"tuppence/models"
)

// Listing is the rows of one account in a file that has no running balance. Some
// of them may be balances and totals that are written just as the payments are.
type Listing struct {
	Amounts []bank.Figure
	// Text gives a row's description, Shape a bit for each of its cells that is filled, and Day its date.
	Text  func(i int) string
	Shape func(i int) uint64
	Day   func(i int) models.Day
	// NewestFirst is the likelier order of the rows.
	NewestFirst bool
	// Stated are the figures that the file gives outside these rows, or calls balances.
	Stated []Stated
}

// Stated is a figure that is no payment. It may be a balance, a total, or anything else.
type Stated struct {
	Amount bank.Figure
	Line   int
	Day    models.Day
	// IsBalance, Opening and Closing are what its label says.
	IsBalance, Opening, Closing bool
}

// Labelled makes a Stated from a figure and the words beside it.
func Labelled(amount bank.Figure, line int, day models.Day, text string) Stated {
	label := vocab.PhraseOf(vocab.Unspace(text))
	s := Stated{Amount: amount, Line: line, Day: day, IsBalance: label.Has(vocab.BalanceLabels)}
	s.Opening = s.IsBalance && label.Has(vocab.OpeningWords)
	s.Closing = s.IsBalance && !s.Opening && label.Has(vocab.ClosingWords)
	return s
}

// Certainty is how sure it is that figures add up by design and not by chance.
type Certainty int

// The certainties.
const (
	Nothing Certainty = iota
	Possible
	Sure
)

// Summary is what the balances and totals of a listing show.
type Summary struct {
	Certainty Certainty
	// Rows are the indexes of the rows that are balances or totals, with the most telling last.
	Rows []int
	// Closing is the closing balance as money held, if there is one. ClosingRow is the index of its row, or -1.
	Closing    *Stated
	ClosingRow int
	// Directed means that it is known which balance is the opening one. Owed then says that it rises with spending.
	Directed, Owed bool
	// Gap is the line of a closing balance that does not follow from the opening one, or zero.
	Gap int
}

// maxTailRows is how many rows of totals and balances may end a listing.
const maxTailRows = 5

// maxOpenings bounds the stated balances that are tried as the opening one.
const maxOpenings = 4

// Summarise finds the balances and totals among the rows by their arithmetic, and checks the rest against them.
func (l *Listing) Summarise() Summary {
	stated := l.checkStated()
	if stated.Certainty == Sure {
		return stated
	}
	best := stated
	for _, newestFirst := range []bool{l.NewestFirst, !l.NewestFirst} {
		rows := ordered{l, newestFirst}
		for _, start := range rows.starts() {
			for _, found := range rows.try(start) {
				if cmp.Or(int(found.Certainty-best.Certainty), len(found.Rows)-len(best.Rows)) > 0 && found.Certainty != Nothing {
					best = found
				}
			}
		}
	}
	return best
}

// checkStated takes every row for a payment, and looks for stated figures that they add up to.
func (l *Listing) checkStated() Summary {
	var all flows
	for _, amount := range l.Amounts {
		all.add(amount)
	}
	s := Summary{ClosingRow: -1}
	var opening *Stated
	var hasOut, hasIn bool
	for i := range l.Stated {
		closing := &l.Stated[i]
		if closing.Opening && (opening == nil || closing.Day < opening.Day) {
			opening = closing
		}
		if closing.Closing && (s.Closing == nil || closing.Day >= s.Closing.Day) {
			s.Closing = closing
		}
		hasOut = hasOut || closing.Amount.Abs() == -all.out
		hasIn = hasIn || closing.Amount.Abs() == all.in
	}
	last := s.Closing
	if opening != nil {
		last = l.lastAfter(opening, s.Closing)
	}
	if opening != nil && last != nil {
		s.Closing, s.Directed = last, all.net() != 0
		switch last.Amount - opening.Amount {
		case all.net():
			s.Certainty = Sure
		case -all.net():
			s.Certainty, s.Owed = Sure, true
			s.Closing = &Stated{Amount: -last.Amount, Day: last.Day}
		default:
			s.Directed, s.Gap = false, last.Line
		}
		if s.Certainty == Sure {
			return s
		}
	}
	if closing := l.closingOfAnyPair(all.net()); closing != nil {
		return Summary{Certainty: Sure, Closing: closing, ClosingRow: -1}
	}
	if hasOut && hasIn && all.out != 0 && all.in != 0 && s.Gap == 0 {
		s.Certainty = Sure
	}
	return s
}

// lastAfter is the balance that ends the period: the one that is called closing, or else the latest of those with a day.
func (l *Listing) lastAfter(opening, closing *Stated) *Stated {
	if closing != nil {
		return closing
	}
	var last *Stated
	for i := range l.Stated {
		s := &l.Stated[i]
		if s.IsBalance && !s.Opening && s.Day > opening.Day && opening.Day != "" && (last == nil || s.Day >= last.Day) {
			last = s
		}
	}
	return last
}

// closingOfAnyPair finds a stated figure that exceeds another by the sum of the rows.
func (l *Listing) closingOfAnyPair(sum bank.Figure) *Stated {
	if sum == 0 {
		return nil
	}
	openings := map[bank.Figure]bool{}
	for _, s := range l.Stated {
		if !s.Closing {
			openings[s.Amount] = true
		}
	}
	for i, s := range l.Stated {
		// A total and a zero also differ by the sum, but the total is no balance.
		if !s.Opening && openings[s.Amount-sum] && (s.IsBalance || (s.Amount != sum && s.Amount != 0)) {
			return &l.Stated[i]
		}
	}
	return nil
}

// flows adds up payments.
type flows struct {
	out, in   bank.Figure
	outs, ins int
}

func (f *flows) add(amount bank.Figure) {
	if amount < 0 {
		f.out += amount
		f.outs++
	} else if amount > 0 {
		f.in += amount
		f.ins++
	}
}

func (f flows) net() bank.Figure { return f.in + f.out }
func (f flows) count() int       { return f.outs + f.ins }

// Settle is Summarise with a person's answer about rows that may have added up by chance. line gives a row's line.
func (l *Listing) Settle(answers bank.Answers, line func(i int) bank.Line) (Summary, error) {
	found := l.Summarise()
	if found.ClosingRow >= 0 && found.Closing != nil {
		found.Closing.Day = line(found.ClosingRow).Day
	}
	if found.Certainty != Possible {
		return found, nil
	}
	shown := line(found.Rows[len(found.Rows)-1])
	word := cmp.Or(strings.Trim(shown.Description, "0123456789./-: "), shown.Amount.String())
	switch answers.Rule(word) {
	case bank.SkipRow:
		found.Certainty = Sure
		return found, nil
	case bank.CountRow:
		return l.checkStated(), nil
	}
	return found, bank.AskRule(bank.AskRow, shown, word, bank.SkipRow, bank.CountRow)
}
