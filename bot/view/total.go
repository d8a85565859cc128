package view

import (
	"strconv"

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

// Subject writes how a query was read: what it picks, and when.
func (v View) Subject(q report.Query) chat.Line {
	var kind, order chat.Line
	if !q.Spends() {
		kind = v.Say("query.kind." + string(q.Kinds[0]))
	}
	if q.Order != report.Latest {
		order = v.Say("query.order." + string(q.Order))
	}
	return Dots(order, kind, when(q.Text != "", v.Say("total.text", chat.Quote(models.Shorten(q.Text, maxQueryChars)))),
		joinEach(", ", q.Categories, v.Category), joinEach(" ", q.Tags, v.Tag),
		when(q.Member != 0, v.Member(q.Member)), when(q.Account != 0, v.Account(q.Account)), v.amountRange(q.Amount), v.Span(q.Days))
}

func (v View) amountRange(a report.AmountRange) chat.Line {
	switch {
	case a == report.AmountRange{}:
		return nil
	case a.MinMinor == a.MaxMinor:
		return v.Base(a.MinMinor)
	case a.MaxMinor == 0:
		return v.Say("query.at_least", v.Base(a.MinMinor))
	case a.MinMinor == 0:
		return v.Say("query.at_most", v.Base(a.MaxMinor))
	}
	return chat.Join(" – ", v.Base(a.MinMinor), v.Base(a.MaxMinor))
}

// maxQueryChars is how much of a search a title repeats.
const maxQueryChars = 60

// Lead is the figure that a total's page puts first.
type Lead int

// The leads.
const (
	LeadSum Lead = iota
	LeadAverage
	LeadCount
)

// Total writes a summary, and a page of its breakdown that starts at one of its lines. The first page has a chart.
func (v View) Total(s report.Summary, lead Lead, first int) Page {
	title := v.Subject(s.Query)
	page := Say(title.Bold())
	count := v.Count("total.matches", s.Count)
	if s.Unheard {
		page.Add(count, v.Say("query.unheard"))
		return page
	}
	sum, average := v.sumLine(s), v.averageLine(s)
	switch {
	case lead == LeadAverage && average != nil:
		page.Add(average, sum)
	case lead == LeadCount && s.Count > 0:
		page.Add(count, sum, v.Say("query.each", v.Base(report.Divide(s.TotalMinor, s.Count))))
	default:
		page.Add(sum, v.changeLine(s), when(s.Periods > 1, average))
	}
	share := s.TotalMinor > 0 && s.AllMinor > s.TotalMinor && report.Percent(s.TotalMinor, s.AllMinor) > 0
	saysCount := lead != LeadCount && s.Count > 0 || len(s.Slices) == 0 && s.Count == 0 && s.By != report.ByTag
	page.Add(when(saysCount, count))
	if share {
		page.Add(v.Say("query.share", percent(report.Percent(s.TotalMinor, s.AllMinor))))
	}

	before := s.Before
	if s.By.InTime() {
		before = report.Breakdown{} // Its months are other months.
	}
	rest := s.Beside(before)
	rest = rest[min(first, len(rest)):]
	var table chat.Table
	for _, slice := range rest[:min(len(rest), SlicesPerPage)] {
		row := []string{cell(v.SliceName(s.By, slice)), v.figure(slice.WorthMinor)}
		if len(before.Slices) > 0 {
			row = append(row, v.figure(before.Like(slice)))
		}
		table = append(table, row)
	}
	page.AddTable(table)
	page.Add(v.more(len(rest) - len(table)))
	if first == 0 {
		page.Chart = v.sumChart(s)
	}
	return page
}

func percent(n int64) chat.Line { return chat.Text(strconv.FormatInt(n, 10)) }

// sumLine writes "Spent €40.00" or its like for another kind.
func (v View) sumLine(s report.Summary) chat.Line {
	switch {
	case s.By != report.ByTag:
		return v.KindSum(s.Query, s.TotalMinor)
	case len(s.Query.Tags) > 0:
		return v.KindSum(s.Query, s.Of(int64(s.Query.Tags[0]), ""))
	case len(s.Slices) == 0:
		return v.Say("list.none")
	}
	return v.Say("total.by_tag") // An entry counts under each of its tags, so their sum would mislead.
}

// KindSum words a figure as the sum of a query's kind.
func (v View) KindSum(q report.Query, minor int64) chat.Line {
	switch {
	case q.Spends():
		return v.Say("month.spent", v.Base(minor))
	case q.Kinds[0] == models.Income:
		return v.Say("month.income", v.Base(minor))
	}
	return v.Say("query.in_all", v.Base(minor))
}

func (v View) averageLine(s report.Summary) chat.Line {
	if s.Periods == 0 {
		return nil
	}
	return v.Count("query.average."+string(s.By), s.Periods, v.Base(s.AverageMinor))
}

// changeLine writes "€12.00 more than €40.00 (March 2026) · +30%".
func (v View) changeLine(s report.Summary) chat.Line {
	if s.Baseline == (models.Days{}) || s.By == report.ByTag {
		return nil
	}
	before, change := s.Before.TotalMinor, s.TotalMinor-s.Before.TotalMinor
	key, sign := "query.more", "+"
	switch {
	case change == 0:
		return v.Say("query.same", v.Span(s.Baseline))
	case change < 0:
		key, sign, change = "query.less", "−", -change
	}
	line := v.Say(key, v.Base(change), v.Base(before), v.Span(s.Baseline))
	if before <= 0 {
		return line
	}
	return Dots(line, chat.Text(sign+strconv.FormatInt(report.Percent(change, before), 10)+"%"))
}
