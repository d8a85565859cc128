package grid

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/vocab"
)

// profile is what a table holds.
type profile struct {
	header  Row
	columns []*column
	date    *column
	// otherDates are the columns of booking and value dates.
	otherDates []*column
	orders     field.DateOrders
	dated      int   // How many rows have a date.
	sample     []Row // The first of them.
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
	p.date, p.otherDates = dateColumns[0], dateColumns[1:]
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
	for _, c := range p.columns {
		c.correctRole()
	}
	return p
}

// figures gives a column's numbers in the sample, read with the decimal mark that the column itself shows.
func (p *profile) figures(c *column) []figure {
	if c.figures == nil {
		mark, _ := c.decimals.Mark("", "")
		c.figures = make([]figure, len(p.sample))
		for i, r := range p.sample {
			if n, ok := field.ParseNumber(c.in(r)); ok {
				c.figures[i] = figure{n.Balance(mark), true}
			}
		}
	}
	return c.figures
}

// at is the column with an index, or nil.
func (p *profile) at(index int) *column {
	if index < 0 || index >= len(p.columns) {
		return nil
	}
	return p.columns[index]
}

// fingerprint is the same for all tables with these headings or, with no header, with this shape.
func (p *profile) fingerprint() string {
	hash := fnv.New32a()
	fmt.Fprint(hash, p.date.index)
	if p.header.Line == 0 {
		fmt.Fprint(hash, " of ", len(p.columns))
	}
	for _, c := range p.columns {
		if c.heading != "" {
			fmt.Fprint(hash, c.phrase, "|")
		}
	}
	return fmt.Sprintf("%08x", hash.Sum32())
}

func (p *profile) column(index int) *column {
	for i := len(p.columns); i <= index; i++ {
		c := &column{index: i, heading: p.header.At(i), phrase: vocab.PhraseOf(p.header.At(i))}
		c.role, c.keyRole = roleOf(c.phrase), keyRoleOf(c.phrase)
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
			if c := p.column(i); !d.Bare || c.keyRole == dateRole {
				written[i]++
			} else if c.keyRole == noRole {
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
		slices.ContainsFunc(p.columns, func(c *column) bool {
			return (c.phrase.Has(vocab.CardWords) || c.phrase.Has(vocab.CardStatementWords)) && p.full(c)
		})
}

func (p *profile) where(keep func(*column) bool) []*column { return only(p.columns, keep) }

func (p *profile) headed(r role) []*column {
	return p.where(func(c *column) bool { return c.role == r })
}

// full reports whether a column has something on nearly every row.
func (p *profile) full(c *column) bool {
	return c.filled*10 >= p.dated*9 || c.filled > 1 && c.filled == p.dated-1
}
