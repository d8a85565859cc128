package grid

import (
	"slices"
	"strings"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/scan"
	"tuppence/models"
	"tuppence/models/money"
)

// records is a table whose headings are known in advance: an app's export, or Tuppence's own.
type records struct {
	table   Table
	header  int // The header's line.
	columns map[string]int
	count   int
	days    *field.Calendar
	mark    bank.Decimal
}

func headings(header Row) []string {
	names := make([]string, len(header.Cells))
	for i := range names {
		names[i] = strings.ToLower(header.At(i))
	}
	return names
}

func hasAll(names []string, wanted ...string) bool {
	return !slices.ContainsFunc(wanted, func(name string) bool { return !slices.Contains(names, name) })
}

// readRecords checks that every row fits the header, and settles the order of the dates under one heading.
// It lists the titles above the header as skipped.
func readRecords(s *bank.Statement, t Table, header Row, names []string, dates string, opts bank.Options) (_ *records, err error) {
	all := &records{table: t, header: header.Line, columns: map[string]int{}}
	for i, name := range slices.Backward(names) {
		all.columns[name] = i
	}
	var orders field.DateOrders
	for r := range t.Rows {
		switch {
		case r.Line < header.Line:
			s.Skip(r.Line, bank.Note)
		case r.Line == header.Line:
		case r.Line == t.Unended && len(r.Cells) < len(header.Cells):
			return nil, bank.RefuseLine(bank.CutOff, r.Line)
		case t.Format == bank.CSV && len(r.Cells) != len(header.Cells):
			return nil, bank.RefuseLine(bank.BadRow, r.Line)
		default:
			all.count++
			text := (&record{records: all, Row: r}).text(dates)
			if d, ok := field.ParseDate(text); ok {
				orders.See(d, r.Line, text)
			}
		}
	}
	if err := opts.CheckRows(all.count); err != nil {
		return nil, err
	}
	all.days, err = orders.Calendar(opts.DateOrder)
	return all, err
}

// each yields the rows under the header. A record is valid only until the next; its strings stay valid.
func (all *records) each(yield func(*record) bool) {
	var r record
	for cells := range all.table.Rows {
		if r = (record{records: all, Row: cells}); r.Line > all.header && !yield(&r) {
			return
		}
	}
}

// record reads one row's cells by their headings, keeping the first fault.
type record struct {
	*records
	Row
	err error
}

func (r *record) cell(heading string) string {
	if i, ok := r.columns[heading]; ok {
		return r.At(i)
	}
	return ""
}

// text drops the apostrophe with which apps keep a spreadsheet from running a cell.
func (r *record) text(heading string) string {
	text := scan.OneLine(r.cell(heading))
	if len(text) > 1 && text[0] == '\'' && strings.IndexByte("=+-@", text[1]) >= 0 {
		return text[1:]
	}
	return text
}

func (r *record) refuse(reason models.Reason, heading string) {
	if r.err == nil {
		r.err = bank.RefuseValue(reason, r.Line, r.cell(heading))
	}
}

func (r *record) day(heading string) models.Day {
	day, err := r.days.Day(r.text(heading), r.Line)
	if err != nil {
		r.refuse(bank.BadDate, heading)
	}
	return day
}

// number reads an amount, which is zero if empty, and its currency.
func (r *record) number(amountHeading, currencyHeading string) field.Number {
	cell := r.text(amountHeading)
	if cell == "" {
		return field.Number{}
	}
	n, ok := field.ParseNumber(cell)
	if !ok {
		r.refuse(bank.BadAmount, amountHeading)
	}
	if code := r.text(currencyHeading); currencyHeading != "" && code != "" {
		if n.Currency, ok = money.ParseCurrency(code); !ok {
			r.refuse(bank.BadCurrency, currencyHeading)
		}
	}
	return n
}

func (r *record) sum(amountHeading, currencyHeading string) bank.Sum {
	n := r.number(amountHeading, currencyHeading)
	return bank.Sum{Amount: n.Value(r.mark), Currency: n.Currency}
}
