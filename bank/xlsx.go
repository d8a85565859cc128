package bank

import (
	"archive/zip"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"tuppence/models"
)

// readWorkbook reads the one sheet that holds transactions.
func readWorkbook(raw string, opts Options) (*Statement, error) {
	if err := checkZip(raw, opts); err != nil {
		return nil, err
	}
	book, err := excelize.OpenReader(strings.NewReader(raw), excelize.Options{UnzipSizeLimit: opts.MaxUnzipped})
	if err != nil {
		return nil, models.Refuse(Damaged)
	}
	defer book.Close()
	var found *Statement
	var foundName string
	nothing := models.Refuse(Empty)
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		t, err := loadSheet(book, name, opts)
		if err != nil {
			return nil, err
		}
		s, err := readTable(t, opts)
		refusal, _ := errors.AsType[*models.Refusal](err)
		switch {
		case refusal != nil && (refusal.Reason == NoTable || refusal.Reason == Empty):
			if t.count > 0 {
				nothing = err
			}
		case found != nil:
			return nil, models.Refuse(SeveralSheets, models.TextArg(quote(foundName)), models.TextArg(quote(name)))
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
func checkZip(raw string, opts Options) error {
	archive, err := zip.NewReader(strings.NewReader(raw), int64(len(raw)))
	if err != nil {
		return models.Refuse(Damaged)
	}
	left, isWorkbook, isOpenDocument := uint64(opts.MaxUnzipped), false, false
	for _, f := range archive.File {
		if f.Flags&1 != 0 {
			return models.Refuse(Encrypted)
		}
		if f.UncompressedSize64 > left {
			return refuseSize(UnzippedTooBig, opts.MaxUnzipped)
		}
		left -= f.UncompressedSize64
		isWorkbook = isWorkbook || strings.HasSuffix(f.Name, "workbook.xml")
		isOpenDocument = isOpenDocument || f.Name == "mimetype" || f.Name == "[Content_Types].xml"
	}
	switch {
	case isWorkbook:
		return nil
	case isOpenDocument:
		return models.Refuse(Unknown)
	}
	return models.Refuse(Archive)
}

// sheet keeps its cells as one text, each after its length, because unzipping again for every pass is slow.
type sheet struct {
	text    strings.Builder
	lengths []uint32
	shapes  []struct{ line, width int }
}

func (s *sheet) rows(yield func(row) bool) {
	text, lengths := s.text.String(), s.lengths
	var r row
	for _, shape := range s.shapes {
		r.line, r.cells = shape.line, r.cells[:0]
		for _, n := range lengths[:shape.width] {
			r.cells, text = append(r.cells, text[:n]), text[n:]
		}
		if lengths = lengths[shape.width:]; !yield(r) {
			return
		}
	}
}

func loadSheet(book *excelize.File, name string, opts Options) (table, error) {
	rows, err := book.Rows(name)
	if err != nil {
		return table{}, models.Refuse(Damaged)
	}
	defer rows.Close()
	// Only its format marks a number as a date, so the first rows are also read as shown.
	shownRows, err := book.Rows(name)
	if err != nil {
		return table{}, models.Refuse(Damaged)
	}
	defer shownRows.Close()
	props, _ := book.GetWorkbookProps()
	from1904 := props.Date1904 != nil && *props.Date1904
	var s sheet
	var holdsDates [MaxColumns]bool
	var size int64
	for line := 1; rows.Next(); line++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		var shown row
		if len(s.shapes) < sampleRows && shownRows.Next() {
			shown.cells, _ = shownRows.Columns()
		}
		switch {
		case err != nil:
			return table{}, refuseLine(BadRow, line)
		case len(cells) > MaxColumns:
			return table{}, models.Refuse(TooManyColumns, models.NumberArg(MaxColumns))
		case len(s.shapes) > opts.MaxRows+spareRows:
			return table{}, opts.checkRows(len(s.shapes))
		case row{cells: cells}.blank():
			continue
		}
		for i, cell := range cells {
			if shown.at(i) != "" && shown.at(i) != strings.TrimSpace(cell) {
				_, isNumber := parseNumber(shown.at(i))
				holdsDates[i] = !isNumber && showsDate(shown.at(i))
			}
			if holdsDates[i] {
				cell = serialAsDate(cell, from1904)
			}
			// One shared string can fill any number of cells.
			if size += int64(len(cell)) + 4; size > opts.MaxUnzipped {
				return table{}, refuseSize(UnzippedTooBig, opts.MaxUnzipped)
			}
			s.text.WriteString(cell)
			s.lengths = append(s.lengths, uint32(len(cell)))
		}
		s.shapes = append(s.shapes, struct{ line, width int }{line, len(cells)})
	}
	if rows.Error() != nil {
		return table{}, models.Refuse(Damaged)
	}
	return table{format: XLSX, rows: s.rows, count: len(s.shapes)}, nil
}

// showsDate also takes a date shown in part, such as "Mar-26".
func showsDate(shown string) bool {
	_, whole := parseDate(shown)
	words := models.Words(shown)
	return whole || len(words) == 2 && (monthOf(words[0]) > 0 || monthOf(words[1]) > 0)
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
