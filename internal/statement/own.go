package statement

import (
	"iter"
	"slices"
	"strings"
)

// ownHeader starts the header of Tuppence's own export. More columns may follow.
const ownHeader = "id,number,version,date,kind,description,category,account,member,tags,private,amount,currency,base_amount,base_currency,rate,rate_date"

// Export is Tuppence's own export, whose cells are handed on as they stand.
type Export struct {
	Columns []string
	Count   int
	// Rows can be gone through more than once. A Record is valid only until the next; its strings stay valid.
	Rows iter.Seq[Record]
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

func isOwnHeader(r row) bool {
	return strings.HasPrefix(strings.Join(headings(r), ",")+",", ownHeader+",")
}

// records checks that every row fits the header. It lists the titles above it as skipped.
func records(t table, header row, s *Statement, opts Options) (*Export, error) {
	e := &Export{Columns: headings(header)}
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
	if s.Export, err = records(t, header, s, opts); err != nil {
		return nil, err
	}
	return s, nil
}
