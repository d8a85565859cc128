package grid

import (
	"cmp"
	"slices"
	"strconv"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/scan"
	"tuppence/bank/internal/vocab"
	"tuppence/models/money"
)

// maxDistinct is how many different values a column of marks or statuses may have.
const maxDistinct = 12

// column is what one column holds, over all the dated rows.
type column struct {
	index    int
	heading  string
	phrase   vocab.Phrase
	role     role
	filled   int
	numbers  int
	nonZero  int
	negative int
	moneyish int // Numbers with decimals, a sign or a currency.
	codes    int // Numbers written as only identifiers are.
	units    int
	dates    int
	textSize int
	distinct []string // Up to one more than maxDistinct.
	decimals field.Decimals
	// lastPlaces and usualPlaces are the decimals in the last number and the fewest in any before it.
	lastPlaces, usualPlaces int
}

// name is how a question and its answer refer to the column.
func (c *column) name() string { return cmp.Or(bank.Quote(c.heading), strconv.Itoa(c.index+1)) }

// in is the column's cell. A column that was not found is nil, and always empty.
func (c *column) in(r Row) string {
	if c == nil {
		return ""
	}
	return r.At(c.index)
}

// numeric allows some bad cells, so that they are refused rather than the column passed over.
func (c *column) numeric() bool { return c.numbers > 0 && c.numbers*2 >= c.filled }

func (c *column) text() bool {
	return c.textSize > 0 && !c.numeric() && c.dates*2 < c.filled && c.units < c.filled
}

func (c *column) currency() money.Currency {
	if c == nil {
		return ""
	}
	return currencyIn(c.heading)
}

// isBlank also takes the dash that stands for no amount.
func isBlank(cell string) bool {
	return cell == "" || cell == "-" || cell == "--" || cell == "–" || cell == "—"
}

func (c *column) see(cell string, line int) {
	if len(c.distinct) <= maxDistinct && cell != "" && !slices.Contains(c.distinct, cell) {
		c.distinct = append(c.distinct, cell)
	}
	if isBlank(cell) {
		return
	}
	c.filled++
	n, ok := field.ParseNumber(cell)
	if !ok {
		if _, ok := field.ParseUnit(cell); ok {
			c.units++
		}
		if !scan.AllDigits(cell) {
			c.textSize += len(cell)
		}
		return
	}
	if c.numbers == 1 || c.lastPlaces < c.usualPlaces {
		c.usualPlaces = c.lastPlaces
	}
	c.lastPlaces = n.Places
	c.numbers++
	c.decimals.See(n, line, cell)
	if n.Size != 0 {
		c.nonZero++
	}
	if n.Minus {
		c.negative++
	}
	if !scan.AllDigits(cell) {
		c.moneyish++
	} else if n.Padded || len(cell) > 9 {
		c.codes++
	}
}

// profile is what a table holds.
type profile struct {
	header  Row
	columns []*column
	date    *column
	orders  field.DateOrders
	dated   int   // How many rows have a date.
	sample  []Row // The first of them.
	// The lines of the first and last dated rows, and how many cells such rows have.
	first, last int
	widths      [bank.MaxColumns + 1]int
}

// newProfile finds the dates in a sample, and then goes through every row. It is nil if there are no dates.
func newProfile(t Table, header Row, sample []Row) *profile {
	p := &profile{header: header}
	for i := range header.Cells {
		p.column(i)
	}
	dateColumns := p.findDates(sample)
	if len(dateColumns) == 0 {
		return nil
	}
	p.date = dateColumns[0]
	for r := range t.Rows {
		d, ok := field.ParseDate(p.date.in(r))
		if !ok || r.Line <= header.Line {
			continue
		}
		p.orders.See(d, r.Line, p.date.in(r))
		p.dated++
		p.widths[len(r.Cells)]++
		p.first, p.last = cmp.Or(p.first, r.Line), r.Line
		if len(p.sample) < SampleRows {
			p.sample = append(p.sample, r.clone())
		}
		for i := range r.Cells {
			c := p.column(i)
			if !slices.Contains(dateColumns, c) {
				c.see(r.At(i), r.Line)
			} else if c != p.date {
				other, _ := field.ParseDate(r.At(i))
				p.orders.SeeOther(other)
			}
		}
	}
	return p
}

func (p *profile) column(index int) *column {
	for i := len(p.columns); i <= index; i++ {
		c := &column{index: i, heading: p.header.At(i), phrase: vocab.PhraseOf(p.header.At(i))}
		c.role = roleOf(c.phrase)
		p.columns = append(p.columns, c)
	}
	return p.columns[index]
}

// findDates lists the columns of dates, with that of the transaction first.
func (p *profile) findDates(sample []Row) []*column {
	var written, bare [bank.MaxColumns]int
	var first [bank.MaxColumns]string
	var varies [bank.MaxColumns]bool
	rows := 0
	for _, r := range sample {
		if r.Line <= p.header.Line || !IsTransaction(r) {
			continue
		}
		rows++
		for i := range r.Cells {
			d, ok := field.ParseDate(r.At(i))
			if !ok {
				continue
			}
			if c := p.column(i); !d.Bare || c.role == dateRole {
				written[i]++
			} else if c.role == noRole {
				bare[i]++
			}
			first[i] = cmp.Or(first[i], r.At(i))
			varies[i] = varies[i] || first[i] != r.At(i)
		}
	}
	found := p.where(func(c *column) bool { return written[c.index] > 0 && written[c.index]*2 >= rows })
	if len(found) == 0 {
		found = p.where(func(c *column) bool { return bare[c.index] > 0 && bare[c.index]*10 >= rows*9 })
	}
	// A value date yields to any other, and so does the statement's own date, repeated on each row.
	rank := func(c *column) int {
		switch {
		case rows > 3 && !varies[c.index] && c.role != dateRole:
			return 2
		case c.phrase.Has(vocab.LesserDateWords):
			return 1
		}
		return 0
	}
	slices.SortStableFunc(found, func(a, b *column) int { return rank(a) - rank(b) })
	for _, c := range p.columns {
		c.dates = written[c.index]
	}
	return found
}

// among reports whether a line lies between the first dated row and the last.
func (p *profile) among(line int) bool { return p.first < line && line < p.last }

// namesCard reports whether a title, or a column that every row fills, speaks of a card.
func (p *profile) namesCard(titles []Row) bool {
	return slices.ContainsFunc(titles, func(r Row) bool { return r.phrase().Has(vocab.CardWords) }) ||
		slices.ContainsFunc(p.columns, func(c *column) bool { return c.phrase.Has(vocab.CardWords) && p.full(c) })
}

func (p *profile) where(keep func(*column) bool) []*column { return only(p.columns, keep) }

func (p *profile) headed(r role) []*column {
	return p.where(func(c *column) bool { return c.role == r })
}

func only[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !keep(one) })
}

// prefer narrows a choice, unless that would leave nothing.
func prefer[T any](all []T, keep func(T) bool) []T {
	if kept := only(all, keep); len(kept) > 0 {
		return kept
	}
	return all
}

func firstOf(columns []*column) *column {
	if len(columns) == 0 {
		return nil
	}
	return columns[0]
}
