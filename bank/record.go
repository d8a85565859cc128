package bank

import (
	"slices"
	"strings"

	"tuppence/models"
	"tuppence/models/money"
)

// records is a table whose headings are known in advance: an app's export, or Tuppence's own.
type records struct {
	table   table
	header  int // The header's line.
	columns map[string]int
	count   int
	days    *calendar
	mark    Decimal
}

func headings(header row) []string {
	names := make([]string, len(header.cells))
	for i := range names {
		names[i] = strings.ToLower(header.at(i))
	}
	return names
}

func hasAll(names []string, wanted ...string) bool {
	return !slices.ContainsFunc(wanted, func(name string) bool { return !slices.Contains(names, name) })
}

// records checks that every row fits the header, and settles the order of the dates under one heading.
// It lists the titles above the header as skipped.
func (s *Statement) records(t table, header row, names []string, dates string, opts Options) (_ *records, err error) {
	all := &records{table: t, header: header.line, columns: map[string]int{}}
	for i, name := range slices.Backward(names) {
		all.columns[name] = i
	}
	var orders dateOrders
	for r := range t.rows {
		switch {
		case r.line < header.line:
			s.skip(r.line, Note)
		case r.line == header.line:
		case r.line == t.unended && len(r.cells) < len(header.cells):
			return nil, refuseLine(CutOff, r.line)
		case t.format == CSV && len(r.cells) != len(header.cells):
			return nil, refuseLine(BadRow, r.line)
		default:
			all.count++
			text := (&record{records: all, row: r}).text(dates)
			if d, ok := parseDate(text); ok {
				orders.see(d, r.line, text)
			}
		}
	}
	if err := opts.checkRows(all.count); err != nil {
		return nil, err
	}
	all.days, err = orders.calendar(opts.DateOrder)
	return all, err
}

// each yields the rows under the header. A record is valid only until the next; its strings stay valid.
func (all *records) each(yield func(*record) bool) {
	var r record
	for cells := range all.table.rows {
		if r = (record{records: all, row: cells}); r.line > all.header && !yield(&r) {
			return
		}
	}
}

// record reads one row's cells by their headings, keeping the first fault.
type record struct {
	*records
	row
	err error
}

func (r *record) cell(heading string) string {
	if i, ok := r.columns[heading]; ok {
		return r.at(i)
	}
	return ""
}

// text drops the apostrophe with which apps keep a spreadsheet from running a cell.
func (r *record) text(heading string) string {
	text := oneLine(r.cell(heading))
	if len(text) > 1 && text[0] == '\'' && strings.IndexByte("=+-@", text[1]) >= 0 {
		return text[1:]
	}
	return text
}

func (r *record) refuse(reason models.Reason, heading string) {
	if r.err == nil {
		r.err = refuseValue(reason, r.line, r.cell(heading))
	}
}

func (r *record) day(heading string) models.Day {
	day, err := r.days.day(r.text(heading), r.line)
	if err != nil {
		r.refuse(BadDate, heading)
	}
	return day
}

// number reads an amount, which is zero if empty, and its currency.
func (r *record) number(amountHeading, currencyHeading string) number {
	cell := r.text(amountHeading)
	if cell == "" {
		return number{}
	}
	n, ok := parseNumber(cell)
	if !ok {
		r.refuse(BadAmount, amountHeading)
	}
	if code := r.text(currencyHeading); currencyHeading != "" && code != "" {
		if n.currency, ok = money.ParseCurrency(code); !ok {
			r.refuse(BadCurrency, currencyHeading)
		}
	}
	return n
}

func (r *record) sum(amountHeading, currencyHeading string) Sum {
	n := r.number(amountHeading, currencyHeading)
	return Sum{n.value(r.mark), n.currency}
}
