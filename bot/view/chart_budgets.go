package view

import (
	"cmp"
	"slices"
	"strconv"

	"tuppence/bot/chat"
	"tuppence/bot/view/chart"
	"tuppence/models"
	"tuppence/models/report"
)

// maxGauges is as many budgets as a phone shows without zooming. A gauge is lower than a row of two bars.
const maxGauges = 16

// budgetsChart charts some budgets of one month against their limits and pace. Of too many, it draws those with the least left.
func (v View) budgetsChart(standings []report.BudgetStanding) *chart.Chart {
	if len(standings) == 0 {
		return nil
	}
	title := v.Say("budgets.title", chat.Text(v.Month(standings[0].Month)))
	if len(standings) == 1 && standings[0].TagID != 0 {
		title = v.Say("chart.budget.trip")
	}
	total, shown := budgetsTotal(standings), standings
	if len(standings) > maxGauges {
		leastLeft := func(a, b report.BudgetStanding) int { return cmp.Compare(a.LeftMinor(), b.LeftMinor()) }
		shown = slices.SortedStableFunc(slices.Values(standings), leastLeft)[:maxGauges]
	}
	c := &chart.Chart{
		Kind: chart.Gauges, Title: title.String(), Series: []chart.Series{{Name: v.Word("year.spent"), Tone: chart.Main}},
		Total: Dots(v.Say("chart.budget.of", v.Base(total.SpentMinor), v.round(total.AvailableMinor())), v.budgetLeft(total),
			when(len(shown) < len(standings), v.Say("chart.budget.tightest", chat.Text(strconv.Itoa(len(shown)))))).String(),
	}
	for _, s := range shown {
		c.Points = append(c.Points, v.gauge(s))
	}
	if slices.ContainsFunc(shown, func(s report.BudgetStanding) bool { return s.LeftMinor() < 0 }) {
		c.Series = append(c.Series, chart.Series{Name: v.Word("chart.budget.over"), Tone: chart.Over})
	}
	if slices.ContainsFunc(c.Points, func(p chart.Point) bool { return p.PaceMinor > 0 }) {
		c.Series = append(c.Series, chart.Series{Name: v.Word("chart.budget.pace"), Tone: chart.Pace})
	}
	return c
}

func (v View) gauge(s report.BudgetStanding) chart.Point {
	pace, _ := s.Pace(v.House, v.Today)
	text := v.Say("chart.budget.of", chat.Text(v.whole(s.SpentMinor)), chat.Text(v.whole(s.AvailableMinor())))
	return chart.Point{
		Label:  Dots(v.BudgetName(s.BudgetTarget), when(s.Yearly, chat.Text(strconv.Itoa(s.Month.Time().Year())))).String(),
		Values: []chart.Value{{Minor: s.SpentMinor, Text: text.String()}}, LimitMinor: s.AvailableMinor(), PaceMinor: pace.ExpectedMinor,
	}
}

// budgetsTotal is the month's overall budget or, without one, its categories' together. The longer budgets count only if there is no monthly one.
func budgetsTotal(standings []report.BudgetStanding) (total report.BudgetStanding) {
	hasMonthly := slices.ContainsFunc(standings, report.BudgetStanding.Monthly)
	for _, s := range standings {
		if hasMonthly && !s.Monthly() {
			continue
		}
		if s.BudgetTarget == models.Overall {
			return s
		}
		total.LimitMinor, total.SpentMinor = total.LimitMinor+s.AvailableMinor(), total.SpentMinor+s.SpentMinor
	}
	return total
}
