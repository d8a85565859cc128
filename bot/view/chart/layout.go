package chart

import (
	"strings"

	"github.com/rivo/uniseg"
)

// Layout is where a chart's parts go, at any size. A place along the scale runs from 0, at the left or the bottom, to 1.
type Layout struct {
	// Zero lies outside 0 to 1 if the scale does not hold it.
	Zero  float64
	Grid  []GridLine
	Slots []Slot
}

// GridLine marks a round value.
type GridLine struct {
	At     float64
	Text   string
	IsZero bool
}

// Slot is the room of one point.
type Slot struct {
	// Name is the point's label with its group.
	Name string
	// AxisLabel and AxisGroup stand under a chart in time. They are empty where there is no room, or the group is as before.
	AxisLabel, AxisGroup string
	// Crowded marks every second label of many, which the narrowest screens should leave out.
	Crowded bool
	// Strips has one for each of the point's values.
	Strips []Strip
}

// Strip draws one value.
type Strip struct {
	Text string
	Tone Tone
	// At is the value's own place.
	At float64
	// Bars lie over each other, the first lowest. A value of zero has none.
	Bars []Bar
}

// Bar is a stretch of colour. From is never after To. However short it is, it must be drawn so that it shows.
type Bar struct {
	From, To float64
	Tone     Tone
}

// Length is the part of the scale that the bar covers.
func (b Bar) Length() float64 { return b.To - b.From }

// Layout places the chart's parts.
func (c *Chart) Layout() Layout {
	s := c.scale()
	layout := Layout{Zero: s.at(0), Slots: make([]Slot, len(c.Points))}
	if c.Kind == Gauges {
		layout.Zero = 0
	}
	for _, value := range c.Grid {
		layout.Grid = append(layout.Grid, GridLine{s.at(value.Minor), value.Text, value.Minor == 0})
	}
	for i, point := range c.Points {
		layout.Slots[i] = Slot{Name: strings.TrimSpace(point.Label + " " + point.Group), Strips: c.strips(point, s)}
	}
	if c.InTime() {
		c.labelAxis(layout.Slots)
	}
	return layout
}

func (c *Chart) strips(point Point, s scale) (strips []Strip) {
	if c.Kind == Gauges {
		return []Strip{gauge(point)}
	}
	zero := min(max(s.at(0), 0), 1)
	for i, value := range point.Values {
		strip := Strip{Text: value.Text, Tone: c.Series[i].Tone, At: s.at(value.Minor)}
		if value.Minor != 0 {
			strip.Bars = []Bar{{min(zero, strip.At), max(zero, strip.At), strip.Tone}}
		}
		strips = append(strips, strip)
	}
	return strips
}

// gauge fills the whole width with the limit or, once that is passed, with what was used.
func gauge(point Point) Strip {
	used, limit := max(point.Values[0].Minor, 0), max(point.LimitMinor, 0)
	s := scale{0, max(used, limit)}
	strip := Strip{Text: point.Values[0].Text, Tone: Main, At: s.at(used), Bars: []Bar{{0, 1, Limit}}}
	if within := min(used, limit); within > 0 {
		strip.Bars = append(strip.Bars, Bar{0, s.at(within), Main})
	}
	if used > limit {
		strip.Bars = append(strip.Bars, Bar{s.at(limit), 1, Over})
	}
	if point.PaceMinor > 0 {
		at := min(s.at(point.PaceMinor), 1)
		strip.Bars = append(strip.Bars, Bar{at, at, Pace})
	}
	return strip
}

// axisLetters is how many letters fit side by side under a chart on a phone.
const axisLetters = 60

// labelAxis labels as many evenly spaced slots as there is room for, since no label is ever turned.
func (c *Chart) labelAxis(slots []Slot) {
	room := len("Sept") // Shorter labels are mostly wide capitals.
	for _, point := range c.Points {
		room = max(room, uniseg.StringWidth(point.Label), uniseg.StringWidth(point.Group))
	}
	room += 1 + room/5 // The space between two labels.
	step := max((len(slots)*room+axisLetters-1)/axisLetters, 1)
	group, many := "", len(slots)*room > axisLetters*2/3
	for i := 0; i < len(slots); i += step {
		slots[i].AxisLabel, slots[i].Crowded = c.Points[i].Label, many && i/step%2 == 1
		if c.Points[i].Group != group {
			group = c.Points[i].Group
			slots[i].AxisGroup = group
		}
	}
}
