package pdf

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"tuppence/bank/internal/scan"
	"tuppence/bank/internal/vocab"
)

// row is a line with amounts that may be a payment, and the lines that its description wraps onto.
type row struct {
	line         *line
	above, below []*line
	// date is that of an earlier row, unless dated is set.
	date  *token
	dated bool
	// doubted means that its words are those of a balance or a total.
	doubted bool
	section *section
}

// section is the rows under one heading, on however many pages.
type section struct {
	// lead is the lines between the previous row and the first of these.
	lead []*line
	rows []*row
	// side is 1 if the heading says money in, and -1 if it says money out.
	side int
}

// tightGap is the furthest that a wrapped line stands from the one above, in heights of a line.
const tightGap = 1.75

func (d *document) findRows() {
	var gaps [][]*line // The lines before each row, and last those after all of them.
	var gap []*line
	seenDate := false
	for i, l := range d.lines {
		dateBelow := i+1 < len(d.lines) && d.lines[i+1].isDateHeading()
		seenDate = seenDate || l.date != nil || dateBelow
		hasAmounts := len(l.amounts) > 0 && (l.date != nil || l.amounts[len(l.amounts)-1].right > d.middle)
		if seenDate && hasAmounts {
			d.rows = append(d.rows, &row{line: l, date: l.date, dated: l.date != nil, doubted: isSummaryLabel(wordsOf(l.tokens), l.date != nil)})
			gaps, gap = append(gaps, gap), nil
		} else {
			gap = append(gap, l)
		}
	}
	if len(d.rows) == 0 {
		return
	}
	amountsLast := d.amountsComeLast(gaps)
	for i, r := range d.rows {
		var previous *row
		if i > 0 {
			previous = d.rows[i-1]
		}
		d.shareOut(gaps[i], previous, r, amountsLast)
	}
	last := d.rows[len(d.rows)-1]
	last.below = d.wrapsAfter(last, gap)
	d.dateRows(gaps)
	d.findSections(gaps)
	d.rows = slices.DeleteFunc(d.rows, func(r *row) bool { return r.date == nil })
}

// amountsComeLast reports whether the amount stands on the last line of a wrapped description.
func (d *document) amountsComeLast(gaps [][]*line) bool {
	votes := 0
	for i, r := range d.rows {
		if r.doubted {
			continue
		}
		above := d.wrapsBefore(r, gaps[i])
		startsAbove := slices.ContainsFunc(above, func(l *line) bool { return l.date != nil && !l.isDateHeading() })
		switch {
		case !r.dated && startsAbove:
			votes++
		case r.dated && i+1 < len(d.rows) && d.rows[i+1].dated && len(d.wrapsAfter(r, gaps[i+1])) > 0:
			votes--
		}
	}
	return votes > 0
}

// wraps reports whether a line can be a part of a row, given the line of that row which is next to it.
func (d *document) wraps(l, neighbour *line, r *row) bool {
	isClose := l.page == neighbour.page && math.Abs(l.y-neighbour.y) <= tightGap*r.line.height
	hasFigure := len(l.amounts) > 0 && l.amounts[len(l.amounts)-1].right > d.middle
	isSummary := r.doubted && (r.line.date == nil || l.date != nil)
	if !isClose || isSummary || hasFigure || l.height > 1.15*r.line.height || l.isHeader() {
		return false
	}
	const slack = 4
	underText := slices.ContainsFunc(r.line.tokens, func(t *token) bool { return t.startsCell && t.inText && math.Abs(t.left-l.left()) < slack })
	indented := l.left() > d.dateLeft+2*slack && l.left() < r.line.amounts[0].left && !l.repeated
	return underText || indented || l.date != nil || scan.IsDigit(l.tokens[0].text[0]) && l.left() < d.middle
}

