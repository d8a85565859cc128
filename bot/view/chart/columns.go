package chart

import "strings"

// MaxColumns is the most months that Columns draws.
const MaxColumns = 12

// Month is one month's pair of columns. A space in its label, as in "Jan 2026", starts a second line.
type Month struct {
	Label            string
	Spending, Income Value
}

// ColumnChart is spending and income by month, in the order given.
type ColumnChart struct {
	Title string
	// Spending and Income name the series.
	Spending, Income string
	Months           []Month
}

const (
	plotHeight  = 420
	columnWidth = 28
	lineHeight  = smallSize + 6
)

// Columns draws a pair of columns for each month, with each figure upright above its column.
func Columns(chart ColumnChart) (Picture, error) {
	if len(chart.Months) == 0 || len(chart.Months) > MaxColumns {
		return Picture{}, ErrSize
	}
	var axis scale
	for _, month := range chart.Months {
		axis.hold(month.Spending)
		axis.hold(month.Income)
	}
	// A column's figure starts at its top or, for a negative one, at zero.
	peak := func(v Value) int { return axis.at(max(v.Minor, 0), plotHeight) + gap/2 }
	tallest := plotHeight
	for _, month := range chart.Months {
		for _, v := range []Value{month.Spending, month.Income} {
			tallest = max(tallest, peak(v)+measure(figure(v), smallSize))
		}
	}
	top := newHead(chart.Title, key{chart.Spending, blue}, key{chart.Income, orange})
	floor := top.height() + tallest
	c := newCanvas(floor + 2*lineHeight + margin)
	top.draw(c)

	zero := floor - axis.at(0, plotHeight)
	slot := (width - 2*margin) / len(chart.Months)
	thickness := min(slot*2/5, 3*columnWidth)
	column := func(v Value, x int, fill colour) {
		c.fill(x, zero, x+thickness, floor-axis.at(v.Minor, plotHeight), fill)
		c.writeTurned(figure(v), smallSize, x+thickness/2+smallSize/3, floor-peak(v), black, upward)
	}
	for i, month := range chart.Months {
		middle := margin + i*slot + slot/2
		column(month.Spending, middle-thickness, blue)
		column(month.Income, middle, orange)
		for line, text := range strings.SplitN(c.label(month.Label), " ", 2) {
			text = fit(text, smallSize, slot-4)
			c.write(text, smallSize, middle-measure(text, smallSize)/2, floor+(line+1)*lineHeight+4, black)
		}
	}
	c.fill(margin, zero-1, width-margin, zero+1, grey)
	return c.picture()
}
