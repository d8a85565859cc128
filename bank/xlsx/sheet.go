package xlsx

import (
	"encoding/xml"
	"strconv"
	"strings"

	"tuppence/bank"
	"tuppence/bank/grid"
	"tuppence/models"
)

// sheet keeps its cells as one text, each after its length, because unzipping again for every pass is slow.
type sheet struct {
	text    strings.Builder
	lengths []uint32
	shapes  []struct{ line, width int }
}

func (s *sheet) rows(yield func(grid.Row) bool) {
	text, lengths := s.text.String(), s.lengths
	var r grid.Row
	for _, shape := range s.shapes {
		r.Line, r.Cells = shape.line, r.Cells[:0]
		for _, n := range lengths[:shape.width] {
			r.Cells, text = append(r.Cells, text[:n]), text[n:]
		}
		if lengths = lengths[shape.width:]; !yield(r) {
			return
		}
	}
}

func (s *sheet) add(r grid.Row) {
	for _, cell := range r.Cells {
		s.text.WriteString(cell)
		s.lengths = append(s.lengths, uint32(len(cell)))
	}
	s.shapes = append(s.shapes, struct{ line, width int }{r.Line, len(r.Cells)})
}

func (s *sheet) sizeBytes() int64 { return int64(s.text.Len()) + 4*int64(len(s.lengths)) }

// sheetReader turns a sheet's elements into rows.
type sheetReader struct {
	*book
	opts  bank.Options
	sheet sheet
	row   grid.Row
	// column, kind and style are those of the latest cell.
	column int
	kind   string
	style  int
}

func (b *book) readSheet(part string, opts bank.Options) (grid.Table, error) {
	r := &sheetReader{book: b, opts: opts}
	if err := b.walk(part, r.open, r.close); err != nil {
		return grid.Table{}, err
	}
	return grid.Table{Format: bank.XLSX, Rows: r.sheet.rows, Count: len(r.sheet.shapes)}, nil
}

func (r *sheetReader) open(e xml.StartElement) {
	switch e.Name.Local {
	case "row":
		line, _ := strconv.Atoi(attribute(e, "r")) // Rows and cells need not say where they are.
		r.row.Line, r.row.Cells, r.column = max(line, r.row.Line+1), r.row.Cells[:0], -1
	case "c":
		r.column = max(columnOf(attribute(e, "r")), r.column+1)
		r.kind = attribute(e, "t")
		r.style, _ = strconv.Atoi(attribute(e, "s"))
	}
}

func (r *sheetReader) close(name, text string) error {
	switch {
	case name == "c" && text != "":
		return r.addCell(text)
	case name == "row" && !r.row.Blank():
		r.sheet.add(r.row)
		r.row.Cells = r.row.Cells[:0]
		// One shared string can fill any number of cells.
		if r.sheet.sizeBytes() > r.opts.MaxUnzipped {
			return bank.RefuseSize(bank.UnzippedTooBig, r.opts.MaxUnzipped)
		}
		return r.opts.CheckRows(len(r.sheet.shapes) - grid.SpareRows)
	}
	return nil
}

func (r *sheetReader) addCell(text string) error {
	if r.column >= bank.MaxColumns {
		return models.Refuse(bank.TooManyColumns, models.NumberArg(bank.MaxColumns))
	}
	switch r.kind {
	case "s":
		index, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || index < 0 || index >= len(r.texts) {
			return bank.RefuseLine(bank.BadRow, r.row.Line)
		}
		text = r.texts[index]
	case "", "n":
		// Other numbers stay as they are written, since a long reference would lose digits.
		if r.styles.ShowsDate(r.style) {
			if value, err := strconv.ParseFloat(text, 64); err == nil {
				text = r.styles.Text(value, r.style)
			}
		}
	default:
		text = unescape(text)
	}
	for len(r.row.Cells) < r.column {
		r.row.Cells = append(r.row.Cells, "")
	}
	r.row.Cells = append(r.row.Cells, text)
	return nil
}

// columnOf gives 0 for "A7" and 26 for "AA7", and -1 if the reference names no column.
func columnOf(reference string) int {
	column := 0
	for _, letter := range reference {
		if letter < 'A' || letter > 'Z' || column > bank.MaxColumns {
			break
		}
		column = column*26 + int(letter-'A') + 1
	}
	return column - 1
}
