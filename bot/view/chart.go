package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tuppence/bot/chat"
	"tuppence/bot/view/chart"
	"tuppence/models"
	"tuppence/models/report"
)

// maxBars is as many rows as a phone shows without zooming.
const maxBars = 12

// Picture draws a chart, and names below it the labels that it could only number.
func Picture(c *chart.Chart) (chat.Reply, error) {
	picture, err := c.Draw()
	reply := chat.Reply{File: &chat.File{Name: "chart.png", Picture: true, Data: picture.PNG}}
	for i, label := range picture.Numbered {
		reply.Add(chat.Join(" ", chat.Text(chart.Mark(i)), chat.Quote(models.Shorten(label, maxQueryChars))))
	}
	return reply, err
}

// unitMinor is one whole unit of the household's currency.
func (v View) unitMinor() int64 {
	unit := int64(1)
	for range v.House.Currency.Digits() {
		unit *= 10
	}
	return unit
}

// whole writes a worth without its cents. One that would round to nothing is "<€1".
func (v View) whole(minor int64) string {
	unit := v.unitMinor()
	rounded := report.Divide(minor, unit) * unit
	switch {
	case rounded == 0 && minor > 0:
		return "<" + v.whole(unit)
	case rounded == 0 && minor < 0:
		return ">" + v.whole(-unit)
	}
	return v.Round(v.House.Base(rounded))
}

func (v View) values(minors ...int64) []chart.Value {
	values := make([]chart.Value, len(minors))
	for i, minor := range minors {
		values[i] = chart.Value{Minor: minor, Text: v.whole(minor)}
	}
	return values
}

// withGrid finishes a chart in time. One point shows no course, so it gives no chart.
func (v View) withGrid(c *chart.Chart) *chart.Chart {
	if len(c.Points) < 2 {
		return nil
	}
	c.SetGrid(v.unitMinor(), v.whole)
	return c
}

// sumChart charts a summary, beside its earlier period if that has anything in it. With nothing to compare there is no chart.
func (v View) sumChart(s report.Summary) *chart.Chart {
	tone, subject := chart.Main, "chart.sum"
	switch {
	case s.Query.Spends():
		subject = "chart.spending"
	case s.Query.Kinds[0] == models.Income:
		tone, subject = chart.Income, "chart.income"
	}
	c := &chart.Chart{
		Title: Dots(v.Say(subject, v.Say("chart.by."+string(s.By))), v.Subject(s.Query)).String(),
		Total: v.sumLine(s).String(), Series: []chart.Series{{Tone: tone}},
	}
	if s.By.InTime() {
		return v.columns(c, s.Breakdown)
	}
	if len(s.Slices) == 0 || len(s.Slices)+len(s.Before.Slices) < 2 {
		return nil
	}
	if len(s.Before.Slices) == 0 {
		return v.bars(c, s.Breakdown)
	}
	earlier := Dots(v.Span(s.Baseline), when(s.By != report.ByTag, v.Base(s.Before.TotalMinor)))
	c.Series = []chart.Series{{Name: v.Span(s.Query.Days).String(), Tone: tone}, {Name: earlier.String(), Tone: chart.Earlier}}
	return v.bars(c, s.Breakdown, s.Before)
}

// bars gives a chart a row for each of the largest slices, and one for the rest. There is a breakdown for each series.
func (v View) bars(c *chart.Chart, breakdowns ...report.Breakdown) *chart.Chart {
	c.Kind = chart.Bars
	by, all := breakdowns[0].By, breakdowns[0].Slices
	if len(breakdowns) > 1 {
		all = breakdowns[0].Beside(breakdowns[1])
	}
	shown := all
	if len(all) > maxBars {
		// A large refund is among the largest too, though it stands last.
		shown = slices.SortedStableFunc(slices.Values(all), bySize)[:maxBars-1]
		slices.SortStableFunc(shown, func(a, b report.Slice) int { return byWorth(b, a) })
	}
	rest := make([]int64, len(breakdowns))
	for i, b := range breakdowns {
		rest[i] = b.TotalMinor
	}
	for _, s := range shown {
		worths := worthsOf(s, breakdowns)
		for i, worth := range worths {
			rest[i] -= worth
		}
		c.Points = append(c.Points, chart.Point{Label: v.SliceName(by, s), Values: v.values(worths...)})
	}
	if others := len(all) - len(shown); others > 0 && by != report.ByTag { // Tags overlap, so they have no sum.
		c.Points = append(c.Points, chart.Point{Label: v.Count("chart.others", int64(others)).String(), Values: v.values(rest...)})
	}
	return c
}

func byWorth(a, b report.Slice) int { return cmp.Compare(a.WorthMinor, b.WorthMinor) }

// bySize puts the largest first, whatever their sign.
func bySize(a, b report.Slice) int {
	return cmp.Compare(max(b.WorthMinor, -b.WorthMinor), max(a.WorthMinor, -a.WorthMinor))
}

func worthsOf(s report.Slice, breakdowns []report.Breakdown) []int64 {
	worths := make([]int64, len(breakdowns))
	for i, b := range breakdowns {
		worths[i] = b.Like(s)
	}
	return worths
}

// columns gives a chart a point for each day, week or month, empty ones too. There is a breakdown for each series.
func (v View) columns(c *chart.Chart, breakdowns ...report.Breakdown) *chart.Chart {
	c.Kind = chart.Columns
	times, cut := report.Timeline(chart.MaxColumns, breakdowns...)
	for _, s := range times {
		if s.Month != "" {
			c.Points = append(c.Points, v.monthPoint(s.Month, worthsOf(s, breakdowns)...))
		} else {
			c.Points = append(c.Points, v.dayPoint(s.Week, worthsOf(s, breakdowns)...))
		}
	}
	if cut {
		c.Total = Dots(chat.Text(c.Total), v.Say("chart.latest", chat.Text(strconv.Itoa(len(times))))).String()
	}
	return v.withGrid(c)
}

func (v View) monthPoint(month models.Month, minors ...int64) chart.Point {
	// Without its full stop, a short name leaves room for all twelve.
	return chart.Point{Label: strings.TrimSuffix(v.ShortMonth(month), "."), Group: strconv.Itoa(month.Time().Year()), Values: v.values(minors...)}
}

func (v View) dayPoint(day models.Day, minors ...int64) chart.Point {
	return chart.Point{Label: v.Day(day, day), Group: strconv.Itoa(day.Time().Year()), Values: v.values(minors...)}
}

// inAndOutChart charts spending and income by month.
func (v View) inAndOutChart(subject chat.Line, spending, income report.Breakdown) *chart.Chart {
	by := v.Say("chart.by." + string(report.ByMonth))
	c := &chart.Chart{Title: Dots(v.Say("chart.spending", by), subject).String(), Total: v.inAndOut(spending, income).String()}
	if len(income.Slices) == 0 {
		c.Series = []chart.Series{{Tone: chart.Main}}
		return v.columns(c, spending)
	}
	c.Title = Dots(v.Say("chart.in_and_out", by), subject).String()
	c.Series = []chart.Series{{Name: v.Word("year.spent"), Tone: chart.Main}, {Name: v.Word("year.income"), Tone: chart.Income}}
	return v.columns(c, spending, income)
}
