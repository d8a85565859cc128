package view

import (
	"tuppence/bot/chat"
	"tuppence/bot/view/chart"
	"tuppence/models"
	"tuppence/models/report"
)

// maxBars is as many rows as a phone shows without zooming.
const maxBars = 12

func (v View) value(minor int64) chart.Value {
	if minor == 0 {
		return chart.Value{}
	}
	return chart.Value{Minor: minor, Text: v.Money(v.House.Base(minor))}
}

// bars charts a breakdown, beside an earlier one if that has anything in it. With nothing to compare there is no chart.
func (v View) bars(title string, now, before report.Breakdown, period, previous string) func() (chat.Reply, error) {
	slices := now.Beside(before)
	if len(now.Slices) == 0 || len(now.Slices)+len(before.Slices) < 2 {
		return nil
	}
	return func() (chat.Reply, error) {
		drawing := chart.BarChart{Title: title}
		if len(before.Slices) > 0 {
			drawing.Period, drawing.PreviousPeriod = period, previous
		}
		shown, rest := slices, []report.Slice(nil)
		if inTime := now.By == report.ByMonth || now.By == report.ByWeek; len(slices) > maxBars && inTime {
			shown = slices[max(0, len(slices)-chart.MaxBars):]
		} else if len(slices) > maxBars {
			shown, rest = slices[:maxBars-1], slices[maxBars-1:]
		}
		for _, s := range shown {
			drawing.Bars = append(drawing.Bars, chart.Bar{
				Label: v.SliceName(now.By, s), Value: v.value(s.WorthMinor), Previous: v.value(before.Like(s)),
			})
		}
		if len(rest) > 0 && now.By != report.ByTag { // Tags overlap, so they have no sum.
			worth, earlier := now.TotalMinor, before.TotalMinor
			for _, s := range shown {
				worth, earlier = worth-s.WorthMinor, earlier-before.Like(s)
			}
			label := v.Count("chart.others", int64(len(rest))).String()
			drawing.Bars = append(drawing.Bars, chart.Bar{Label: label, Value: v.value(worth), Previous: v.value(earlier)})
		}
		return captioned(chart.Bars(drawing))
	}
}

// columns charts spending and income for some months, if there are two or more.
func (v View) columns(title string, y report.Year, months []models.Month) func() (chat.Reply, error) {
	if len(months) < 2 {
		return nil
	}
	return func() (chat.Reply, error) {
		drawing := chart.ColumnChart{Title: title, Spending: v.Word("year.spent"), Income: v.Word("year.income")}
		for _, month := range months {
			drawing.Months = append(drawing.Months, chart.Month{
				Label: v.ShortMonth(month), Spending: v.value(y.Spending.Of(0, month)), Income: v.value(y.Income.Of(0, month)),
			})
		}
		return captioned(chart.Columns(drawing))
	}
}

// captioned makes a reply of a picture, naming below it the labels that it could only number.
func captioned(picture chart.Picture, err error) (chat.Reply, error) {
	reply := chat.Reply{File: &chat.File{Name: "chart.png", Picture: true, Data: picture.PNG}}
	for i, label := range picture.Numbered {
		reply.Add(chat.Join(" ", chat.Text(chart.Mark(i)), chat.Quote(models.Shorten(label, maxQueryChars))))
	}
	return reply, err
}
