// Package chart draws PNGs that can be read on a phone. It knows no money and no
// language: every word and figure comes ready-made. It never draws a box for a
// missing letter, and loads its fonts only when first asked.
package chart

import (
	"errors"
	"fmt"
	"math"

	"tuppence/models"
)

// ErrSize means that there is nothing to draw, or more than would be legible.
var ErrSize = errors.New("too few or too many values for a chart")

// Value is a length to draw, and the text to put beside it.
type Value struct {
	Minor int64
	Text  string
}

// Picture is a finished chart.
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
	margin    = 30
	gap       = 16
	titleSize = 38
	textSize  = 30
	smallSize = 24
	// headLine is the height of the title, and of the legend.
	headLine = 56
)

// key is an entry of the legend.
type key struct {
	name   string
	colour colour
}

// head is the optional title and legend above a chart.
type head struct {
	title  string
	legend []key
}

func newHead(title string, keys ...key) head {
	h := head{title: title}
	for _, k := range keys {
		if k.name != "" {
			h.legend = append(h.legend, k)
		}
	}
	return h
}

func (h head) height() int {
	return margin + headLine*(min(len(h.title), 1)+min(len(h.legend), 1))
}

func (h head) draw(c *canvas) {
	y := margin
	if h.title != "" {
		c.write(fit(c.label(h.title), titleSize, width-2*margin), titleSize, margin, y+titleSize-6, black)
		y += headLine
	}
	x := margin
	for _, k := range h.legend {
		c.fill(x, y+4, x+smallSize, y+4+smallSize, k.colour)
		x += smallSize + gap/2
		name := fit(c.label(k.name), textSize, width/2-3*margin)
		c.write(name, textSize, x, y+textSize-3, grey)
		x += measure(name, textSize) + 2*gap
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

// scale maps values to pixels along an axis that always holds zero.
type scale struct{ low, high int64 }

func (s *scale) hold(v Value) { s.low, s.high = min(s.low, v.Minor), max(s.high, v.Minor) }

// at is a value's distance from the low end of an axis of some length. Anything
// but zero is at least two pixels from zero, so that it shows.
func (s scale) at(minor int64, length int) int {
	perUnit := float64(length) / max(float64(s.high)-float64(s.low), 1)
	zero, reach := int(math.Round(-float64(s.low)*perUnit)), int(math.Round(float64(minor)*perUnit))
	switch {
	case minor > 0:
		return zero + max(reach, 2)
	case minor < 0:
		return zero + min(reach, -2)
	}
	return zero
}
