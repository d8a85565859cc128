package terminal

import (
	"math"
	"slices"
	"strings"

	"tuppence/bot/chat"
	"tuppence/bot/view/chart"
	"tuppence/models"
)

// With a figure, these fit in 80 columns.
const (
	barCells     = 30
	maxNameChars = 20
)

// cells tells the tones apart without colour.
var cells = map[chart.Tone]rune{chart.Main: '█', chart.Income: '▓', chart.Earlier: '░', chart.Limit: '·', chart.Pace: '│', chart.Over: '▒'}

// chartLines draws any chart as a row of text for each value. Time runs downwards.
func (s screen) chartLines(c *chart.Chart) []string {
	lines := []string{s.paint(printable(models.OneLine(c.Title)), bold), printable(c.Total)}
	var legend []string
	for _, series := range c.Legend() {
		legend = append(legend, string(cells[series.Tone])+" "+series.Name)
	}
	if len(legend) > 0 {
		lines = append(lines, printable(strings.Join(legend, "   ")))
	}
	layout := c.Layout()
	var table chat.Table
	var bars []string
	for i, slot := range layout.Slots {
		isBetweenEnds := i > 0 && i < len(layout.Slots)-1
		if c.Kind == chart.Line && isBetweenEnds && slot.Strips[0].At == layout.Slots[i-1].Strips[0].At {
			continue // A balance needs a row only when it changes.
		}
		name := printable(models.Shorten(models.OneLine(slot.Name), maxNameChars))
		for _, strip := range slot.Strips {
			table, bars = append(table, []string{name, strip.Text}), append(bars, barText(strip, layout.Zero))
			name = ""
		}
	}
	for i, row := range table.Lines() {
		lines = append(lines, strings.TrimRight(row+"  "+bars[i], " "))
	}
	return lines
}

// barText draws a strip. Each bar takes at least one cell, on its own side of zero.
func barText(strip chart.Strip, zero float64) string {
	row := slices.Repeat([]rune{' '}, barCells)
	for _, bar := range strip.Bars {
		from, to := int(math.Round(bar.From*barCells)), int(math.Round(bar.To*barCells))
		if from == to && bar.From < zero {
			from--
		}
		from = min(max(from, 0), barCells-1)
		for i := from; i < max(to, from+1); i++ {
			row[i] = cells[bar.Tone]
		}
	}
	return string(row)
}
