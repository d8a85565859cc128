package view

import (
	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/report"
)

// Year writes a year month by month, and where most of the money went.
func (v View) Year(y report.Year) Page {
	title := v.Span(y.Days)
	page := Say(title.Bold(), v.inAndOut(y.Spending, y.Income))
	months := activeMonths(y)
	if len(months) == 0 {
		return page
	}
	table := chat.Table{{"", v.Word("year.spent"), v.Word("year.income")}}
	for _, month := range months {
		table = append(table, []string{v.ShortMonth(month), v.figure(y.Spending.Of(0, month)), v.figure(y.Income.Of(0, month))})
	}
	page.AddTable(table)
	page.Add(when(len(y.Categories.Slices) > 0, v.Say("year.top", v.firstSlices(y.Categories, ", "))))
	page.Chart = v.columns(title.String(), y, months)
	return page
}

// activeMonths runs from the first month with anything in it to the last.
func activeMonths(y report.Year) (months []models.Month) {
	var first, last models.Month
	for _, s := range y.Spending.Beside(y.Income) {
		last = max(last, s.Month)
		if first == "" || s.Month < first {
			first = s.Month
		}
	}
	for month := first; first != "" && month <= last; month = month.Add(1) {
		months = append(months, month)
	}
	return months
}
