package pdftext

import (
	"math"
	"slices"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Word is text with no space in it. Its measures are in points, on the page turned so that most of its text is upright.
type Word struct {
	Text        string
	Left, Right float64
	// Baseline grows down the page. Only its differences mean anything.
	Baseline float64
	// Height is that of a line in the word's font.
	Height float64
}

type point struct{ x, y float64 }

// glyph is one character, in the page's own coordinates, where y grows upwards.
type glyph struct {
	char    rune
	origin  point
	corners [2]point
	// direction is the number of quarter turns anticlockwise at which it is written, or slanted.
	direction int
}

// slanted is the direction of text that runs along no edge of the page, as watermarks do.
const slanted = 4

func directionOf(dx, dy float64) int {
	turns := math.Atan2(dy, dx) / (math.Pi / 2)
	if !(math.Abs(turns-math.Round(turns)) < 0.03) {
		return slanted
	}
	return (int(math.Round(turns)) + 4) % 4
}

// printable makes every kind of space a plain one, and restores the hyphens that PDFium marks at the ends of lines.
func printable(code uint) rune {
	char := rune(min(code, unicode.MaxRune))
	switch {
	case char == 0x02, char == 0xad, char == 0xfffe:
		return '-'
	case unicode.IsSpace(char), unicode.IsControl(char):
		return ' '
	}
	return char
}

// upright keeps the glyphs that run in the page's commonest direction, and turns them to run from left to right.
func upright(glyphs []glyph) []glyph {
	var counts [slanted]int
	for _, g := range glyphs {
		if g.char != ' ' && g.direction != slanted {
			counts[g.direction]++
		}
	}
	commonest := slices.Index(counts[:], slices.Max(counts[:]))
	glyphs = slices.DeleteFunc(glyphs, func(g glyph) bool { return g.char != ' ' && g.direction != commonest })
	for i := range glyphs {
		g := &glyphs[i]
		for range commonest {
			g.origin = g.origin.clockwise()
			g.corners = [2]point{g.corners[0].clockwise(), g.corners[1].clockwise()}
		}
	}
	return glyphs
}

func (p point) clockwise() point { return point{p.y, -p.x} }

// joinWords joins each glyph to the one drawn before it, if the two touch.
func joinWords(glyphs []glyph) Page {
	var page Page
	var word Word
	var chars []rune
	finish := func() {
		if len(chars) > 0 && word.Height > 0 {
			word.Text = norm.NFC.String(string(chars))
			page = append(page, word)
		}
		chars = chars[:0]
	}
	for _, g := range glyphs {
		if g.char == ' ' {
			finish()
			continue
		}
		next := Word{
			Left:     min(g.corners[0].x, g.corners[1].x),
			Right:    max(g.corners[0].x, g.corners[1].x),
			Baseline: -g.origin.y,
			Height:   math.Abs(g.corners[1].y - g.corners[0].y),
		}
		if len(chars) > 0 && word.touches(next) {
			word.Left, word.Right = min(word.Left, next.Left), max(word.Right, next.Right)
		} else {
			finish()
			word = next
		}
		chars = append(chars, g.char)
	}
	finish()
	return page
}

// touches allows for scripts that are written from right to left.
func (w Word) touches(next Word) bool {
	gap := max(next.Left-w.Right, w.Left-next.Right)
	return gap < 0.2*w.Height && math.Abs(next.Baseline-w.Baseline) < 0.2*w.Height
}
