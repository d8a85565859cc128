package chart

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"math"

	"github.com/go-analyze/charts/chartdraw/drawing"
	"github.com/golang/freetype/raster"
)

// colour is an index into the palette. The first shades are greys, from white to
// black, for the edges of letters; a paletted picture is small and quick to encode.
type colour uint8

const (
	faint  colour = 4
	pale   colour = 9
	grey   colour = 21
	black  colour = 31
	blue   colour = 32
	orange colour = 33
)

func palette() (p color.Palette) {
	for shade := range uint8(black) + 1 {
		p = append(p, color.Gray{Y: 255 - 7*shade})
	}
	// These two stay apart for colour-blind eyes.
	return append(p, color.RGBA{R: 0x1f, G: 0x6f, B: 0xb8, A: 0xff}, color.RGBA{R: 0xf0, G: 0x9a, B: 0x1a, A: 0xff})
}

// canvas is one picture in the making.
type canvas struct {
	image *image.Paletted
	// letters fills outlines by the winding rule. The fonts' strokes overlap,
	// so truetype's own faces would leave holes in them.
	letters  *drawing.RasterGraphicContext
	pen      pen
	numbered []string
	err      error
}

func newCanvas(height int) *canvas {
	c := &canvas{image: image.NewPaletted(image.Rect(0, 0, width, height), palette())}
	c.pen.on = c.image
	c.letters = drawing.NewRasterGraphicContextWithPainter(c.image, &c.pen)
	c.letters.SetDPI(72) // A point is then a pixel.
	c.letters.SetFont(fonts()[0])
	return c
}

// pen paints letters in shades of one grey.
type pen struct {
	on  *image.Paletted
	ink colour
}

func (*pen) SetColor(color.Color) {}

func (p *pen) Paint(spans []raster.Span, _ bool) {
	for _, span := range spans {
		shade := uint8(span.Alpha * uint32(p.ink) / math.MaxUint16)
		for x := span.X0; x < span.X1; x++ {
			p.on.SetColorIndex(x, span.Y, max(p.on.ColorIndexAt(x, span.Y), shade))
		}
	}
}

// fill takes two opposite corners, in any order.
func (c *canvas) fill(x0, y0, x1, y1 int, with colour) {
	area := image.Rect(x0, y0, x1, y1).Intersect(c.image.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c.image.SetColorIndex(x, y, uint8(with))
		}
	}
}

// write starts a line of text at x, on the baseline y. The ink is a grey.
func (c *canvas) write(text string, size, x, y int, ink colour) {
	c.writeTurned(text, size, x, y, ink, 0)
}

// upward turns text to be read from the bottom up.
const upward = -math.Pi / 2

func (c *canvas) writeTurned(text string, size, x, y int, ink colour, radians float64) {
	c.letters.Save()
	defer c.letters.Restore()
	c.letters.Translate(float64(x), float64(y))
	c.letters.Rotate(radians)
	c.letters.SetFontSize(float64(size))
	_, err := c.letters.CreateStringPath(text, 0, 0)
	c.pen.ink, c.err = ink, errors.Join(c.err, err)
	c.letters.Fill()
}

func (c *canvas) picture() (Picture, error) {
	var out bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, c.image)
	return Picture{PNG: out.Bytes(), Numbered: c.numbered}, errors.Join(c.err, err)
}
