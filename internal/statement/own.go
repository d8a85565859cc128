package statement

import (
	"iter"
	"slices"
	"strings"
)

// Export is Tuppence's own export, whose cells are handed on as they stand.
type Export struct {
	Columns []string
	Count   int
	// Rows can be gone through more than once. A Record is valid only until the next; its strings stay valid.
	Rows iter.Seq[Record]
	days *calendar
}

// Record is one row under a header.
type Record struct {
	Number  int // The line of the file, or row of the sheet.
	cells   []string
	columns map[string]int
}

// Cell is the text under a heading given in lower case, or "" if there is no such column.
func (r Record) Cell(heading string) string {
	if i, ok := r.columns[heading]; ok && i < len(r.cells) {
		return r.cells[i]
	}
	return ""
}

func headings(header row) []string {
	names := make([]string, len(header.cells))
	for i := range names {
		names[i] = strings.ToLower(header.at(i))
	}
	return names
}

// ownHeadings allows for a spreadsheet in which "base_amount" has become "Base Amount".
func ownHeadings(header row) []string {
	names := headings(header)
	for i, name := range names {
		names[i] = strings.ReplaceAll(name, " ", "_")
	}
	return names
}

// isOwnHeader goes by the columns that no bank writes together, in any order.
func isOwnHeader(r row) bool {
	names := ownHeadings(r)
	return !slices.ContainsFunc([]string{"id", "version", "kind", "base_amount", "base_currency", "rate_date"}, func(name string) bool {
		return !slices.Contains(names, name)
	})
}

// records checks that every row fits the header. It lists the titles above it as skipped.
func records(t table, header row, names []string, s *Statement, opts Options) (*Export, error) {
	e := &Export{Columns: names}
	columns := map[string]int{}
	for i, name := range slices.Backward(e.Columns) {
		columns[name] = i
	}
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
			e.Count++
		}
	}
	e.Rows = func(yield func(Record) bool) {
		for r := range t.rows {
			if r.line > header.line && !yield(Record{r.line, r.cells, columns}) {
				return
			}
		}
	}
	return e, opts.checkRows(e.Count)
}

func readOwn(t table, header row, opts Options) (s *Statement, err error) {
	s = &Statement{Format: Tuppence}
	if s.Export, err = records(t, header, ownHeadings(header), s, opts); err != nil {
		return nil, err
	}
	// A spreadsheet saves the dates again in its own way.
	var orders dateOrders
	for record := range s.Export.Rows {
		text := oneLine(record.Cell("date"))
		if d, ok := parseDate(text); ok {
			orders.see(d, record.Number, text)
		}
	}
	if s.Export.days, err = orders.calendar(opts.DateOrder); err != nil {
		return nil, err
	}
	return s, nil
}
