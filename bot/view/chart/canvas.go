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

// colour is an index into the palette; a paletted picture is small and quick to encode.
// The palette starts with two runs of shades, for smooth edges: from white to black, and from white to blue.
type colour uint8

const (
	shades = 32

	white  colour = 0
	faint  colour = 4
	pale   colour = 10
	grey   colour = 21
	black  colour = shades - 1
	blue   colour = 2*shades - 1
	green  colour = blue + 1
	orange colour = blue + 2
)

var colours = map[Tone]colour{Main: blue, Income: green, Earlier: pale, Limit: faint, Pace: black, Over: orange}

func palette() (p color.Palette) {
	for _, full := range []color.RGBA{{R: 0x26, G: 0x26, B: 0x26}, {R: 0x1f, G: 0x63, B: 0xb0}} {
		for shade := range shades {
			mix := func(part uint8) uint8 { return uint8(255 - (255-int(part))*shade/(shades-1)) }
			p = append(p, color.RGBA{R: mix(full.R), G: mix(full.G), B: mix(full.B), A: 0xff})
		}
	}
	// Both are much lighter than the blue that they stand beside, so colour-blind eyes can tell them from it.
	return append(p, color.RGBA{R: 0x62, G: 0xbf, B: 0x8a, A: 0xff}, color.RGBA{R: 0xee, G: 0x6c, B: 0x30, A: 0xff})
}

// maxHeight is more than the tallest chart needs.
const maxHeight = 6000

// spareRows is the room below a canvas's last row, for the tail of a comma or a letter that stands on that row.
const spareRows = titleSize / 2

// canvas is one picture in the making. It grows downwards.
type canvas struct {
	// image has spareRows more rows than height.
	image  *image.Paletted
	height int
	// outlines fills letters by the winding rule. The fonts' strokes overlap,
	// so truetype's own faces would leave holes in them.
	outlines *drawing.RasterGraphicContext
	pen      pen
	numbered []string
	err      error
}

func newCanvas() *canvas {
	c := &canvas{image: image.NewPaletted(image.Rect(0, 0, width, spareRows), palette())}
	c.pen.on = c.image
	// The context only takes its bounds from the image that it is given. The pen does the painting.
	c.outlines = drawing.NewRasterGraphicContextWithPainter(&image.Paletted{Rect: image.Rect(0, 0, width, maxHeight)}, &c.pen)
	c.outlines.SetDPI(72) // A point is then a pixel.
	c.outlines.SetFont(fonts()[0])
	return c
}

// grow adds white rows at the bottom, and gives the first of them.
func (c *canvas) grow(height int) (top int) {
	top = c.height
	c.height += height
	c.image.Rect.Max.Y += height
	c.image.Pix = append(c.image.Pix, make([]uint8, height*width)...)
	return top
}

// pen paints outlines in the shades that lead up to its ink, which is a grey or the blue.
type pen struct {
	on  *image.Paletted
	ink colour
}

func (*pen) SetColor(color.Color) {}

func (p *pen) Paint(spans []raster.Span, _ bool) {
	lightest := uint8(p.ink / shades * shades)
	for _, span := range spans {
		shade := lightest + uint8(span.Alpha*uint32(p.ink%shades)/math.MaxUint16)
		for x := span.X0; x < span.X1; x++ {
			p.on.SetColorIndex(x, span.Y, max(p.on.ColorIndexAt(x, span.Y), shade))
		}
	}
}

// fill takes two opposite corners, in any order.
func (c *canvas) fill(x0, y0, x1, y1 int, with colour) {
	area := image.Rect(x0, y0, x1, y1).Intersect(c.image.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.image.Pix[y*width:]
		for x := area.Min.X; x < area.Max.X; x++ {
			row[x] = uint8(with)
		}
	}
}

// write starts a line of text at x, on the baseline y.
func (c *canvas) write(text string, size, x, y int, ink colour) {
	if text == "" {
		return
	}
	c.outlines.SetFontSize(float64(size))
	_, err := c.outlines.CreateStringPath(text, float64(x), float64(y))
	c.pen.ink, c.err = ink, errors.Join(c.err, err)
	c.outlines.Fill()
}

// writeBefore ends a line of text at x.
func (c *canvas) writeBefore(text string, size, x, y int, ink colour) {
	c.write(text, size, x-measure(text, size), y, ink)
}

// line joins some points in blue, and puts a dot on the last.
func (c *canvas) line(points []image.Point) {
	const thickness, dotRadius = 6, 10
	c.pen.ink = blue
	c.outlines.SetLineWidth(thickness)
	for i, to := range points[1:] {
		c.outlines.MoveTo(float64(points[i].X), float64(points[i].Y))
		c.outlines.LineTo(float64(to.X), float64(to.Y))
		c.outlines.Stroke()
		c.dot(points[i], thickness/2) // Rounds the corner.
	}
	c.dot(points[len(points)-1], dotRadius)
}

func (c *canvas) dot(at image.Point, radius float64) {
	c.outlines.ArcTo(float64(at.X), float64(at.Y), radius, radius, 0, 2*math.Pi)
	c.outlines.Fill()
}

func (c *canvas) picture() (Picture, error) {
	c.grow(margin - gap/2)
	var out bytes.Buffer
	used := c.image.SubImage(image.Rect(0, 0, width, c.height))
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, used)
	return Picture{PNG: out.Bytes(), Numbered: c.numbered}, errors.Join(c.err, err)
}
