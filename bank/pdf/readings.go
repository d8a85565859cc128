package pdf

import (
	"cmp"
	"iter"
	"math"
	"math/bits"
	"slices"

	"tuppence/bank"
)

// selection is one choice of the rows that are payments.
type selection struct {
	rows []*row
	// plain means that it leaves out no dated row that looks like a payment.
	plain bool
	// first marks the likeliest selection, which a refusal speaks of.
	first bool
}

// selections gives the likeliest choice of rows first. The others differ from it by a section or two, or by the rows in doubt.
func (p *part) selections() iter.Seq[selection] {
	const maxAside, maxSections = 3, 12
	usual := map[*section]bool{}
	var doubtful []*section
	for _, r := range p.rows {
		if _, seen := usual[r.section]; seen {
			continue
		}
		usual[r.section] = r.section.inTable()
		mayBeAside := len(r.section.rows) <= maxAside && !p.whole
		if (mayBeAside || !usual[r.section]) && len(doubtful) < maxSections {
			doubtful = append(doubtful, r.section)
		}
	}
	return func(yield func(selection) bool) {
		var given [][]*row
		for _, changed := range subsets(len(doubtful), 2) {
			rows := slices.DeleteFunc(slices.Clone(p.rows), func(r *row) bool {
				at := slices.Index(doubtful, r.section)
				return usual[r.section] == (at >= 0 && changed>>at&1 == 1)
			})
			for _, s := range variants(rows) {
				if len(s.rows) == 0 || slices.ContainsFunc(given, func(other []*row) bool { return slices.Equal(other, s.rows) }) {
					continue
				}
				s.first = len(given) == 0
				given = append(given, s.rows)
				s.plain = s.plain && changed == 0
				if !yield(s) {
					return
				}
			}
		}
	}
}

// variants allows for undated rows that are no payments, for a shop called "Total", and for balances in an unknown language.
func variants(rows []*row) []selection {
	where := func(keep func(r *row) bool) []*row {
		return slices.DeleteFunc(slices.Clone(rows), func(r *row) bool { return !keep(r) })
	}
	usual := where(func(r *row) bool { return !r.doubted })
	if len(usual) == 0 {
		return nil
	}
	first, last := usual[0], usual[len(usual)-1]
	inside := func(r *row) bool { return first.line.index < r.line.index && r.line.index < last.line.index }
	namesShop := func(r *row) bool { return r.dated && roleOf(wordsOf(r.line.tokens)) == totalRole }
	dated := where(func(r *row) bool { return r.dated && !r.doubted })
	all := []selection{
		{rows: usual, plain: true},
		{rows: dated, plain: true},
		{rows: where(func(r *row) bool { return !r.doubted || namesShop(r) }), plain: true},
		{rows: where(func(r *row) bool { return !r.doubted || r.dated && inside(r) }), plain: true},
		{rows: where(func(r *row) bool { return !r.doubted || r.dated }), plain: true},
	}
	return slices.Concat(all, withoutEnds(usual), withoutEnds(dated))
}

// withoutEnds leaves out the first row, the last, or both, where they may be balances.
func withoutEnds(rows []*row) (all []selection) {
	if len(rows) == 0 {
		return nil
	}
	mayGo := func(r *row) bool { return len(r.line.amounts) == 1 || !r.dated }
	first, last := rows[0], rows[len(rows)-1]
	if mayGo(last) {
		all = append(all, selection{rows: rows[:len(rows)-1]})
	}
	if mayGo(first) {
		all = append(all, selection{rows: rows[1:]})
	}
	if mayGo(first) && mayGo(last) && len(rows) > 2 {
		all = append(all, selection{rows: rows[1 : len(rows)-1]})
	}
	return all
}

// subsets lists, as bits, the ways to pick up to most of count things, smallest first.
func subsets(count, most int) []uint {
	var sets []uint
	for set := range uint(1) << count {
		if bits.OnesCount(set) <= most {
			sets = append(sets, set)
		}
	}
	slices.SortStableFunc(sets, func(a, b uint) int { return bits.OnesCount(a) - bits.OnesCount(b) })
	return sets
}

// placer says where one of a line's amounts stands.
type placer func(*line, *token) span

func onThePage(_ *line, t *token) span { return t.span }

// underHeading places an amount by its heading, counted from the right, for tables whose columns move from page to page.
func underHeading(l *line, t *token) span {
	cell := l.header.cellOver(t.span)
	if len(cell) == 0 {
		return span{math.Inf(-1), -maxHeadings}
	}
	at := float64(slices.Index(l.header.tokens, cell[len(cell)-1]) - len(l.header.tokens))
	return span{at, at + 1}
}

const maxHeadings = 100

// placers adds underHeading if every row has a header, and they do not all stand alike.
func (s selection) placers() []placer {
	first, moves := s.rows[0].line.header, false
	for _, r := range s.rows {
		header := r.line.header
		if header == nil {
			return []placer{onThePage}
		}
		moves = moves || !slices.EqualFunc(header.tokens, first.tokens, func(a, b *token) bool { return math.Abs(a.left-b.left) < 1 })
	}
	if moves {
		return []placer{onThePage, underHeading}
	}
	return []placer{onThePage}
}

// columnsOf joins the rows' amounts that stand over each other, from left to right.
func columnsOf(rows []*row, place placer) []span {
	var spans, columns []span
	for _, r := range rows {
		for _, t := range r.line.amounts {
			spans = append(spans, place(r.line, t))
		}
	}
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.left, b.left) })
	for _, s := range spans {
		if last := len(columns) - 1; last >= 0 && s.left < columns[last].right {
			columns[last].right = max(columns[last].right, s.right)
		} else {
			columns = append(columns, s)
		}
	}
	return columns
}

