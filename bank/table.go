package bank

import (
	"iter"
	"slices"
	"strings"
)

// row is one row of a table. Its cells are reused by the next.
type row struct {
	line  int
	cells []string
}

// at is a cell without its padding, or "" for a column that the row lacks.
func (r row) at(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return strings.TrimSpace(r.cells[column])
}

func (r row) filled() int {
	n := 0
	for i := range r.cells {
		if r.at(i) != "" {
			n++
		}
	}
	return n
}

func (r row) blank() bool {
	return !slices.ContainsFunc(r.cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}

func (r row) phrase() phrase { return phraseOf(strings.Join(r.cells, " ")) }

func (r row) clone() row { return row{r.line, slices.Clone(r.cells)} }

// table is delimited text or a sheet. Its rows can be gone through many times, and none is blank.
type table struct {
	format Format
	rows   iter.Seq[row]
	count  int
	// unended is the last row's line if no line end follows it, so that it may be cut short.
	unended int
}

// sampleRows is how many rows are looked at for the separator, the header and the balances.
const sampleRows = 300

// spareRows is how far past the row limit titles and a header may take a table.
const spareRows = 50

func (t table) sample() []row {
	var rows []row
	for r := range t.rows {
		if rows = append(rows, r.clone()); len(rows) == sampleRows {
			break
		}
	}
	return rows
}
