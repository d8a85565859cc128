package statement

import (
	"cmp"
	"slices"
	"strings"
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
	among := b.first < r.line && r.line < b.last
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

// notice is a dated row among the payments with a balance and no amount.
type notice struct {
	line, next int // Its line in the file, and the index of the line after it.
	balance    Figure
}

// checkNotices refuses one that moved the balance, since its amount has been lost.
func (b *reading) checkNotices() error {
	for _, n := range b.notices {
		around := b.details[max(n.next-1, 0):min(n.next+1, len(b.details))]
		if !slices.ContainsFunc(around, func(d detail) bool { return d.hasBalance && d.balance == n.balance }) {
			return refuseValue(BadAmount, n.line, "")
		}
	}
	return nil
}
