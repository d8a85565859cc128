package command

import (
	"strconv"

	"tuppence/bot/view"
	"tuppence/models/report"
)

func year(c *Call) (Answer, error) {
	year, ok := c.year(c.Args)
	if c.Args == "" {
		year = c.thisYear()
	} else if !ok {
		return Answer{}, c.usage()
	}
	figures, err := c.Reader.Year(year)
	if err != nil {
		return Answer{}, err
	}
	page := c.View.Year(figures)
	if len(figures.Categories.Slices) > 0 {
		page.AddControls(1, view.CommandButton(c.View.Word("button.by_category"), "total", strconv.Itoa(year)))
	}
	return c.reportOn(report.YearDays(c.house().Payday, year), page)
}
