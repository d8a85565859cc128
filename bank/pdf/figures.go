package pdf

import (
	"slices"
	"strings"
	"unicode"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/vocab"
)

// role is what a figure's label says that it is.
type role uint8

const (
	unknownRole role = iota
	openingRole
	closingRole
	carryRole   // A balance that is passed on between pages.
	balanceRole // A balance, with no word for which.
	totalRole
)

// figure is an amount that may be a balance or a total.
type figure struct {
	*token
	line  *line
	label string
	role  role
	// day is the date in its label, if there is one.
	day *token
	// overdrawn means that its label, or the column that it stands in, says that it is a debit.
	overdrawn bool
}

// value is the figure as a balance. Where balances are owed, it is a credit that is negative.
func (f *figure) value(owed bool) bank.Figure {
	if f.overdrawn && !owed {
		return -f.size
	}
	return balanceOf(f.token, owed)
}

func balanceOf(t *token, owed bool) bank.Figure {
	if t.mark == minusMark || t.mark == debitMark && !owed || t.mark == creditMark && owed {
		return -t.size
	}
	return t.size
}

func roleOf(label string) role {
	p := vocab.PhraseOf(label)
	isBalance := p.Has(vocab.BalanceWords)
	isSum := isBalance || p.Has(vocab.SumWords) || p.Has(vocab.TotalWords)
	switch opens, closes := p.Has(vocab.PrintedOpening), p.Has(vocab.PrintedClosing); {
	case opens && (isSum || p.Is(vocab.PrintedOpening)):
		return openingRole
	case closes && (isBalance || p.Is(vocab.PrintedClosing)):
		return closingRole
	case p.Has(vocab.DueWords) && (isBalance || p.Has(vocab.TotalWords)):
		return closingRole
	case p.Has(vocab.CarryWords), p.Is(vocab.SubtotalWords):
		return carryRole
	case isBalance:
		return balanceRole
	case isSum:
		return totalRole
	}
	return unknownRole
}

// isSummaryLabel reports whether a row's words name a balance or a total, and nothing else. On a dated row, "Total" may start a shop's name.
func isSummaryLabel(label string, dated bool) bool {
	p := vocab.PhraseOf(label)
	if !p.Has(vocab.BalanceWords) && !p.Has(vocab.TotalWords) && !p.Has(vocab.CarryWords) && !p.Is(vocab.SubtotalWords) {
		return false
	}
	words := strings.Fields(string(p))
	startsAsTotal := vocab.PhraseOf(words[0]).Has(vocab.TotalWords)
	if startsAsTotal && (!dated || sideOf(label) != 0) {
		return true
	}
	for _, word := range words {
		w := vocab.PhraseOf(word)
		_, isCurrency := field.ParseUnit(strings.ToUpper(word))
		namesFigure := roleOf(word) != unknownRole || w.Has(vocab.PrintedOpening) || w.Has(vocab.PrintedClosing)
		known := isCurrency || !unicode.IsLetter([]rune(word)[0]) || namesFigure || w.Has(vocab.JoiningWords) || w.Has(vocab.LabelFillers)
		if !known {
			return false
		}
	}
	return true
}

// findFigures labels every amount but those that a dated payment has in its own columns.
func (d *document) findFigures() {
	payments := map[*line]bool{}
	for i, r := range d.rows {
		// In an unknown language, a balance is told by standing alone at one end of the table.
		atEnd := i == 0 || i == len(d.rows)-1 || d.rows[i-1].section != r.section || d.rows[i+1].section != r.section
		mayBeBalance := r.doubted || atEnd && len(r.line.amounts) == 1
		payments[r.line] = r.dated && !mayBeBalance
	}
	for _, l := range d.lines {
		start := 0
		for i, t := range l.tokens {
			if t.kind != amountToken {
				continue
			}
			inMargin := start > 0 && start < i
			if !payments[l] || inMargin {
				d.figures = append(d.figures, d.labelled(l, start, i))
			}
			start = i + 1
		}
	}
}

// labelled makes a figure of a line's token. Its label is the words since start or, failing that, those above it or at the line's start.
func (d *document) labelled(l *line, start, at int) *figure {
	t := l.tokens[at]
	before := l.tokens[start:at]
	f := &figure{token: t, line: l, label: wordsOf(before)}
	// Boxes may stand side by side, so the nearest cell is tried alone first.
	for i := len(before) - 1; i > 0; i-- {
		if near := wordsOf(before[i:]); before[i].startsCell && roleOf(near) != unknownRole {
			f.label, before = near, before[i:]
			break
		}
	}
	f.role = roleOf(f.label)
	above := d.cellAbove(l, t.span)
	first := wordsOf(l.tokens[:1])
	switch {
	case f.role != unknownRole && (f.role != totalRole || len(l.amounts) < 3):
	case start > 0 && f.label == "" && roleOf(first) != unknownRole && roleOf(first) != totalRole:
		f.label, f.role = first, roleOf(first)
	case l.date == nil && roleOf(wordsOf(above)) != unknownRole:
		f.label, f.role, before = wordsOf(above), roleOf(wordsOf(above)), above
	case f.label == "":
		f.label, f.role = first, roleOf(first)
	}
	if dated := slices.IndexFunc(before, func(t *token) bool { return t.kind == dateToken }); dated >= 0 {
		f.day = before[dated]
	}
	isBalance := f.role != unknownRole && f.role != totalRole
	f.overdrawn = isBalance && t.mark == unmarked && (sideOf(f.label) < 0 || sideOf(l.heading(t)) < 0)
	return f
}

// cellAbove gives the words that stand over a stretch of a line, which may wrap once.
func (d *document) cellAbove(l *line, under span) []*token {
	const maxLines = 4
	var found []*token
	for i := l.index - 1; i >= max(0, l.index-maxLines) && d.lines[i].page == l.page; i-- {
		above := d.lines[i]
		if l.y-above.y > 2.5*maxLines*l.height {
			break
		}
		cell := above.cellOver(under)
		if wordsOf(cell) == "" {
			if len(found) > 0 {
				break
			}
			continue
		}
		wrapped := len(found) > 0
		if wrapped && d.lines[i+1].y-above.y > 1.3*above.height {
			break
		}
		found = slices.Concat(cell, found)
		if wrapped {
			break
		}
	}
	return found
}

// cellOver gives the cell that lies over a stretch, or starts just left of it as a heading over figures may.
func (l *line) cellOver(under span) []*token {
	const reach = 55
	var best []*token
	bestOverlap, start := -float64(reach), 0
	for i, t := range l.tokens {
		if !t.endsCell {
			continue
		}
		cell := span{l.tokens[start].left, t.right}
		if overlap := cell.overlap(under); overlap > bestOverlap && cell.left < under.right {
			best, bestOverlap = l.tokens[start:i+1], overlap
		}
		start = i + 1
	}
	return best
}

// heading is the text over one of the line's tokens in its table's header.
func (l *line) heading(t *token) string {
	if l.header == nil {
		return ""
	}
	return textOf(l.header.cellOver(t.span))
}