// item is one of a payment's amounts, and its column. A fee may be a second one.
type item struct {
	*token
	column int
}

// payment is a row under one reading.
type payment struct {
	*row
	items []item
	// balance is the amount in the next column, if there is one.
	balance *token
	// move is what the payment adds to the balance as that is printed, whether it is held or owed.
	move bank.Figure
}

func (p payment) description() string { return p.wordsBefore(p.items[0].left) }

// reading is a selection of rows, with the columns that hold their amounts.
type reading struct {
	selection
	payments []payment
	// leftOut counts the dated rows that have nothing in those columns.
	leftOut int
	// bySection means that the signs come from the sections.
	bySection bool
}

// readings tries every run of neighbouring columns as the amounts, and the column after them as the balance.
func (s selection) readings() iter.Seq[*reading] {
	const maxColumns = 8
	return func(yield func(*reading) bool) {
		for _, place := range s.placers() {
			columns := columnsOf(s.rows, place)
			columns = columns[max(0, len(columns)-maxColumns):]
			for last := len(columns) - 1; last >= 0; last-- {
				for first := last; first >= 0; first-- {
					if r := s.readColumns(place, columns, first, last); r != nil && !yield(r) {
						return
					}
				}
			}
		}
	}
}

// readColumns gives nil if the columns miss too many rows to be the amounts.
func (s selection) readColumns(place placer, columns []span, first, last int) *reading {
	r := &reading{selection: s}
	for _, row := range s.rows {
		pay := payment{row: row}
		isZero := false
		for _, t := range row.line.amounts {
			at := place(row.line, t)
			column := slices.IndexFunc(columns, func(c span) bool { return c.overlap(at) > 0 })
			switch inRun := first <= column && column <= last; {
			case inRun && t.size == 0:
				isZero = true
			case inRun:
				pay.items = append(pay.items, item{t, column - first})
			case column == last+1:
				pay.balance = t
			}
		}
		if len(pay.items) > 0 {
			r.payments = append(r.payments, pay)
		} else if row.dated && !isZero {
			r.leftOut++
		}
	}
	if len(r.payments) == 0 || r.leftOut > len(r.payments)+2 {
		return nil
	}
	return r
}

// signings sets the payments' moves in each way that a statement may show direction, and yields after each.
func (r *reading) signings(yield func() bool) {
	r.bySection = false
	if !r.signByColumn(yield) {
		return
	}
	r.bySection = true
	r.signBySection(yield)
}

// signByColumn gives one direction to all the amounts that share a column and a mark.
func (r *reading) signByColumn(yield func() bool) bool {
	const maxClasses = 6
	classOf := func(it item) int { return it.column*int(markCount) + int(it.mark) }
	var classes []int
	for _, pay := range r.payments {
		for _, it := range pay.items {
			if !slices.Contains(classes, classOf(it)) {
				classes = append(classes, classOf(it))
			}
		}
	}
	if len(classes) > maxClasses {
		return true
	}
	for _, turned := range subsets(len(classes), len(classes)) {
		r.setMoves(func(_ *payment, it item) bool {
			return it.isNegative() != (turned>>slices.Index(classes, classOf(it))&1 == 1)
		})
		if !yield() {
			return false
		}
	}
	return true
}

func (t *token) isNegative() bool { return t.mark == minusMark || t.mark == debitMark }

// signBySection gives one direction to each section. An amount that is marked unlike most there goes the other way.
func (r *reading) signBySection(yield func() bool) {
	const maxSections, maxTurned = 10, 3
	index := map[*section]int{}
	var marks [][markCount]int
	var sides []int
	for _, pay := range r.payments {
		if _, seen := index[pay.section]; !seen {
			index[pay.section] = len(sides)
			marks, sides = append(marks, [markCount]int{}), append(sides, cmp.Or(pay.section.side, -1))
		}
		marks[index[pay.section]][pay.items[0].mark]++
	}
	if len(sides) < 2 {
		return
	}
	for _, turned := range subsets(min(len(sides), maxSections), maxTurned) {
		for _, owed := range []bool{false, true} {
			r.setMoves(func(pay *payment, it item) bool {
				at := index[pay.section]
				counts := marks[at][:]
				isOut := (sides[at] < 0) != (turned>>at&1 == 1)
				isUnusual := int(it.mark) != slices.Index(counts, slices.Max(counts))
				return isOut != isUnusual != owed
			})
			if !yield() {
				return
			}
		}
	}
}

func (r *reading) setMoves(lowers func(*payment, item) bool) {
	for i := range r.payments {
		pay := &r.payments[i]
		pay.move = 0
		for _, it := range pay.items {
			if lowers(pay, it) {
				pay.move -= it.size
			} else {
				pay.move += it.size
			}
		}
	}
}

// sums gives what the payments add to the balance, and what they take off it.
func (r *reading) sums() (up, down bank.Figure) {
	for _, pay := range r.payments {
		up, down = up+max(pay.move, 0), down-min(pay.move, 0)
	}
	return up, down
}

// uses reports whether a figure is really one of the payments' own amounts.
func (r *reading) uses(f *figure) bool {
	at, found := slices.BinarySearchFunc(r.payments, f.line.index, func(pay payment, index int) int { return pay.line.index - index })
	return found && (r.payments[at].balance == f.token || slices.ContainsFunc(r.payments[at].items, func(it item) bool { return it.token == f.token }))
}
