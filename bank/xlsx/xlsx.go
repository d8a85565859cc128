// Package xlsx reads Excel workbooks.
package xlsx

import (
	"archive/zip"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"tuppence/bank"
	"tuppence/bank/grid"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/scan"
	"tuppence/models"
)

// Read reads the one sheet that holds transactions.
func Read(raw string, opts bank.Options) (*bank.Statement, error) {
	if err := checkZip(raw, opts); err != nil {
		return nil, err
	}
	book, err := excelize.OpenReader(strings.NewReader(raw), excelize.Options{UnzipSizeLimit: opts.MaxUnzipped})
	if err != nil {
		return nil, models.Refuse(bank.Damaged)
	}
	defer book.Close()
	var found *bank.Statement
	var foundName string
	nothing := models.Refuse(bank.Empty)
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		t, err := loadSheet(book, name, opts)
		if err != nil {
			return nil, err
		}
		s, err := grid.Read(t, opts)
		refusal, _ := errors.AsType[*models.Refusal](err)
		switch {
		case refusal != nil && (refusal.Reason == bank.NoTable || refusal.Reason == bank.Empty):
			if t.Count > 0 {
				nothing = err
			}
		case found != nil:
			return nil, models.Refuse(bank.SeveralSheets, models.TextArg(bank.Quote(foundName)), models.TextArg(bank.Quote(name)))
		case err != nil || s.Export != nil:
			return s, err
		default:
			found, foundName = s, name
		}
	}
	if found == nil {
		return nil, nothing
	}
	return found, nil
}

// checkZip trusts the sizes in the directory, as archive/zip reads no more than they say.
func checkZip(raw string, opts bank.Options) error {
	archive, err := zip.NewReader(strings.NewReader(raw), int64(len(raw)))
	if err != nil {
		return models.Refuse(bank.Damaged)
	}
	left, isWorkbook, isOpenDocument := uint64(opts.MaxUnzipped), false, false
	for _, f := range archive.File {
		if f.Flags&1 != 0 {
			return models.Refuse(bank.Encrypted)
		}
		if f.UncompressedSize64 > left {
			return bank.RefuseSize(bank.UnzippedTooBig, opts.MaxUnzipped)
		}
		left -= f.UncompressedSize64
		isWorkbook = isWorkbook || strings.HasSuffix(f.Name, "workbook.xml")
		isOpenDocument = isOpenDocument || f.Name == "mimetype" || f.Name == "[Content_Types].xml"
	}
	switch {
	case isWorkbook:
		return nil
	case isOpenDocument:
		return models.Refuse(bank.Unknown)
	}
	return models.Refuse(bank.Archive)
}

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

func loadSheet(book *excelize.File, name string, opts bank.Options) (grid.Table, error) {
	rows, err := book.Rows(name)
	if err != nil {
		return grid.Table{}, models.Refuse(bank.Damaged)
	}
	defer rows.Close()
	// Only its format marks a number as a date, so the first rows are also read as shown.
	shownRows, err := book.Rows(name)
	if err != nil {
		return grid.Table{}, models.Refuse(bank.Damaged)
	}
	defer shownRows.Close()
	props, _ := book.GetWorkbookProps()
	from1904 := props.Date1904 != nil && *props.Date1904
	var s sheet
	var holdsDates [bank.MaxColumns]bool
	var size int64
	for line := 1; rows.Next(); line++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		var shown grid.Row
		if len(s.shapes) < grid.SampleRows && shownRows.Next() {
			shown.Cells, _ = shownRows.Columns()
		}
		switch {
		case err != nil:
			return grid.Table{}, bank.RefuseLine(bank.BadRow, line)
		case len(cells) > bank.MaxColumns:
			return grid.Table{}, models.Refuse(bank.TooManyColumns, models.NumberArg(bank.MaxColumns))
		case len(s.shapes) > opts.MaxRows+grid.SpareRows:
			return grid.Table{}, opts.CheckRows(len(s.shapes))
		case grid.Row{Cells: cells}.Blank():
			continue
		}
		for i, cell := range cells {
			if shown.At(i) != "" && shown.At(i) != strings.TrimSpace(cell) {
				_, isNumber := field.ParseNumber(shown.At(i))
				holdsDates[i] = !isNumber && showsDate(shown.At(i))
			}
			if holdsDates[i] {
				cell = serialAsDate(cell, from1904)
			}
			// One shared string can fill any number of cells.
			if size += int64(len(cell)) + 4; size > opts.MaxUnzipped {
				return grid.Table{}, bank.RefuseSize(bank.UnzippedTooBig, opts.MaxUnzipped)
			}
			s.text.WriteString(cell)
			s.lengths = append(s.lengths, uint32(len(cell)))
		}
		s.shapes = append(s.shapes, struct{ line, width int }{line, len(cells)})
	}
	if rows.Error() != nil {
		return grid.Table{}, models.Refuse(bank.Damaged)
	}
	return grid.Table{Format: bank.XLSX, Rows: s.rows, Count: len(s.shapes)}, nil
}

// showsDate also takes a date shown in part, such as "Mar-26".
func showsDate(shown string) bool {
	_, whole := field.ParseDate(shown)
	words := models.Words(shown)
	return whole || len(words) == 2 && (field.MonthOf(words[0]) > 0 || field.MonthOf(words[1]) > 0)
}

func serialAsDate(cell string, from1904 bool) string {
	serial, err := strconv.ParseFloat(cell, 64)
	if err != nil || !(serial >= 1 && serial < 110_000) {
		return cell
	}
	moment, err := excelize.ExcelDateToTime(serial, from1904)
	if err != nil {
		return cell
	}
	return moment.Format(time.DateOnly)
}

// Detect reports whether a file is a zip archive, as every workbook is.
func Detect(content string) bool {
	return scan.StartsWithAny(content, "PK\x03\x04", "PK\x05\x06")
}
