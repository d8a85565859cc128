package chart

import (
	"slices"
	"testing"
)

// A comma that loses its tail reads as a decimal point.
func TestTextOnTheLastRowKeepsItsTails(t *testing.T) {
	const text, rows = "€1,280 gy", 2 * titleSize
	onLastRow, withRoom := newCanvas(), newCanvas()

	onLastRow.grow(rows)
	onLastRow.write(text, titleSize, margin, rows, black)
	onLastRow.grow(rows)

	withRoom.grow(2 * rows)
	withRoom.write(text, titleSize, margin, rows, black)

	if !slices.Equal(onLastRow.image.Pix, withRoom.image.Pix) {
		t.Error("text that was written on the last row is cut off below its baseline")
	}
}
