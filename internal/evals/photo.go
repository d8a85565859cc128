package evals

import (
	"bytes"
	"image"
	"image/png"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"
)

// printReceipt draws lines as a till would print them.
func printReceipt(lines []string) ([]byte, error) {
	const margin, lineHeight, zoom = 16, 20, 2
	face, width := inconsolata.Regular8x16, 0
	for _, line := range lines {
		width = max(width, font.MeasureString(face, line).Ceil())
	}
	paper := image.NewGray(image.Rect(0, 0, width+2*margin, len(lines)*lineHeight+2*margin))
	draw.Draw(paper, paper.Rect, image.White, image.Point{}, draw.Src)
	for i, line := range lines {
		pen := font.Drawer{Dst: paper, Src: image.Black, Face: face, Dot: fixed.P(margin, margin+face.Ascent+i*lineHeight)}
		pen.DrawString(line)
	}
	photo := image.NewGray(image.Rectangle{Max: paper.Rect.Max.Mul(zoom)})
	draw.ApproxBiLinear.Scale(photo, photo.Rect, paper, paper.Rect, draw.Src, nil)
	var file bytes.Buffer
	err := png.Encode(&file, photo)
	return file.Bytes(), err
}
