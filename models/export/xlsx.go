package export

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"tuppence/models"
	"tuppence/models/export/schema"
)

const (
	sheetName = "Entries"
	// maxSheetEntries is the most that a spreadsheet opens, under the header.
	maxSheetEntries = excelize.TotalRows - 1
	// Spreadsheets disagree about earlier dates, so those are written as text.
	firstSheetDay models.Day = "1900-03-01"
)

// workbook writes an xlsx file of one sheet. The library keeps a large sheet in a temporary file until close.
type workbook struct {
	house     *models.Household
	out       io.Writer
	file      *excelize.File
	sheet     *excelize.StreamWriter
	dateStyle int
	rows      int
}

func newWorkbook(out io.Writer, house *models.Household) *workbook {
	return &workbook{house: house, out: out, file: excelize.NewFile()}
}

func (w *workbook) begin() (err error) {
	if err := w.file.SetSheetName(w.file.GetSheetName(0), sheetName); err != nil {
		return err
	}
	if w.dateStyle, err = w.file.NewStyle(&excelize.Style{CustomNumFmt: new(`yyyy\-mm\-dd`)}); err != nil {
		return err
	}
	if w.sheet, err = w.file.NewStreamWriter(sheetName); err != nil {
		return err
	}
	err = errors.Join(
		w.sheet.SetColWidth(4, 5, 12), // date and kind
		w.sheet.SetColWidth(6, 6, 36), // description
		w.sheet.SetColWidth(7, 24, 14),
		w.sheet.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
	)
	if err != nil {
		return err
	}
	var cells []cell
	for _, heading := range header() {
		cells = append(cells, cell{heading, text})
	}
	return w.writeRow(cells)
}

func (w *workbook) add(e *models.Entry) error {
	if w.rows > maxSheetEntries {
		return fmt.Errorf("a sheet holds %d entries at most; export as CSV: %w", maxSheetEntries,
			models.Refuse("export_too_many_rows", models.NumberArg(maxSheetEntries)))
	}
	cells, err := cellsOf(w.house, e)
	if err != nil {
		return err
	}
	return w.writeRow(cells)
}

func (w *workbook) writeRow(cells []cell) (err error) {
	values := make([]any, len(cells))
	for i, c := range cells {
		if values[i], err = w.value(c); err != nil {
			return err
		}
	}
	w.rows++
	return w.sheet.SetRow("A"+strconv.Itoa(w.rows), values)
}

// value gives a cell the type from which the library makes a number, a date or a text cell.
func (w *workbook) value(c cell) (any, error) {
	switch {
	case c.value == "":
		return nil, nil
	case c.kind == number:
		// A spreadsheet's numbers are floats. An amount has 13 digits at most, and a float gives 15 back exactly.
		return strconv.ParseFloat(c.value, 64)
	case c.kind == date && models.Day(c.value) >= firstSheetDay:
		return excelize.Cell{StyleID: w.dateStyle, Value: models.Day(c.value).Time()}, nil
	case strings.HasPrefix(c.value, "'") && schema.RunsAsFormula(c.value):
		return "'" + c.value, nil // The import takes one apostrophe off.
	}
	return c.value, nil
}

func (w *workbook) finish() error {
	if err := w.sheet.Flush(); err != nil {
		return err
	}
	return w.file.Write(w.out)
}

// Close removes the temporary file.
func (w *workbook) Close() error { return w.file.Close() }
