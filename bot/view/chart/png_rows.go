package chart

const (
	barHeight     = 26
	earlierHeight = 12
	// paceOverhang is how far the mark of a gauge's pace stands out above and below it.
	paceOverhang = 6
)

// rows draws each slot as a line with its name and figure, and its bars below. A name then has nearly the whole width.
func (c *canvas) rows(layout Layout) {
	const right = width - margin
	length := right - margin
	for _, slot := range layout.Slots {
		for _, strip := range slot.Strips[1:] {
			length = min(length, right-margin-gap-measure(figure(strip.Text), smallSize))
		}
	}
	for _, slot := range layout.Slots {
		text := figure(slot.Strips[0].Text)
		baseline := c.grow(textSize+gap+gap/2) + textSize + gap/2 + 2
		c.write(fit(c.label(slot.Name), textSize, right-margin-gap-measure(text, textSize)), textSize, margin, baseline, black)
		c.writeBefore(text, textSize, right, baseline, black)
		c.strip(slot.Strips[0], layout.Zero, length, barHeight)
		for _, strip := range slot.Strips[1:] {
			c.grow(3)
			c.writeBefore(figure(strip.Text), smallSize, right, c.strip(strip, layout.Zero, length, earlierHeight), grey)
		}
		c.grow(gap / 2)
	}
}

// strip adds a strip's bars to the picture, and gives their lower edge.
func (c *canvas) strip(strip Strip, zero float64, length, height int) (bottom int) {
	top := c.grow(height)
	bottom = top + height
	for _, bar := range strip.Bars {
		from, to := bar.reach(zero, length)
		if bar.Tone == Pace {
			c.grow(paceOverhang)
			c.fill(margin+from-2, top, margin+to+2, bottom, white)
			c.fill(margin+from, top-paceOverhang, margin+to, bottom+paceOverhang, black)
		} else {
			c.fill(margin+from, top, margin+to, bottom, colours[bar.Tone])
		}
	}
	if zero > 0 {
		x := margin + pixels(zero, length)
		c.fill(x-1, top-3, x+1, bottom, grey)
	}
	return bottom
}
