package view

import (
	"tuppence/bot/chat"
	"tuppence/models/report"
)

const monthsInYear = 12

// Year writes a year month by month, and where most of the money went.
func (v View) Year(y report.Year) Page {
	title := v.Span(y.Days)
	page := Say(title.Bold(), v.inAndOut(y.Spending, y.Income))
	months, _ := report.Timeline(monthsInYear, y.Spending, y.Income)
	if len(months) == 0 {
		return page
	}
	table := chat.Table{{"", v.Word("year.spent"), v.Word("year.income")}}
	for _, s := range months {
		table = append(table, []string{v.ShortMonth(s.Month), v.figure(y.Spending.Like(s)), v.figure(y.Income.Like(s))})
	}
	page.AddTable(table)
	page.Add(when(len(y.Categories.Slices) > 0, v.Say("year.top", v.firstSlices(y.Categories, ", "))))
	page.Chart = v.inAndOutChart(title, y.Spending, y.Income)
	return page
}
