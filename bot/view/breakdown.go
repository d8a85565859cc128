package view

import (
	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/payee"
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
	case by == report.ByWeek:
		return v.Day(s.Week, v.Today)
	case by == report.ByPayee && s.Payee == "":
		return v.Word("query.no_payee")
	case by == report.ByPayee:
		return cases.Title(language.Und, cases.NoLower).String(payee.Of(s.Description).Name)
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

// figure writes a worth for a table, without its currency.
func (v View) figure(minor int64) string { return v.Figure(v.House.Base(minor)) }

// maxLargest is how many categories a short summary names.
const maxLargest = 5

// firstSlices writes a breakdown's largest categories on one line.
func (v View) firstSlices(b report.Breakdown, separator string) chat.Line {
	return joinEach(separator, b.Slices[:min(len(b.Slices), maxLargest)], func(s report.Slice) chat.Line {
		return chat.Join(" ", chat.Quote(v.SliceName(report.ByCategory, s)), v.Base(s.WorthMinor))
	})
}

// largest is firstSlices, with a sign of any more.
func (v View) largest(b report.Breakdown) chat.Line {
	return Dots(v.firstSlices(b, " · "), when(len(b.Slices) > maxLargest, chat.Text("…")))
}
