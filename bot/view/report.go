package view

import (
	"slices"
	"strconv"

	"tuppence/bot/chat"
	"tuppence/bot/lang"
	"tuppence/bot/view/chart"
	"tuppence/bot/view/webpage"
	"tuppence/models"
	"tuppence/models/report"
)

// Report is all that goes on the page for a period. What does not belong to the period, or to its audience, is left empty.
type Report struct {
	report.Period
	Audience      report.Audience
	Unsaved       report.Unsaved
	Forecast      report.Forecast
	Worth         []report.WorthPoint
	Budgets       []report.BudgetStanding
	Subscriptions report.Subscriptions
}

// Report writes a period as an HTML file, with its headline figures as the caption.
func (v View) Report(r Report) (Page, error) {
	q := r.Categories.Query
	title := v.Subject(q)
	if r.Entries == 0 {
		return Say(title.Bold(), v.Say("list.none"), v.Unsaved(r.Unsaved)), nil
	}
	page := webpage.Page{
		Language: lang.Language(v.House.Locale), Title: title.String(),
		Subtitle:  Dots(v.Count("query.entries", r.Entries), v.Say("report.made", chat.Text(v.Day(v.Today, models.FirstDay)))).String(),
		Notices:   texts(v.Unsaved(r.Unsaved), v.audienceNotice(r)),
		Headlines: v.headlines(r.Period), Highlights: v.highlights(r.Period),
		Charts: v.reportCharts(r), FiguresLabel: v.Word("report.figures"),
		Tables: v.subscriptionTables(r.Subscriptions), Sections: v.entrySections(r.Itemized),
		Footnotes: texts(v.Say("report.method", chat.Text(string(v.House.Currency)))),
	}
	data, err := page.HTML()
	caption := chat.Say(title.Bold(), v.inAndOut(r.Categories.Breakdown, r.Income), v.Say("report.caption"), v.Unsaved(r.Unsaved))
	caption.File = &chat.File{Name: "tuppence-" + v.reportName(q) + ".html", Data: data}
	return Page{Files: []chat.Reply{caption}}, err
}

// texts gives the lines that say something, as plain text.
func texts(lines ...chat.Line) (all []string) {
	for _, line := range lines {
		if len(line) > 0 {
			all = append(all, line.String())
		}
	}
	return all
}

// reportName names the file after its year or month, and otherwise after today. It never holds users' text.
func (v View) reportName(q report.Query) string {
	month := v.House.Payday.MonthOf(q.Span().From)
	switch year := month.Time().Year(); {
	case q.Narrowed():
	case q.Days == v.House.Payday.Days(month):
		return string(month)
	case q.Days == report.YearDays(v.House.Payday, year):
		return strconv.Itoa(year)
	}
	return "report-" + string(v.Today)
}

// audienceNotice tells whoever is handed the file that it was not made for the whole household.
func (v View) audienceNotice(r Report) chat.Line {
	member := r.Audience.Member
	switch {
	case member.ID != 0 && !member.Role.Covers(models.Adult):
		return v.Say("report.own", v.Member(member.ID))
	case r.ShowsPrivate:
		return v.Say("report.private", v.Member(member.ID))
	}
	return nil
}

func (v View) headlines(p report.Period) []webpage.Tile {
	spent, income := p.Categories.TotalMinor, p.Income.TotalMinor
	tiles := []webpage.Tile{{Label: v.Word("year.spent"), Figure: v.Base(spent).String(), Note: v.changeLine(p.Categories).String(), Tone: chart.Main}}
	if income == 0 {
		return tiles
	}
	left := webpage.Tile{Label: v.Word("report.left"), Figure: v.Base(income - spent).String()}
	if spent > income {
		left = webpage.Tile{Label: v.Word("report.short"), Figure: v.Base(spent - income).String()}
	} else if income > 0 {
		left.Note = v.Say("report.left_share", percent(report.Percent(income-spent, income))).String()
	}
	return append(tiles, webpage.Tile{Label: v.Word("year.income"), Figure: v.Base(income).String(), Tone: chart.Income}, left)
}

func (v View) highlights(p report.Period) (tiles []webpage.Tile) {
	add := func(label string, minor int64, note chat.Line) {
		if minor > 0 {
			tiles = append(tiles, webpage.Tile{Label: label, Figure: v.whole(minor), Note: note.String()})
		}
	}
	if p.Months.Periods > 1 && !p.Months.Query.Narrowed() {
		add(v.Word("report.average"), p.Months.AverageMinor, v.Count("report.average.over", p.Months.Periods))
	}
	if len(p.Days.Slices) > 1 {
		day := slices.MaxFunc(p.Days.Slices, byWorth)
		add(v.Word("report.dearest_day"), day.WorthMinor, chat.Text(v.Weekday(day.Week, v.Today)))
	} else if len(p.Months.Slices) > 1 {
		month := slices.MaxFunc(p.Months.Slices, byWorth)
		add(v.Word("report.dearest_month"), month.WorthMinor, chat.Text(v.Month(month.Month)))
	}
	if s := p.Categories; len(s.Before.Slices) > 0 {
		changes := slices.Clone(s.Beside(s.Before))
		for i := range changes {
			changes[i].WorthMinor -= s.Before.Like(changes[i])
		}
		rise, fall := slices.MaxFunc(changes, byWorth), slices.MinFunc(changes, byWorth)
		add(v.Word("report.rise"), rise.WorthMinor, chat.Quote(v.SliceName(s.By, rise)))
		add(v.Word("report.fall"), -fall.WorthMinor, chat.Quote(v.SliceName(s.By, fall)))
	}
	return tiles
}

func (v View) reportCharts(r Report) []*chart.Chart {
	q := r.Categories.Query
	course := v.inAndOutChart(v.Subject(q), r.Months.Breakdown, r.Income)
	if len(r.Days.Slices) > 0 {
		course = v.sumChart(report.Summary{Query: q, Breakdown: r.Days})
	}
	charts := []*chart.Chart{
		course, v.sumChart(r.Categories), v.sumChart(report.Summary{Query: q, Breakdown: r.Payees}),
		v.WorthChart(r.Worth), v.forecastChart(r.Forecast), v.budgetsChart(r.Budgets),
	}
	return slices.DeleteFunc(charts, func(c *chart.Chart) bool { return c == nil })
}
