package view

import (
	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/report"
)

// SlicesPerPage is how many lines of a breakdown one message holds.
const SlicesPerPage = 30

// Span writes some days as people would name them: a month, a year, or two dates.
func (v View) Span(days models.Days) chat.Line {
	if days == (models.Days{}) || days == models.AllDays {
		return v.Say("total.all_time")
	}
	dates := chat.Join(" – ", v.Date(days.From), when(days.To != days.From, v.Date(days.To)))
	payday := v.House.Payday
	var name string
	switch month := payday.MonthOf(days.From); {
	case days == payday.Days(month):
		name = v.Month(month)
	case days == report.YearDays(payday, month.Time().Year()):
		name = month.Time().Format("2006")
	case days.From == models.FirstDay:
		return v.Say("total.until", v.Date(days.To))
	case days.To == models.LastDay:
		return v.Say("total.since", v.Date(days.From))
	default:
		return dates
	}
	return Dots(chat.Text(name), when(payday > 1, dates))
}

// Subject writes what a filter picks, and when.
func (v View) Subject(f report.Filter) chat.Line {
	return Dots(when(f.Text != "", v.Say("total.text", chat.Quote(models.Shorten(f.Text, maxQueryChars)))),
		when(f.Category != 0, v.Category(f.Category)), when(f.Tag != 0, v.Tag(f.Tag)),
		when(f.Member != 0, v.Member(f.Member)), when(f.Account != 0, v.Account(f.Account)), v.Span(f.Days))
}

// maxQueryChars is how much of a search a title repeats.
const maxQueryChars = 60

// Total writes what a filter's entries add to spending, and the first page of their breakdown, with a chart.
func (v View) Total(f report.Filter, b report.Breakdown) Page { return v.TotalFrom(f, b, 0) }

// TotalFrom is Total, starting at one of the breakdown's lines.
func (v View) TotalFrom(f report.Filter, b report.Breakdown, first int) Page {
	title := v.Subject(f)
	page := Say(title.Bold())
	if b.By == report.ByTag && f.Tag == 0 && len(b.Slices) > 0 {
		// An entry counts under each of its tags, so their sum would mislead.
		page.Add(v.Say("total.by_tag"))
	} else if b.By == report.ByTag {
		page.Add(v.Say("month.spent", v.Base(b.Of(int64(f.Tag), ""))))
	} else {
		page.Add(v.Say("month.spent", v.Base(b.TotalMinor)))
	}
	rest := b.Slices[min(first, len(b.Slices)):]
	var table chat.Table
	for _, s := range rest[:min(len(rest), SlicesPerPage)] {
		table = append(table, []string{cell(v.SliceName(b.By, s)), v.figure(s.WorthMinor)})
	}
	page.AddTable(table)
	page.Add(v.more(len(rest) - len(table)))
	if first == 0 {
		page.Chart = v.bars(title.String(), b, report.Breakdown{}, "", "")
	}
	return page
}
