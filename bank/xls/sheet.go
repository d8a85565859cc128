package xls

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"tuppence/bank"
	"tuppence/bank/grid"
	"tuppence/bank/internal/workbook"
	"tuppence/models"
)

// position is where a cell stands, from zero, and its style.
type position struct{ row, column, style uint16 }

// sheet gathers the cells of one worksheet.
type sheet struct {
	*book
	rows map[uint16][]string
	// formula is the latest formula, whose result follows in a record of its own if it is text.
	formula position
	size    int64
	damaged bool
}

// readSheet reads the sheet at the start of stream.
func (b *book) readSheet(stream []byte, opts bank.Options) (grid.Table, error) {
	s := &sheet{book: b, rows: map[uint16][]string{}}
	depth := 0 // A chart inside the sheet has its own beginning and end.
	for {
		r, rest, ok := nextRecord(stream)
		if !ok {
			return grid.Table{}, models.Refuse(bank.Damaged)
		}
		stream = rest
		switch {
		case r.kind == kindBegin:
			depth++
		case depth == 0:
			return grid.Table{}, models.Refuse(bank.Damaged)
		case r.kind == kindEnd && depth == 1:
			return s.table(), nil
		case r.kind == kindEnd:
			depth--
		case depth == 1:
			s.readCells(r)
		}
		if r.cutOff || s.damaged {
			return grid.Table{}, models.Refuse(bank.Damaged)
		}
		// One shared text can fill any number of cells.
		if s.size > opts.MaxUnzipped {
			return grid.Table{}, bank.RefuseSize(bank.UnzippedTooBig, opts.MaxUnzipped)
		}
	}
}

func (s *sheet) table() grid.Table {
	var rows []grid.Row
	for _, index := range slices.Sorted(maps.Keys(s.rows)) {
		rows = append(rows, grid.Row{Line: int(index) + 1, Cells: s.rows[index]})
	}
	return grid.NewTable(bank.XLS, rows)
}

func (r *record) position() position { return position{r.uint16(), r.uint16(), r.uint16()} }

func (s *sheet) readCells(r *record) {
	switch r.kind {
	case kindNumber:
		s.setNumber(r.position(), math.Float64frombits(r.uint64()))
	case kindPackedNumber:
		s.setNumber(r.position(), r.packedNumber())
	case kindPackedNumbers:
		const cellBytes = 6
		at := position{row: r.uint16(), column: r.uint16()}
		for ; len(r.data) >= cellBytes; at.column++ {
			at.style = r.uint16()
			s.setNumber(at, r.packedNumber())
		}
	case kindText, kindRichText:
		s.set(r.position(), r.text(int(r.uint16())))
	case kindSharedText:
		at, index := r.position(), int64(r.uint32())
		if index >= int64(len(s.texts)) {
			s.damaged = true
			return
		}
		s.set(at, s.texts[index])
	case kindBoolOrError:
		at, value, isError := r.position(), r.uint8(), r.uint8() != 0
		if isError {
			s.set(at, workbook.ErrorText)
		} else {
			s.set(at, strconv.FormatBool(value != 0))
		}
	case kindFormula:
		s.formula = r.position()
		s.setResult(r.uint64())
	case kindFormulaText:
		s.set(s.formula, r.text(int(r.uint16())))
	}
}

// setResult takes the value that the latest formula had when the file was saved.
func (s *sheet) setResult(bits uint64) {
	const notANumber, isBool, isError = 0xffff, 1, 2
	switch {
	case bits>>48 != notANumber:
		s.setNumber(s.formula, math.Float64frombits(bits))
	case uint8(bits) == isBool:
		s.set(s.formula, strconv.FormatBool(uint8(bits>>16) != 0))
	case uint8(bits) == isError:
		s.set(s.formula, workbook.ErrorText)
	}
}

func (s *sheet) setNumber(at position, value float64) {
	s.set(at, s.styles.Text(value, int(at.style)))
}

func (s *sheet) set(at position, text string) {
	if at.column >= bank.MaxColumns { // The format has no more.
		s.damaged = true
		return
	}
	cells := s.rows[at.row]
	if missing := int(at.column) + 1 - len(cells); missing > 0 {
		const emptyCellBytes = 16
		cells = append(cells, make([]string, missing)...)
		s.size += int64(missing) * emptyCellBytes
	}
	cells[at.column] = text
	s.rows[at.row] = cells
	s.size += int64(len(text))
}
