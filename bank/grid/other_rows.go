package grid

import (
	"cmp"
	"slices"
	"strings"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/scan"
	"tuppence/bank/internal/vocab"
	"tuppence/models"
)

// readUndated sorts the rows that are no transaction from those that are a damaged one.
func (b *reading) readUndated(r Row) error {
	cell, hasAmount := b.date.in(r), b.size(r) != 0
	if b.carriesOn(r) {
		last := &b.Lines[len(b.Lines)-1]
		last.Description = scan.Describe(last.Description, b.description(r))
		b.carried++
		return nil
	}
	b.carried = -1
	why := cmp.Or(b.status(r), statusOf(cell))
	among := b.among(r.Line)
	switch {
	case why != "":
		b.Skip(r.Line, why)
	case r.Line == b.table.Unended && cell != "" && scan.IsDigit(cell[0]) && len(r.Cells) == b.date.index+1 && len(cell) < len(b.date.in(b.sample[0])):
		return bank.RefuseLine(bank.CutOff, r.Line)
	case hasAmount && cell != "" && scan.IsDigit(cell[0]) && (among || !strings.Contains(cell, " ")):
		return bank.RefuseValue(bank.BadDate, r.Line, cell)
	case isLabelled(r):
		b.readLabelled(r)
	case hasAmount && (among || scan.HasDigit(cell)):
		return bank.RefuseValue(bank.BadDate, r.Line, cell)
	case IsTransaction(r) && (among || b.foreignHeader != 0):
		return bank.RefuseLine(bank.BadRow, r.Line)
	case hasAmount:
		b.Skip(r.Line, bank.Undated)
	default:
		if r.Line > b.first && !sameCells(r, b.header) {
			if _, known := headerScore(r); known > 2 {
				b.foreignHeader = r.Line
			}
		}
		b.Skip(r.Line, bank.Note)
	}
	return nil
}

// carriesOn reports whether a row holds only more of the description above it.
func (b *reading) carriesOn(r Row) bool {
	if b.carried < 0 || b.carried >= maxContinuations {
		return false
	}
	for i := range r.Cells {
		if r.At(i) != "" && !slices.ContainsFunc(b.descriptions, func(c *column) bool { return c.index == i }) {
			return false
		}
	}
	// Text in the first column is as likely to be a footer.
	return r.At(0) == ""
}

// stated is a balance on a row of its own.
type stated struct {
	amount           bank.Figure
	day              models.Day
	opening, closing bool
}

// isLabelled reports whether a row with a number calls it a balance or a total.
func isLabelled(r Row) bool {
	label := r.phrase()
	return (label.Has(vocab.BalanceWords) || label.Has(vocab.TotalWords)) && scan.HasDigit(string(label))
}

// readLabelled skips a row that is no transaction, keeping any balance in it. It reports whether the row had a label.
func (b *reading) readLabelled(r Row) bool {
	if !isLabelled(r) {
		b.Skip(r.Line, bank.Note)
		return false
	}
	b.Skip(r.Line, bank.BalanceRow)
	label := r.phrase()
	s, found := stated{opening: label.Has(vocab.OpeningWords), closing: label.Has(vocab.ClosingWords)}, false
	for i := range r.Cells {
		if n, ok := field.ParseNumber(r.At(i)); ok {
			s.amount, found = n.Balance(b.mark), true
		} else if day, err := b.calendar.Day(r.At(i), r.Line); err == nil {
			s.day = day
		}
	}
	if found && label.Has(vocab.BalanceWords) {
		b.stated = append(b.stated, s)
	}
	return true
}

// notice is a dated row with a balance and no amount.
type notice struct {
	line, next int // Its line in the file, and the index of the line after it.
	day        models.Day
	balance    bank.Figure
}

// checkNotices refuses one that moved the balance, since its amount has been lost. At the older end, it is the opening balance.
func (b *reading) checkNotices() error {
	for _, n := range b.notices {
		from, to := max(n.next-1, 0), min(n.next+1, len(b.Lines))
		newest := from < to && n.day > b.Lines[from].Day
		if (b.among(n.line) || newest) && !slices.ContainsFunc(b.details[from:to], func(d detail) bool { return d.hasBalance && d.balance == n.balance }) {
			return bank.RefuseValue(bank.BadAmount, n.line, "")
		}
	}
	return nil
}

// namesBalance reports whether a description is only a balance's label: "Balance transfer" is a payment.
func namesBalance(description string) bool {
	if len(description) > 60 {
		return false
	}
	named := false
	for rest := description; rest != ""; {
		var word string
		word, rest, _ = strings.Cut(rest, " ")
		if word == "" || scan.IsDigit(word[0]) {
			continue
		}
		p := vocab.PhraseOf(word)
		if p.Has(vocab.BalanceWords) {
			named = true
		} else if !p.Has(vocab.OpeningWords) && !p.Has(vocab.ClosingWords) && !p.Has(vocab.JoiningWords) {
			return false
		}
	}
	return named
}
