package view

import (
	"cmp"
	"slices"
	"strconv"

	"tuppence/bot/chat"
	"tuppence/bot/view/webpage"
	"tuppence/models"
	"tuppence/models/report"
)

// entrySections lists the entries under each category: first spending, then income.
func (v View) entrySections(all report.Itemized) []webpage.Section {
	spending, income := webpage.Section{Title: v.Word("report.spending_entries")}, webpage.Section{Title: v.Word("report.income_entries")}
	dates := map[models.Day]string{}
	for _, category := range all.Categories {
		section := &spending
		if category.IsIncome {
			section = &income
		}
		list := v.entryList(category, dates)
		section.Lists = append(section.Lists, list)
		if list.Rest != "" {
			section.Note = v.Say("report.limit", chat.Text(strconv.Itoa(report.MaxPeriodItems))).String()
		}
	}
	return slices.DeleteFunc([]webpage.Section{spending, income}, func(s webpage.Section) bool { return len(s.Lists) == 0 })
}

// entryList writes one category. Dates holds the days that are worded already, since thousands of rows share a few hundred.
func (v View) entryList(category *report.CategoryItems, dates map[models.Day]string) webpage.List {
	list := webpage.List{
		Name: v.SliceName(report.ByCategory, report.Slice{ID: int64(category.Category)}),
		Note: v.Count("query.entries", int64(category.Count)).String(), Figure: v.Base(category.TotalMinor).String(),
	}
	restMinor, figures := category.TotalMinor, map[int64]string{}
	list.Rows = make([]webpage.Row, 0, len(category.Items))
	for _, item := range category.Items {
		if dates[item.Day] == "" {
			dates[item.Day] = v.Day(item.Day, v.Today)
		}
		note := dates[item.Day] + " · " + v.House.Member(item.Member).Name + " · " + Number(item.Number).String()
		if paid := v.paidNote(item); paid != nil {
			note += " · " + paid.String()
		}
		if figures[item.WorthMinor] == "" {
			figures[item.WorthMinor] = v.Money(v.House.Base(item.WorthMinor))
		}
		list.Rows = append(list.Rows, webpage.Row{Text: cmp.Or(models.OneLine(item.Description), list.Name), Note: note, Figure: figures[item.WorthMinor]})
		restMinor -= item.WorthMinor
	}
	if rest := category.Count - len(category.Items); rest > 0 {
		list.Rest = v.Count("report.rest", int64(rest), v.Base(restMinor)).String()
	}
	return list
}

// paidNote writes what was paid, where that is not the figure in the row.
func (v View) paidNote(item report.Item) chat.Line {
	switch {
	case item.IsPart:
		return v.Say("report.part_of", v.Amount(item.Paid))
	case item.Paid.Currency != v.House.Currency:
		return v.Amount(item.Paid)
	}
	return nil
}

// subscriptionTables gives a table of the subscriptions with their yearly cost, if there are any.
func (v View) subscriptionTables(found report.Subscriptions) []webpage.Table {
	if len(found.All) == 0 {
		return nil
	}
	table := webpage.Table{Title: v.Word("report.subscriptions"), Total: v.Say("subscriptions.yearly", v.Base(found.YearlyMinor)).String()}
	for _, s := range found.All {
		figure, news := v.Base(s.YearlyMinor), v.priceRise(s)
		if s.Stopped {
			figure, news = nil, v.Say("subscriptions.stopped", v.Date(s.Last))
		}
		note := Dots(v.Amount(s.Price), v.Count("rule.every."+string(s.Period), int64(s.Every)), news)
		table.Rows = append(table.Rows, webpage.Row{Text: models.OneLine(s.Name), Note: note.String(), Figure: figure.String()})
	}
	return []webpage.Table{table}
}
