// Package webpage writes a report as one HTML file that loads nothing and has
// no script. It knows no money and no language: every word and figure comes ready-made, and is escaped here.
package webpage

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"strconv"
	"sync"

	"tuppence/bot/view/chart"
)

// Page is all that the file says.
type Page struct {
	// Language is a code such as "de".
	Language        string
	Title, Subtitle string
	// Notices stand above the figures, and Footnotes at the end.
	Notices, Footnotes []string
	// Headlines are the large figures, and Highlights the smaller ones below them.
	Headlines, Highlights []Tile
	Charts                []*chart.Chart
	// FiguresLabel opens the table of a chart in time.
	FiguresLabel string
	Tables       []Table
	Sections     []Section
}

// Tile is one figure.
type Tile struct {
	Label, Figure, Note string
	Tone                chart.Tone
}

// Table is a short list that is always open.
type Table struct {
	Title, Total string
	Rows         []Row
}

// Section is a heading over lists that open one by one.
type Section struct {
	Title, Note string
	Lists       []List
}

// List is some rows under a name and their sum.
type List struct {
	Name, Note, Figure string
	Rows               []Row
	// Rest stands for the rows that are left out.
	Rest string
}

// Row is one line of a table or list.
type Row struct{ Text, Note, Figure string }

//go:embed page.html chart.html style.css
var files embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page.html").Funcs(template.FuncMap{"percent": percent, "curve": curve}).ParseFS(files, "*"))
})

// HTML writes the file.
func (p Page) HTML() ([]byte, error) {
	var out bytes.Buffer
	if err := templates().Execute(&out, p); err != nil {
		return nil, fmt.Errorf("write the page: %w", err)
	}
	return out.Bytes(), nil
}

// percent writes a place on a chart's scale in hundredths.
func percent(at float64) string { return strconv.FormatFloat(at*100, 'f', 2, 64) }

// curve lists the corners of a line, through the middle of each slot, in a square of 100 by 100.
func curve(slots []chart.Slot) string {
	var corners bytes.Buffer
	for i, slot := range slots {
		fmt.Fprintf(&corners, "%s,%s ", percent((float64(i)+0.5)/float64(len(slots))), percent(1-slot.Strips[0].At))
	}
	return corners.String()
}
