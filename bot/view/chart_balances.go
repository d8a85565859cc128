package view

import (
	"tuppence/bot/chat"
	"tuppence/bot/view/chart"
	"tuppence/models/report"
)

// forecastChart charts the spending money at the end of each day. With no bill that changes it, there is no chart.
func (v View) forecastChart(f report.Forecast) *chart.Chart {
	c := &chart.Chart{Kind: chart.Line, Title: v.Say("chart.forecast", v.Date(f.Days.To)).String(), Series: []chart.Series{{Tone: chart.Main}}}
	bills, balance, changes := f.Bills, f.StartMinor, false
	var lowestMinor int64
	lowestDay := f.Days.From
	for day := f.Days.From; day <= f.Days.To; day = day.Add(1) {
		for len(bills) > 0 && bills[0].Day <= day {
			changes = changes || bills[0].EffectMinor != 0
			balance, bills = bills[0].BalanceMinor, bills[1:]
		}
		if day == f.Days.From || balance < lowestMinor {
			lowestMinor, lowestDay = balance, day
		}
		c.Points = append(c.Points, v.dayPoint(day, balance))
	}
	if !changes {
		return nil
	}
	c.Total = Dots(v.Say("chart.forecast.end", v.Base(f.EndMinor())), v.Say("chart.forecast.lowest", v.Base(lowestMinor), v.Date(lowestDay))).String()
	return v.withGrid(c)
}

// WorthChart charts net worth at the end of each month.
func (v View) WorthChart(points []report.WorthPoint) *chart.Chart {
	if len(points) == 0 {
		return nil
	}
	first, last := points[0], points[len(points)-1]
	change := v.Base(last.TotalMinor - first.TotalMinor).String()
	if last.TotalMinor > first.TotalMinor {
		change = "+" + change
	}
	c := &chart.Chart{
		Kind: chart.Line, Title: v.Word("chart.worth"), Series: []chart.Series{{Tone: chart.Main}},
		Total: Dots(v.Say("chart.worth.last", chat.Text(v.Month(last.Month)), v.Base(last.TotalMinor)),
			v.Say("chart.worth.change", chat.Text(change), chat.Text(v.Month(first.Month)))).String(),
	}
	for _, point := range points {
		c.Points = append(c.Points, v.monthPoint(point.Month, point.TotalMinor))
	}
	return v.withGrid(c)
}
