// Package grid reads a table of cells, whichever format it came in. A format
// builds a Table and calls Read, which works out what the rows and columns mean.
package grid

import (
	"iter"
	"slices"
	"strings"

	"tuppence/bank"
	"tuppence/bank/internal/vocab"
)

// Row is one row of a table. Its cells are reused by the next.
type Row struct {
	Line  int
	Cells []string
}

// At is a cell without its padding, or "" for a column that the row lacks.
func (r Row) At(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return strings.TrimSpace(r.Cells[column])
}

func (r Row) filled() int {
	n := 0
	for i := range r.Cells {
		if r.At(i) != "" {
			n++
		}
	}
	return n
}

func (r Row) Blank() bool {
	return !slices.ContainsFunc(r.Cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}

func (r Row) phrase() vocab.Phrase { return vocab.PhraseOf(strings.Join(r.Cells, " ")) }

func (r Row) clone() Row { return Row{r.Line, slices.Clone(r.Cells)} }

// Table is delimited text or a sheet. Its rows can be gone through many times, and none is blank.
type Table struct {
	Format bank.Format
	Rows   iter.Seq[Row]
	Count  int
	// Unended is the last row's line if no line end follows it, so that it may be cut short.
	Unended int
}

// SampleRows is how many rows are looked at for the separator, the header and the balances.
const SampleRows = 300

// SpareRows is how far past the row limit titles and a header may take a table.
const SpareRows = 50

func (t Table) Sample() []Row {
	var rows []Row
	for r := range t.Rows {
		if rows = append(rows, r.clone()); len(rows) == SampleRows {
			break
		}
	}
	return rows
}

// NewTable makes a table of rows that are all in memory. It leaves out the blank ones.
func NewTable(format bank.Format, rows []Row) Table {
	rows = slices.DeleteFunc(slices.Clone(rows), Row.Blank)
	return Table{Format: format, Rows: slices.Values(rows), Count: len(rows)}
}
