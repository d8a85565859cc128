package export

import (
	"archive/zip"
	"bufio"
	"compress/flate"
	"encoding/xml"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"tuppence/models/export/schema"

	"tuppence/models"
)

// maxSheetRows is the most that a spreadsheet opens, under the header.
const maxSheetRows = 1<<20 - 1

const (
	schemas   = "http://schemas.openxmlformats.org/"
	mainSpace = ` xmlns="` + schemas + `spreadsheetml/2006/main"`
	relations = schemas + "officeDocument/2006/relationships"
	partType  = "application/vnd.openxmlformats-officedocument.spreadsheetml."
	links     = `<Relationships xmlns="` + schemas + `package/2006/relationships">`
)

// workbookParts are the files of a workbook of one sheet, whose last is left open for its rows. Style 1 is a date.
var workbookParts = [][2]string{
	{"[Content_Types].xml", `<Types xmlns="` + schemas + `package/2006/content-types">` +
		`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
		`<Default Extension="xml" ContentType="application/xml"/>` +
		`<Override PartName="/xl/workbook.xml" ContentType="` + partType + `sheet.main+xml"/>` +
		`<Override PartName="/xl/styles.xml" ContentType="` + partType + `styles+xml"/>` +
		`<Override PartName="/xl/worksheets/sheet1.xml" ContentType="` + partType + `worksheet+xml"/></Types>`},
	{"_rels/.rels", links + `<Relationship Id="rId1" Type="` + relations + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`},
	{"xl/workbook.xml", `<workbook` + mainSpace + ` xmlns:r="` + relations + `">` +
		`<sheets><sheet name="Entries" sheetId="1" r:id="rId1"/></sheets></workbook>`},
	{"xl/_rels/workbook.xml.rels", links + `<Relationship Id="rId1" Type="` + relations + `/worksheet" Target="worksheets/sheet1.xml"/>` +
		`<Relationship Id="rId2" Type="` + relations + `/styles" Target="styles.xml"/></Relationships>`},
	{"xl/styles.xml", `<styleSheet` + mainSpace + `><numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy\-mm\-dd"/></numFmts>` +
		`<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>` +
		`<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>` +
		`<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>` +
		`<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>` +
		`<cellXfs count="2"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>` +
		`<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/></cellXfs>` +
		`<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`},
	{"xl/worksheets/sheet1.xml", `<worksheet` + mainSpace + `><sheetViews><sheetView workbookViewId="0">` +
		`<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>` +
		`<cols><col min="4" max="5" width="12" customWidth="1"/><col min="6" max="6" width="36" customWidth="1"/>` +
		`<col min="7" max="24" width="14" customWidth="1"/></cols><sheetData>`},
}

// workbook writes its rows straight into the archive. The spreadsheet library's
// own stream keeps the whole sheet in memory or in a temporary file first.
type workbook struct {
	table
	archive *zip.Writer
	sheet   *bufio.Writer
	rows    int
}

func newWorkbook(out io.Writer, house *models.Household) (*workbook, error) {
	w := &workbook{table: table{house: house}, archive: zip.NewWriter(out)}
	w.archive.RegisterCompressor(zip.Deflate, func(out io.Writer) (io.WriteCloser, error) { return flate.NewWriter(out, flate.BestSpeed) })
	for _, part := range workbookParts {
		file, err := w.archive.Create(part[0])
		if err == nil {
			_, err = io.WriteString(file, xml.Header+part[1])
		}
		if err != nil {
			return nil, err
		}
		w.sheet = bufio.NewWriterSize(file, bufferBytes)
	}
	var cells []cell
	for _, heading := range header() {
		cells = append(cells, cell{heading, text})
	}
	return w, w.writeRow(cells)
}

func (w *workbook) add(e *models.Entry) error {
	if w.rows > maxSheetRows {
		return fmt.Errorf("a sheet holds %d entries at most; export as CSV: %w", maxSheetRows,
			models.Refuse("export_too_many_rows", models.NumberArg(maxSheetRows)))
	}
	cells, err := w.cellsOf(e)
	if err != nil {
		return err
	}
	return w.writeRow(cells)
}

// A spreadsheet counts days from serialZero, but wrongly before firstSerialDay.
const (
	serialZero     models.Day = "1899-12-30"
	firstSerialDay models.Day = "1900-03-01"
)

func (w *workbook) writeRow(cells []cell) error {
	w.rows++
	line := append(strconv.AppendInt(append(w.sheet.AvailableBuffer(), `<row r="`...), int64(w.rows), 10), `">`...)
	for _, c := range cells {
		switch day := models.Day(c.value); {
		case c.value == "":
			line = append(line, `<c/>`...)
		case c.kind == number:
			line = append(append(append(line, `<c><v>`...), c.value...), `</v></c>`...)
		case c.kind == date && day >= firstSerialDay:
			line = append(strconv.AppendInt(append(line, `<c s="1"><v>`...), int64(day.Since(serialZero)), 10), `</v></c>`...)
		default:
			line = append(appendText(append(line, `<c t="inlineStr"><is><t>`...), c.value), `</t></is></c>`...)
		}
	}
	_, err := w.sheet.Write(append(line, `</row>`...))
	return err
}

// appendText writes a string, which a spreadsheet never runs.
func appendText(line []byte, value string) []byte {
	if value[0] == '\'' && schema.RunsAsFormula(value) {
		line = append(line, '\'') // Reading it back takes one off.
	}
	for i, r := range value {
		switch {
		case r == '&':
			line = append(line, "&amp;"...)
		case r == '<':
			line = append(line, "&lt;"...)
		case r == '>':
			line = append(line, "&gt;"...)
		case r == '_' && strings.HasPrefix(value[i:], "_x") && len(value) > i+6 && value[i+6] == '_':
			line = append(line, "_x005F_"...) // Or it would be read as a character's code.
		case r >= ' ' && r != 0xFFFE && r != 0xFFFF:
			line = utf8.AppendRune(line, r)
		}
	}
	return line
}

func (w *workbook) finish() error {
	w.sheet.WriteString(`</sheetData></worksheet>`) //nolint:errcheck // Flush reports it.
	if err := w.sheet.Flush(); err != nil {
		return err
	}
	return w.archive.Close()
}