func (d *document) wrapsAfter(r *row, gap []*line) []*line {
	neighbour, count := r.line, 0
	for count < len(gap) && d.wraps(gap[count], neighbour, r) {
		neighbour = gap[count]
		count++
	}
	return gap[:count]
}

func (d *document) wrapsBefore(r *row, gap []*line) []*line {
	neighbour, start := r.line, len(gap)
	for start > 0 && d.wraps(gap[start-1], neighbour, r) {
		start--
		neighbour = gap[start]
	}
	return gap[start:]
}

// shareOut gives the lines between two rows to the one that they belong to.
func (d *document) shareOut(gap []*line, previous, next *row, amountsLast bool) {
	above := d.wrapsBefore(next, gap)
	if previous != nil {
		previous.below = d.wrapsAfter(previous, gap)
	}
	if previous != nil && len(gap) > 0 && len(previous.below)+len(above) > len(gap) {
		split := splitGap(gap, previous, next, amountsLast)
		split = min(max(split, len(gap)-len(above)), len(previous.below))
		previous.below, next.above = gap[:split], gap[split:]
		return
	}
	// What stands above a whole row is a heading, unless the row is set in the middle of its description.
	centred := len(above) > 0 && next.line.y-above[len(above)-1].y < 0.9*next.line.height
	startsAbove := !next.dated && (amountsLast || slices.ContainsFunc(above, func(l *line) bool { return l.date != nil }))
	if centred || startsAbove || wordsOf(next.line.tokens) == "" {
		next.above = above
	}
}

// splitGap gives the index of the first line that belongs to the next row. Rows are
// parted by the widest space or, where all spaces are equal, by what starts a row.
func splitGap(gap []*line, previous, next *row, amountsLast bool) int {
	lines := slices.Concat([]*line{previous.line}, gap, []*line{next.line})
	spaces := make([]float64, len(gap)+1)
	for i := range spaces {
		spaces[i] = lines[i+1].y - lines[i].y
	}
	if widest := slices.Max(spaces); widest > 1.12*slices.Min(spaces) {
		return slices.IndexFunc(spaces, func(space float64) bool { return space > 0.97*widest })
	}
	if dated := slices.IndexFunc(gap, func(l *line) bool { return l.date != nil }); dated >= 0 && !next.dated {
		return dated
	}
	if amountsLast && !next.dated {
		return 0
	}
	return len(gap)
}

// dateRows dates each row by its own lines, by a heading above it, or else like the row before.
func (d *document) dateRows(gaps [][]*line) {
	const columnSlack = 40
	var current *token
	taken := 0
	for i, r := range d.rows {
		for _, l := range gaps[i][taken:] {
			if l.date == nil {
				continue
			}
			startsRow := math.Abs(l.date.left-d.dateLeft) < columnSlack && !l.repeated && !isPeriod(l)
			if l.isDateHeading() || startsRow || slices.Contains(r.above, l) {
				current = l.date
				r.dated = r.dated || l.page == r.line.page && r.line.index-l.index <= len(r.above)+2
			}
		}
		if r.line.date != nil {
			current = r.line.date
		} else if at := slices.IndexFunc(r.below, func(l *line) bool { return l.date != nil }); at >= 0 && !r.dated {
			current, r.dated = r.below[at].date, true
		}
		r.date, taken = current, len(r.below)
	}
}

// isPeriod reports whether a line gives two dates with a word or a dash between them.
func isPeriod(l *line) bool {
	t := l.tokens
	return len(t) >= 3 && t[0].kind == dateToken && t[1].kind == textToken && len(t[1].text) <= len("through") && t[2].kind == dateToken
}

