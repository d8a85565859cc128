// Package htmltable reads the tables in a web page, and in Excel's XML format
// of 2003. Many banks send one of these under the name of an .xls file.
package htmltable

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"tuppence/bank"
	"tuppence/bank/grid"
	"tuppence/bank/internal/scan"
	"tuppence/models"
)

// Detect reports whether a text is markup that may hold a table.
func Detect(text string) bool {
	start := scan.Start(text)
	if !strings.HasPrefix(start, "<") {
		return false
	}
	for _, sign := range []string{"<HTML", "<!DOCTYPE HTML", "<TABLE", "<META", "<STYLE", "<BODY", "OFFICE:SPREADSHEET"} {
		if strings.Contains(start, sign) {
			return true
		}
	}
	return false
}

// Read reads the rows of all the page's tables as one table, since banks put a title, the lines and the totals in one each.
func Read(text string, opts bank.Options) (*bank.Statement, error) {
	rows, err := readRows(text, opts)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, models.Refuse(bank.Unknown)
	}
	return grid.Read(grid.NewTable(bank.HTML, rows), opts)
}

// readRows goes through the tags one by one, and builds no tree, so that nesting costs nothing.
func readRows(text string, opts bank.Options) ([]grid.Row, error) {
	var b builder
	tokens := html.NewTokenizer(strings.NewReader(text))
	tokens.AllowCDATA(true)
	for {
		kind := tokens.Next()
		token := tokens.Token()
		name := strings.TrimPrefix(token.Data, "ss:")
		switch kind {
		case html.ErrorToken:
			if b.openTables > 0 && b.rowOpen {
				return nil, bank.RefuseLine(bank.CutOff, b.line)
			}
			return b.rows, nil
		case html.TextToken:
			b.addText(token.Data)
		case html.StartTagToken:
			b.open(name, token.Attr)
		case html.EndTagToken:
			b.close(name)
		case html.SelfClosingTagToken:
			tokens.NextIsNotRawText() // Excel's XML has <Style/>.
			b.open(name, token.Attr)
			b.close(name)
		}
		if len(b.cells) > bank.MaxColumns {
			return nil, models.Refuse(bank.TooManyColumns, models.NumberArg(bank.MaxColumns))
		}
		if err := opts.CheckRows(len(b.rows) - grid.SpareRows); err != nil {
			return nil, err
		}
	}
}

// builder turns tags into rows. End tags of cells and rows may be missing, as HTML allows.
type builder struct {
	rows       []grid.Row
	line       int
	openTables int
	rowOpen    bool
	cells      []string
	// coveredTo is, for each column, the last line that a cell from a row above covers.
	coveredTo map[int]int

	cellOpen bool
	text     strings.Builder
	columns  int // How many the open cell takes.
	unshown  bool
}

func (b *builder) open(name string, attributes []html.Attribute) {
	switch name {
	case "table":
		b.openTables++
	case "tr", "row":
		b.endRow()
		b.startRow()
	case "td", "th", "cell":
		b.endCell()
		b.startCell(attributes)
	case "script", "style", "comment":
		b.unshown = true
	case "br", "p", "div", "li":
		b.addText(" ")
	}
}

func (b *builder) close(name string) {
	switch name {
	case "table":
		b.endRow()
		b.openTables--
		clear(b.coveredTo)
	case "tr", "row":
		b.endRow()
	case "td", "th", "cell":
		b.endCell()
	case "script", "style", "comment":
		b.unshown = false
	case "p", "div":
		b.addText(" ")
	}
}

func (b *builder) addText(text string) {
	if b.cellOpen && !b.unshown {
		b.text.WriteString(text)
	}
}

func (b *builder) startRow() {
	b.line++
	b.rowOpen = true
}

func (b *builder) endRow() {
	b.endCell()
	if row := (grid.Row{Line: b.line, Cells: b.cells}); !row.Blank() {
		b.rows = append(b.rows, row)
	}
	b.cells, b.rowOpen = nil, false
}

func (b *builder) startCell(attributes []html.Attribute) {
	if !b.rowOpen {
		b.startRow()
	}
	column, rows := len(b.cells), 1
	for b.coveredTo[column] >= b.line {
		column++
	}
	b.cellOpen, b.columns = true, 1
	for _, a := range attributes {
		n, err := strconv.ParseUint(strings.TrimSpace(a.Val), 10, 16)
		if err != nil {
			continue
		}
		switch a.Key {
		case "colspan":
			b.columns = max(int(n), 1)
		case "rowspan":
			rows = int(n)
		case "ss:mergeacross":
			b.columns = int(n) + 1
		case "ss:index":
			column = max(column, int(n)-1)
		}
	}
	b.cells = append(b.cells, make([]string, column-len(b.cells))...)
	// A title often claims far more columns than the table has.
	b.columns = max(1, min(b.columns, bank.MaxColumns/2-column))
	if rows > 1 {
		b.cover(column, b.line+rows-1)
	}
}

func (b *builder) cover(column, lastLine int) {
	if b.coveredTo == nil {
		b.coveredTo = map[int]int{}
	}
	for i := range b.columns {
		b.coveredTo[column+i] = lastLine
	}
}

func (b *builder) endCell() {
	if !b.cellOpen {
		return
	}
	b.cells = append(b.cells, scan.OneLine(b.text.String()))
	b.cells = append(b.cells, make([]string, b.columns-1)...)
	b.text.Reset()
	b.cellOpen = false
}
