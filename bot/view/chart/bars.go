package chart

// MaxBars is the most rows that Bars draws.
const MaxBars = 40

// Bar is one category's spending.
type Bar struct {
	Label           string
	Value, Previous Value
}

// BarChart is spending by category, in the order given.
type BarChart struct {
	Title string
	// Period and PreviousPeriod name the series. The second is drawn if it has a name or any value.
	Period, PreviousPeriod string
	Bars                   []Bar
}

const (
	barHeight      = 34
	previousHeight = 14
	maxLabelWidth  = 290
)

// Bars draws a row for each category: its name, its bar and its figure.
func Bars(chart BarChart) (Picture, error) {
	if len(chart.Bars) == 0 || len(chart.Bars) > MaxBars {
		return Picture{}, ErrSize
	}
	var axis scale
	compared := chart.PreviousPeriod != ""
	for _, bar := range chart.Bars {
		axis.hold(bar.Value)
		axis.hold(bar.Previous)
		compared = compared || bar.Previous != Value{}
	}
	rowHeight := barHeight + gap + 2
	if compared {
		rowHeight += smallSize
	}
	top := newHead(chart.Title, key{chart.Period, blue}, key{chart.PreviousPeriod, pale})
	bottom := top.height() + len(chart.Bars)*rowHeight
	c := newCanvas(bottom + margin - gap/2)
	top.draw(c)

	labels := make([]string, len(chart.Bars))
	var labelWidth, figureWidth int
	for i, bar := range chart.Bars {
		labels[i] = fit(c.label(bar.Label), textSize, maxLabelWidth)
		labelWidth = max(labelWidth, measure(labels[i], textSize))
		figureWidth = max(figureWidth, measure(figure(bar.Value), textSize), measure(figure(bar.Previous), smallSize))
	}
	left, right := margin+labelWidth+gap, width-margin
	length := max(right-figureWidth-gap-left, gap)
	zero := left + axis.at(0, length)
	row := func(v Value, y, height, size, baseline int, fill, ink colour) {
		c.fill(zero, y, left+axis.at(v.Minor, length), y+height, fill)
		text := figure(v)
		c.write(text, size, right-measure(text, size), y+baseline, ink)
	}
	const baseline = barHeight - 6
	for i, bar := range chart.Bars {
		y := top.height() + i*rowHeight + gap/2
		if i > 0 {
			c.fill(margin, y-gap/2-1, right, y-gap/2, faint) // Leads the eye from a short bar to its figure.
		}
		c.write(labels[i], textSize, margin, y+baseline, black)
		row(bar.Value, y, barHeight, textSize, baseline, blue, black)
		if compared {
			row(bar.Previous, y+barHeight+3, previousHeight, smallSize, smallSize-5, pale, grey)
		}
	}
	c.fill(zero-1, top.height(), zero+1, bottom, grey)
	return c.picture()
}
