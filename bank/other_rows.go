package bank

import (
	"cmp"
	"slices"
	"strings"

	"tuppence/models"
)

// readUndated sorts the rows that are no transaction from those that are a damaged one.
func (b *reading) readUndated(r row) error {
	cell, hasAmount := b.date.in(r), b.size(r) != 0
	if b.carriesOn(r) {
		last := &b.Lines[len(b.Lines)-1]
		last.Description = describe(last.Description, b.description(r))
		b.carried++
		return nil
	}
	b.carried = -1
	why := cmp.Or(b.status(r), statusOf(cell))
	among := b.among(r.line)
	switch {
	case why != "":
		b.skip(r.line, why)
	case r.line == b.table.unended && cell != "" && isDigit(cell[0]) && len(r.cells) == b.date.index+1 && len(cell) < len(b.date.in(b.sample[0])):
		return refuseLine(CutOff, r.line)
	case hasAmount && cell != "" && isDigit(cell[0]) && (among || !strings.Contains(cell, " ")):
		return refuseValue(BadDate, r.line, cell)
	case isLabelled(r):
		b.readLabelled(r)
	case hasAmount && (among || hasDigit(cell)):
		return refuseValue(BadDate, r.line, cell)
	case isTransaction(r) && (among || b.foreignHeader != 0):
		return refuseLine(BadRow, r.line)
	case hasAmount:
		b.skip(r.line, Undated)
	default:
		if r.line > b.first && !sameCells(r, b.header) {
			if _, known := headerScore(r); known > 2 {
				b.foreignHeader = r.line
			}
		}
		b.skip(r.line, Note)
	}
	return nil
}

// carriesOn reports whether a row holds only more of the description above it.
func (b *reading) carriesOn(r row) bool {
	if b.carried < 0 || b.carried >= maxContinuations {
		return false
	}
	for i := range r.cells {
		if r.at(i) != "" && !slices.ContainsFunc(b.descriptions, func(c *column) bool { return c.index == i }) {
			return false
		}
	}
	// Text in the first column is as likely to be a footer.
	return r.at(0) == ""
}

// stated is a balance on a row of its own.
type stated struct {
	amount           Figure
	day              models.Day
	opening, closing bool
}

// isLabelled reports whether a row with a number calls it a balance or a total.
func isLabelled(r row) bool {
	label := r.phrase()
	return (label.has(balanceWords) || label.has(totalWords)) && hasDigit(string(label))
}

// readLabelled skips a row that is no transaction, keeping any balance in it. It reports whether the row had a label.
func (b *reading) readLabelled(r row) bool {
	if !isLabelled(r) {
		b.skip(r.line, Note)
		return false
	}
	b.skip(r.line, BalanceRow)
	label := r.phrase()
	s, found := stated{opening: label.has(openingWords), closing: label.has(closingWords)}, false
	for i := range r.cells {
		if n, ok := parseNumber(r.at(i)); ok {
			s.amount, found = n.balance(b.mark), true
		} else if day, err := b.calendar.day(r.at(i), r.line); err == nil {
			s.day = day
		}
	}
	if found && label.has(balanceWords) {
		b.stated = append(b.stated, s)
	}
	return true
}

// notice is a dated row with a balance and no amount.
type notice struct {
	line, next int // Its line in the file, and the index of the line after it.
	day        models.Day
	balance    Figure
}

// checkNotices refuses one that moved the balance, since its amount has been lost. At the older end, it is the opening balance.
func (b *reading) checkNotices() error {
	for _, n := range b.notices {
		from, to := max(n.next-1, 0), min(n.next+1, len(b.Lines))
		newest := from < to && n.day > b.Lines[from].Day
		if (b.among(n.line) || newest) && !slices.ContainsFunc(b.details[from:to], func(d detail) bool { return d.hasBalance && d.balance == n.balance }) {
			return refuseValue(BadAmount, n.line, "")
		}
	}
	return nil
}
