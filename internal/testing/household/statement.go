package household

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"

	"tuppence/models"
)

// openingMinor is what each account but the card holds before the year. It shows only in running balances.
const openingMinor = 850000

// layout is one bank's CSV export.
type layout struct {
	Semicolon bool
	// Date is a layout for time.Format.
	Date   string
	Header []string
	// Row names what each column holds: see cells. Anything else is written as it is.
	Row []string
	// Booked and Pending are the words of the status column. With no word for it, pending lines are left out.
	Booked, Pending string
	DecimalComma    bool `yaml:"decimal_comma"`
	NewestFirst     bool `yaml:"newest_first"`
}

// spendingIsPositive reports whether the layout writes purchases without a minus sign, in one column.
func (l layout) spendingIsPositive() bool { return slices.Contains(l.Row, "{owed}") }

// Statement is one downloaded file.
type Statement struct {
	Account  Account
	From, To models.Day
	Rows     []Row
	layout   layout
}

// Row is a line in a file.
type Row struct {
	*Line
	Payment   *Payment
	IsPending bool
	// Balance is the account's booked balance after this row.
	Balance int64
}

// Statement lists what an account's bank booked from one day to another, and what is pending on the last day.
func (y *Year) Statement(account Account, from, to models.Day) *Statement {
	var rows []Row
	for _, p := range y.Payments {
		for _, line := range p.Lines {
			stillPending := line.Pending != nil && line.Pending.Day <= to
			switch {
			case line.Account != account:
			case line.Day <= to:
				rows = append(rows, Row{Line: line, Payment: p})
			case stillPending:
				rows = append(rows, Row{Line: line.Pending, Payment: p, IsPending: true})
			}
		}
	}
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Compare(a.Day, b.Day) })
	s := &Statement{Account: account, From: from, To: to, layout: y.Country.Layouts[account]}
	var balance int64
	if account != Card {
		balance = openingMinor * y.Country.PricePercent / 100
	}
	for _, row := range rows {
		if !row.IsPending {
			balance += row.Minor
		}
		row.Balance = balance
		if row.Day >= from {
			s.Rows = append(s.Rows, row)
		}
	}
	return s
}

// Name is the file's name.
func (s *Statement) Name() string { return fmt.Sprintf("%s_%s_%s.csv", s.Account, s.From, s.To) }

// CSV is the file, in the layout of the account's bank.
func (s *Statement) CSV() ([]byte, error) {
	var records [][]string
	for _, row := range s.Rows {
		cells := s.layout.cells(row)
		var record []string
		for _, column := range s.layout.Row {
			record = append(record, cells.Replace(column))
		}
		records = append(records, record)
	}
	if s.layout.NewestFirst {
		slices.Reverse(records)
	}
	var file bytes.Buffer
	writer := csv.NewWriter(&file)
	if s.layout.Semicolon {
		writer.Comma = ';'
	}
	if err := writer.WriteAll(slices.Insert(records, 0, s.layout.Header)); err != nil {
		return nil, fmt.Errorf("write %s: %w", s.Name(), err)
	}
	return file.Bytes(), nil
}

// cells fills in the names that a layout's columns may hold.
func (l layout) cells(row Row) *strings.Replacer {
	amount := func(minor int64) string {
		if l.DecimalComma {
			return strings.Replace(figure(minor), ".", ",", 1)
		}
		return figure(minor)
	}
	out, in := "", amount(row.Minor)
	if row.Minor < 0 {
		out, in = amount(-row.Minor), ""
	}
	status := l.Booked
	if row.IsPending {
		status = l.Pending
	}
	return strings.NewReplacer(
		"{booked}", row.Day.Time().Format(l.Date), "{made}", row.Payment.Day.Time().Format(l.Date),
		"{text}", row.Text, "{memo}", row.Memo, "{category}", row.Category, "{status}", status,
		"{amount}", amount(row.Minor), "{owed}", amount(-row.Minor), "{out}", out, "{in}", in, "{balance}", amount(row.Balance),
	)
}
