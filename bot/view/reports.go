package view

import (
	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/report"
)

// maxCellChars keeps a table within a phone's width.
const maxCellChars = 16

func cell(name string) string { return models.Shorten(models.OneLine(name), maxCellChars) }

// SliceName is what one line of a breakdown is called.
func (v View) SliceName(by report.Grouping, s report.Slice) string {
	switch {
	case by == report.ByMonth:
		return v.Month(s.Month)
	case by == report.ByMember:
		return v.House.Member(models.MemberID(s.ID)).Name
	case by == report.ByAccount:
		return v.House.Account(models.AccountID(s.ID)).Name
	case by == report.ByTag:
		return v.Tag(models.TagID(s.ID)).String()
	case s.ID == 0:
		return v.Word("private")
	}
	return v.House.Category(models.CategoryID(s.ID)).Name
}

// inAndOut writes "Spent €900.00 · Income €2,500.00 · Left €1,600.00".
func (v View) inAndOut(spending, income report.Breakdown) chat.Line {
	return Dots(v.Say("month.spent", v.Base(spending.TotalMinor)),
		when(income.TotalMinor != 0, v.Say("month.income", v.Base(income.TotalMinor))),
		when(income.TotalMinor != 0, v.Say("month.net", v.Base(income.TotalMinor-spending.TotalMinor))))
}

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
	if more := len(rows) - SlicesPerPage; more > 0 {
		page.Add(v.Count("pending.more", int64(more)))
	}
	if compared {
		page.Add(v.Say("month.before", chat.Text(v.Month(earlier)), v.Base(o.Before.TotalMinor)))
	}
	page.Chart = v.bars(v.Month(o.Month), o.Spending, o.Before, v.ShortMonth(o.Month), v.ShortMonth(earlier))
	return page
}

// Accounts writes each account's balance, in its own currency.
func (v View) Accounts(accounts []report.AccountBalance, viewer models.Member) Page {
	if len(accounts) == 0 {
		return Say(v.Say("accounts.none"))
	}
	page := Say(v.Say("accounts.title").Bold())
	for _, a := range accounts {
		fields := v.accountFields(&a.Account)
		page.Add(Dots(fields[0].value.Bold(), v.Amount(a.Balance), fields[1].value, fields[3].value,
			when(a.ID == viewer.DefaultAccount, v.Say("account.yours_by_default"))))
	}
	return page
}

// List writes one page of entries.
func (v View) List(title chat.Line, entries []*models.Entry) Page {
	page := Say(title.Bold())
	for _, e := range entries {
		page.Add(v.Row(e))
	}
	if len(entries) == 0 {
		page.Add(v.Say("list.none"))
	}
	return page
}

// Names writes a list of names under a title, and how to change it.
func (v View) Names(title string, names []string, usage string) Page {
	list := joinEach(", ", names, chat.Quote)
	if len(names) == 0 {
		list = v.Say("list.none")
	}
	return Say(v.Say(title).Bold(), list, v.Say(usage))
}

// Settings writes the household's settings.
func (v View) Settings() Page {
	page := Say(v.Say("settings.title").Bold())
	page.Add(v.labelled(v.settingsFields(&v.House.Settings))...)
	page.Add(v.Say("usage.settings"))
	return page
}

// Members writes who is in the household.
func (v View) Members() Page {
	page := Say(v.Say("members.title").Bold())
	for _, m := range models.Live(v.House.Members) {
		fields := v.memberFields(&m)
		page.Add(Dots(fields[0].value, fields[1].value, fields[2].value))
	}
	page.Add(v.Say("usage.members"))
	return page
}
