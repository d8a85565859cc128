package chart

import "image"

const (
	plotHeight     = 440
	maxColumnWidth = 110
	axisLineHeight = smallSize + 8
)

// plot draws a chart in time: its grid, its columns or line, and the labels below.
func (c *canvas) plot(kind Kind, layout Layout) {
	left := margin
	for _, line := range layout.Grid {
		left = max(left, margin+measure(figure(line.Text), smallSize)+gap/2)
	}
	top := c.grow(2*axisLineHeight+plotHeight) + axisLineHeight
	area := image.Rect(left, top, width-margin, top+plotHeight)
	c.grow(gap / 2)
	for _, line := range layout.Grid {
		y, ink := area.Max.Y-pixels(line.At, plotHeight), faint
		if line.IsZero {
			ink = grey
		}
		c.fill(area.Min.X, y-1, area.Max.X, y+1, ink)
		c.writeBefore(figure(line.Text), smallSize, left-gap/2, y+smallSize/3, grey)
	}
	middles := make([]int, len(layout.Slots))
	for i := range middles {
		middles[i] = left + area.Dx()*(2*i+1)/(2*len(middles))
	}
	if kind == Line {
		c.curve(layout, area, middles)
	} else {
		c.columns(layout, area, middles)
	}
	for i, slot := range layout.Slots {
		c.writeCentred(c.label(slot.AxisLabel), middles[i], area.Max.Y+axisLineHeight+8, black)
		if i == 0 && slot.AxisGroup != "" {
			c.grow(axisLineHeight)
		}
		c.writeCentred(c.label(slot.AxisGroup), middles[i], area.Max.Y+2*axisLineHeight+6, grey)
	}
}

// columns draws each slot's columns side by side. They have their figures only if all of those fit, and otherwise the grid serves.
func (c *canvas) columns(layout Layout, area image.Rectangle, middles []int) {
	perSlot, slotWidth := len(layout.Slots[0].Strips), area.Dx()/len(middles)
	thickness := min(slotWidth*4/5/perSlot, maxColumnWidth)
	room := thickness
	if perSlot == 1 {
		room = slotWidth
	}
	figuresFit := true
	for _, slot := range layout.Slots {
		for _, strip := range slot.Strips {
			figuresFit = figuresFit && measure(figure(strip.Text), smallSize) <= room-thinnest
		}
	}
	for i, slot := range layout.Slots {
		for n, strip := range slot.Strips {
			x := middles[i] - thickness*perSlot/2 + n*thickness
			for _, bar := range strip.Bars {
				from, to := bar.reach(layout.Zero, plotHeight)
				c.fill(x, area.Max.Y-from, x+thickness, area.Max.Y-to, colours[bar.Tone])
				if figuresFit {
					c.writeOnWhite(figure(strip.Text), x+thickness/2, area.Max.Y-to-gap/2)
				}
			}
		}
	}
}

// curve joins the slots' first values, and ends in a dot.
func (c *canvas) curve(layout Layout, area image.Rectangle, middles []int) {
	points := make([]image.Point, len(middles))
	for i, slot := range layout.Slots {
		points[i] = image.Pt(middles[i], area.Max.Y-pixels(slot.Strips[0].At, plotHeight))
	}
	c.line(points)
}

// writeCentred writes small text around x, moved as far as it must be to stay in the picture.
func (c *canvas) writeCentred(text string, x, y int, ink colour) {
	length := measure(text, smallSize)
	c.write(text, smallSize, min(x-length/2, width-margin/2-length-2), y, ink)
}

// writeOnWhite is writeCentred for a figure that a line of the grid must not cross.
func (c *canvas) writeOnWhite(text string, x, y int) {
	half := measure(text, smallSize)/2 + 1
	c.fill(x-half, y-smallSize+3, x+half, y+4, white)
	c.writeCentred(text, x, y, black)
}