// findSections starts a section at each heading and after each total. A new page alone starts none.
func (d *document) findSections(gaps [][]*line) {
	var current, table *section // Table is the latest section with a dated row.
	for i, r := range d.rows {
		lead := gaps[i][:len(gaps[i])-len(r.above)]
		broken, newPage := i == 0, false
		if i > 0 {
			previous := d.rows[i-1]
			lead = lead[len(previous.below):]
			newPage = previous.line.page != r.line.page
			afterTotal := previous.doubted && !previous.dated && previous.line.phrase().Has(vocab.TotalWords)
			farApart := !r.dated && len(gaps[i]) == 0 && r.line.y-previous.line.y > 4*r.line.height
			broken = afterTotal || farApart || slices.ContainsFunc(lead, func(l *line) bool { return !l.isDateHeading() })
		}
		side := sideOfLead(lead)
		goesOn := newPage && table == current && table != nil && (side == 0 || side == table.side) &&
			(r.dated || table.linesUp(r)) && !isAside(lead)
		if (broken || newPage) && !goesOn {
			current = &section{lead: lead, side: side}
		}
		r.section, current.rows = current, append(current.rows, r)
		if r.dated {
			table = current
		}
	}
}

// linesUp reports whether a row's last amount stands where one of a section's does.
func (s *section) linesUp(r *row) bool {
	last := r.line.amounts[len(r.line.amounts)-1]
	return slices.ContainsFunc(s.rows, func(other *row) bool {
		return slices.ContainsFunc(other.line.amounts, func(t *token) bool { return t.overlap(last.span) > 0 })
	})
}

// headings gives the last few short lines of a lead, nearest first.
func headings(lead []*line) []*line {
	const maxLines, maxWords = 3, 10
	lines := slices.Clone(lead[max(0, len(lead)-maxLines):])
	slices.Reverse(lines)
	return slices.DeleteFunc(lines, func(l *line) bool { return !l.isHeader() && len(strings.Fields(l.text())) > maxWords })
}

func sideOfLead(lead []*line) int {
	for _, l := range headings(lead) {
		if side := sideOf(l.text()); side != 0 {
			return side
		}
	}
	return 0
}

// isAside reports whether a heading says that its rows are still to come, or are each day's balance.
func isAside(lead []*line) bool {
	return slices.ContainsFunc(headings(lead), func(l *line) bool {
		p := l.phrase()
		return p.Has(vocab.FutureWords) || p.Has(vocab.BalanceWords) && strings.Contains(string(p), " daily ") && !l.isHeader()
	})
}

// inTable reports whether the section seems to list the statement's payments.
func (s *section) inTable() bool {
	hasDated := slices.ContainsFunc(s.rows, func(r *row) bool { return r.dated && !r.doubted })
	hasWords := slices.ContainsFunc(s.rows, func(r *row) bool { return r.description() != "" })
	listsBalances := !hasWords && slices.ContainsFunc(headings(s.lead), func(l *line) bool { return l.phrase().Has(vocab.BalanceWords) })
	return hasDated && !listsBalances && !isAside(s.lead)
}

// filler matches the dash in an empty column, and a time of day.
var filler = regexp.MustCompile(`^(?:[-–—]|\d\d?:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?)$`)

func (r *row) description() string { return r.wordsBefore(r.line.amounts[len(r.line.amounts)-1].left) }

// wordsBefore gives the row's words up to its amounts. Those beyond are a margin's, unless there are no others.
func (r *row) wordsBefore(edge float64) string {
	var before, beyond []*token
	for _, l := range slices.Concat(r.above, []*line{r.line}, r.below) {
		if l.isDateHeading() {
			continue
		}
		for i, t := range l.tokens {
			isSecondDate := t.kind == dateToken && i > 0 && l.tokens[i-1] == l.date
			isColumn := t == l.date || isSecondDate || t.kind == dateToken && t.startsCell && (t.endsCell || l.date != nil) || slices.Contains(r.line.amounts, t)
			switch {
			case isColumn, filler.MatchString(t.text):
			case t.left < edge:
				before = append(before, t)
			default:
				beyond = append(beyond, t)
			}
		}
	}
	if len(before) == 0 {
		before = beyond
	}
	return scan.OneLine(textOf(before))
}
