package view

import (
	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/report"
)

// topCategories is how many categories the year's page names. Its button lists them all.
const topCategories = 5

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
	if top := y.Categories.Slices; len(top) > 0 {
		page.Add(v.Say("year.top", joinEach(", ", top[:min(len(top), topCategories)], func(s report.Slice) chat.Line {
			return chat.Join(" ", chat.Quote(v.SliceName(report.ByCategory, s)), v.Base(s.WorthMinor))
		})))
	}
	page.Chart = v.columns(title.String(), y, months)
	return page
}

// activeMonths runs from the first month with anything in it to the last.
func activeMonths(y report.Year) (months []models.Month) {
	var first, last models.Month
	for _, s := range y.Spending.Beside(y.Income) {
		if last = max(last, s.Month); first == "" || s.Month < first {
			first = s.Month
		}
	}
	for month := first; first != "" && month <= last; month = month.Add(1) {
		months = append(months, month)
	}
	return months
}
