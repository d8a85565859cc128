// Package chart describes a chart as data, lays it out, and draws it as a PNG
// that can be read on a phone. The terminal and the report page draw the same
// layout. It knows no money and no language: every word and figure comes ready-made.
package chart

// Kind is a chart's form.
type Kind string

// The kinds. Bars and Gauges run down the page, and the other two run from left to right.
const (
	// Bars compares things on one scale.
	Bars Kind = "bars"
	// Gauges shows how much of each point's own limit is used.
	Gauges Kind = "gauges"
	// Columns shows an amount for each stretch of time.
	Columns Kind = "columns"
	// Line shows a balance over time.
	Line Kind = "line"
)

// Tone is what a colour means. Whoever draws the chart chooses the colour.
type Tone string

// The tones. Only Over is a warning.
const (
	Main    Tone = "main"
	Income  Tone = "income"
	Earlier Tone = "earlier"
	Limit   Tone = "limit"
	Pace    Tone = "pace"
	Over    Tone = "over"
)

// The most points that stay legible.
const (
	MaxRows    = 40
	MaxColumns = 62
)

// Chart is all that a chart says.
type Chart struct {
	Kind Kind
	// Title says what it shows, and Total what that comes to.
	Title, Total string
	// Series has one for each value of a point. For Gauges it is only the legend.
	Series []Series
	// Points are in the order in which they are drawn, so time runs forwards.
	Points []Point
	// Grid holds the round values that mark the scale of Columns and of a Line, lowest first. SetGrid fills it.
	Grid []Value
}

// Series is one colour of a chart. The legend lists those that have a name.
type Series struct {
	Name string
	Tone Tone
}

// Point is one row, or one place in time.
type Point struct {
	// Group is the longer time that holds the point, such as a month's year.
	Label, Group string
	Values       []Value
	// LimitMinor is a gauge's limit, and PaceMinor where it should stand today, or zero.
	LimitMinor, PaceMinor int64
}

// Value is a length to draw, and the text to put beside it.
type Value struct {
	Minor int64
	Text  string
}

// InTime reports whether the chart runs from left to right.
func (c *Chart) InTime() bool { return c.Kind == Columns || c.Kind == Line }

// Legend lists the series that have a name.
func (c *Chart) Legend() (named []Series) {
	for _, series := range c.Series {
		if series.Name != "" {
			named = append(named, series)
		}
	}
	return named
}
