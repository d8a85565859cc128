package statement

import (
	"cmp"
	"slices"
	"strings"

	"tuppence/models"
	"tuppence/models/money"
)

// app is another program's export, known by its documented columns.
type app struct {
	format  Format
	needs   []string // The headings that tell it apart.
	date    string
	amounts []string
	mark    Decimal // Empty if the app writes numbers as its user likes.
	// read fills in a line, or says why the row is skipped.
	read func(*appRow, *Line) Why
	// finish runs once every line is read.
	finish func(*Statement)
}

func appFor(header row) (app, bool) {
	names := headings(header)
	for _, a := range []app{
		{Firefly, []string{"journal_id", "type", "source_name", "source_type", "destination_name", "destination_type"},
			"date", []string{"amount", "foreign_amount"}, Point, readFirefly, nil},
		{EzBookkeeping, []string{"type", "sub category", "account", "account2", "account2 amount"},
			"time", []string{"amount", "account2 amount"}, Point, readEzBookkeeping, nil},
		{YNAB, []string{"account", "flag", "payee", "memo", "inflow"},
			"date", []string{"outflow", "inflow"}, "", readYNAB, func(s *Statement) { s.joinTransfers() }},
		{Actual, []string{"account", "payee", "notes", "category", "cleared"},
			"date", []string{"amount", "split_amount"}, Point, readActual, finishActual},
	} {
		if !slices.ContainsFunc(append(a.needs, a.date, a.amounts[0]), func(name string) bool { return !slices.Contains(names, name) }) {
			return a, true
		}
	}
	return app{}, false
}

// appRow reads a record's cells, keeping the first fault.
type appRow struct {
	Record
	mark Decimal
	err  error
}

// text drops the apostrophe with which apps keep a spreadsheet from running a cell.
func (r *appRow) text(heading string) string {
	text := oneLine(r.Cell(heading))
	if len(text) > 1 && text[0] == '\'' && strings.IndexByte("=+-@", text[1]) >= 0 {
		return text[1:]
	}
	return text
}

func (r *appRow) refuse(reason models.Reason, heading string) {
	if r.err == nil {
		r.err = refuseValue(reason, r.Number, r.Cell(heading))
	}
}

// sum reads an amount, which is zero if empty, and its currency.
func (r *appRow) sum(amountHeading, currencyHeading string) Sum {
	cell := r.text(amountHeading)
	if cell == "" {
		return Sum{}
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
	return Sum{n.value(r.mark), n.currency}
}

func readApp(t table, a app, header row, opts Options) (*Statement, error) {
	s := &Statement{Format: a.format}
	export, err := records(t, header, headings(header), s, opts)
	if err != nil {
		return nil, err
	}
	var orders dateOrders
	var seen decimals
	for record := range export.Rows {
		r := appRow{Record: record}
		if d, ok := parseDate(r.text(a.date)); ok {
			orders.see(d, r.Number, r.text(a.date))
		}
		for _, heading := range a.amounts {
			if n, ok := parseNumber(r.text(heading)); ok {
				seen.see(n, r.Number, r.text(heading))
			}
		}
	}
	days, err := orders.calendar(opts.DateOrder)
	if err != nil {
		return nil, err
	}
	var r appRow
	if r.mark, err = seen.mark("", cmp.Or(a.mark, opts.Decimal)); err != nil {
		return nil, err
	}
	s.Lines = make([]Line, 0, export.Count)
	var l Line
	for r.Record = range export.Rows {
		l = Line{Number: r.Number}
		l.Day, r.err = days.day(r.text(a.date), r.Number)
		if r.text(a.amounts[0]) == "" && r.text(a.amounts[1]) == "" {
			r.refuse(BadAmount, a.amounts[0])
		}
		if why := a.read(&r, &l); r.err != nil {
			return nil, r.err
		} else if why != "" {
			s.skip(l.Number, why)
		} else {
			s.add(l)
		}
	}
	if a.finish != nil {
		a.finish(s)
	}
	return s, nil
}
