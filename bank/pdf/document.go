package pdf

import (
	"regexp"
	"slices"
	"strings"

	"tuppence/bank"
	"tuppence/bank/internal/vocab"
	"tuppence/bank/pdf/pdftext"
)

// document is a PDF's lines, and the rows and figures among them.
type document struct {
	opts     bank.Options
	notation notation
	lines    []*line
	rows     []*row
	figures  []*figure
	// dateLeft is where the rows' dates start, and middle is halfway across the text.
	dateLeft, middle float64
}

func newDocument(pages []pdftext.Page, opts bank.Options) *document {
	var printed []printedLine
	for i, page := range pages {
		printed = append(printed, linesOf(page, i+1)...)
	}
	d := &document{opts: opts}
	d.chooseNotation(printed)
	d.findDates()
	d.findAmounts()
	d.markRepeats()
	d.findHeaders()
	d.findRows()
	d.findFigures()
	return d
}

// chooseNotation takes amounts to have two decimals, unless most dated lines then have none.
func (d *document) chooseNotation(printed []printedLine) {
	order := []int{2, 0, 3}
	if d.opts.Currency != "" && d.opts.Currency.Digits() == 3 {
		order = []int{2, 3, 0}
	}
	mark, toBeat := decimalMark(printed), -1
	for _, places := range order {
		n := notation{places, mark}
		lines, dated, withAmounts := n.lines(printed), 0, 0
		for _, l := range lines {
			if slices.ContainsFunc(l.tokens, (*token).isTableAmount) {
				withAmounts++
			}
			if l.leadingDate() != nil {
				dated++
			}
		}
		if withAmounts > toBeat {
			d.notation, d.lines, toBeat = n, lines, withAmounts
		}
		if places == 2 && withAmounts*3 > dated {
			return
		}
	}
}

var digits = regexp.MustCompile(`\d+`)

// markRepeats finds the heads and feet of pages, which stand at the same height on several.
func (d *document) markRepeats() {
	type place struct {
		text   string
		height int
	}
	placeOf := func(l *line) place { return place{digits.ReplaceAllString(l.text(), "0"), int(l.y)} }
	pages := map[place]int{}
	firstRow, lastRow := map[int]int{}, map[int]int{}
	for _, l := range d.lines {
		pages[placeOf(l)]++
		if len(l.amounts) == 0 {
			continue
		}
		if _, seen := firstRow[l.page]; !seen {
			firstRow[l.page] = l.index
		}
		lastRow[l.page] = l.index
	}
	for _, l := range d.lines {
		// Where all rows are equally high, their wrapped lines also stand at the same heights on each page.
		amongRows := firstRow[l.page] < l.index && l.index < lastRow[l.page]
		l.repeated = pages[placeOf(l)] > 1 && !amongRows
	}
}

// findDates gives each line the date that it has in the column of dates, which usually comes first.
func (d *document) findDates() {
	leading, later := 0, 0
	for _, l := range d.lines {
		switch {
		case l.leadingDate() != nil:
			leading++
		case l.laterDate() != nil:
			later++
		}
	}
	var lefts, besideAmounts []float64
	left, right := 1e9, -1e9
	for _, l := range d.lines {
		l.date = l.leadingDate()
		if l.date == nil && later > leading {
			l.date = l.laterDate()
		}
		if l.date != nil {
			lefts = append(lefts, l.date.left)
		}
		if l.date != nil && slices.ContainsFunc(l.tokens, (*token).isTableAmount) {
			besideAmounts = append(besideAmounts, l.date.left)
		}
		left, right = min(left, l.left()), max(right, l.tokens[len(l.tokens)-1].right)
	}
	// A line of a wrapped description may start with a date too.
	if len(besideAmounts)*4 > len(lefts) {
		lefts = besideAmounts
	}
	if len(lefts) > 0 {
		slices.Sort(lefts)
		d.dateLeft = lefts[len(lefts)/2]
	}
	d.middle = (left + right) / 2
}

// findAmounts gives each line its amounts that stand in a column. One that a long text runs up to counts if it lines up with others.
func (d *document) findAmounts() {
	edges := map[int]bool{}
	for _, l := range d.lines {
		for _, t := range l.tokens {
			if t.isTableAmount() && t.right > d.middle {
				edges[int(t.right)] = true
			}
		}
	}
	for _, l := range d.lines {
		for _, t := range l.tokens {
			edge := int(t.right)
			linesUp := t.kind == amountToken && t.endsCell && (edges[edge-1] || edges[edge] || edges[edge+1])
			if t.isTableAmount() || linesUp {
				l.amounts = append(l.amounts, t)
			}
		}
	}
}

func (d *document) findHeaders() {
	var header *line
	for _, l := range d.lines {
		l.header = header
		if l.isHeader() {
			header = l
		}
	}
}

// says reports whether any line has one of some words.
func (d *document) says(words func(vocab.Phrase) bool) bool {
	return slices.ContainsFunc(d.lines, func(l *line) bool { return words(l.phrase()) })
}

func (d *document) looksLikeCard() bool {
	return d.says(func(p vocab.Phrase) bool { return p.Has(vocab.PrintedCardWords) })
}

// show writes a figure for a message.
func (d *document) show(f bank.Figure) string {
	text := f.Decimal().StringFixed(int32(d.notation.places))
	if d.notation.mark == bank.Comma {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}
