package view

import (
	"tuppence/bot/chat"
	"tuppence/models/report"
)

// Overview writes a month by category, against the month before.
func (v View) Overview(o report.Overview) Page {
	page := Say(v.Span(o.Days).Bold(), v.inAndOut(o.Spending, o.Income))
	earlier, compared := o.Month.Add(-1), len(o.Before.Slices) > 0
	var table chat.Table
	if compared {
		table = append(table, []string{"", v.ShortMonth(o.Month), v.ShortMonth(earlier)})
	}
	rows := o.Spending.Beside(o.Before)
	for _, s := range rows[:min(len(rows), SlicesPerPage)] {
		row := []string{cell(v.SliceName(report.ByCategory, s)), v.figure(s.WorthMinor)}
		if compared {
			row = append(row, v.figure(o.Before.Of(s.ID, "")))
		}
		table = append(table, row)
	}
	page.AddTable(table)
	page.Add(v.more(len(rows) - SlicesPerPage))
	if compared {
		page.Add(v.Say("month.before", chat.Text(v.Month(earlier)), v.Base(o.Before.TotalMinor)))
	}
	page.Chart = v.sumChart(report.Summary{
		Query: report.Query{Days: o.Days}, Breakdown: o.Spending, Before: o.Before, Baseline: v.House.Payday.Days(earlier),
	})
	return page
}
