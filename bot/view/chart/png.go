package chart

import (
	"errors"
	"fmt"
	"math"

	"tuppence/models"
)

// ErrSize means that there is nothing to draw, or more than would be legible.
var ErrSize = errors.New("too few or too many values for a chart")

// Picture is a chart as a PNG. It never has a box for a missing letter.
type Picture struct {
	PNG []byte
	// Numbered holds the labels that the fonts cannot draw. The picture shows
	// Mark(0) in place of the first, and so on; the caption should name them.
	Numbered []string
}

// Mark is what stands for Numbered[i]: "(1)", "(2)", ….
func Mark(i int) string { return fmt.Sprintf("(%d)", i+1) }

// A phone shows the picture at about two fifths of these sizes, in pixels.
const (
	width     = 900
	margin    = 36
	gap       = 16
	titleSize = 40
	textSize  = 31
	smallSize = 25
	// thinnest is the least that a bar is drawn, so that it shows.
	thinnest = 4
)

// Draw makes the chart's picture. It loads the fonts when it is first called.
func (c *Chart) Draw() (Picture, error) {
	most := map[Kind]int{Bars: MaxRows, Gauges: MaxRows, Columns: MaxColumns, Line: width}[c.Kind]
	if len(c.Points) == 0 || len(c.Points) > most {
		return Picture{}, ErrSize
	}
	canvas := newCanvas()
	canvas.head(c)
	if c.InTime() {
		canvas.plot(c.Kind, c.Layout())
	} else {
		canvas.rows(c.Layout())
	}
	return canvas.picture()
}

// head draws the title, the total and the legend.
func (c *canvas) head(chart *Chart) {
	c.grow(margin - gap/2)
	c.paragraph(c.label(chart.Title), titleSize, black)
	c.paragraph(figure(chart.Total), textSize, black)
	x, y := width, 0
	for _, series := range chart.Legend() {
		name := fit(c.label(series.Name), smallSize, width-3*margin)
		length := smallSize + gap/2 + measure(name, smallSize)
		if x+length > width-margin {
			x, y = margin, c.grow(smallSize+gap)+gap
		}
		swatch := smallSize - 4
		if series.Tone == Pace {
			c.fill(x+swatch-thinnest, y, x+swatch, y+swatch, black)
		} else {
			c.fill(x, y, x+swatch, y+swatch, colours[series.Tone])
		}
		c.write(name, smallSize, x+smallSize+gap/2, y+swatch-1, grey)
		x += length + 2*gap
	}
	c.grow(gap)
}

func (c *canvas) paragraph(text string, size int, ink colour) {
	for _, line := range wrap(text, size, width-2*margin) {
		c.write(line, size, margin, c.grow(size+size/3)+size, ink)
	}
}

// label gives text that can be drawn: the label itself, or a mark for it.
func (c *canvas) label(text string) string {
	if kept, whole := drawable(text); whole {
		return kept
	}
	c.numbered = append(c.numbered, models.OneLine(text))
	return Mark(len(c.numbered) - 1)
}

// pixels turns a place on the scale into a distance along an axis of some length.
func pixels(at float64, length int) int { return int(math.Round(at * float64(length))) }

// reach gives a bar's two ends along an axis. A bar that would be too short to see grows away from zero.
func (b Bar) reach(zero float64, length int) (from, to int) {
	from, to = pixels(b.From, length), pixels(b.To, length)
	if b.From < zero {
		return min(from, to-thinnest), to
	}
	return from, max(to, from+thinnest)
}
