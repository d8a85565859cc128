package command

import (
	"strconv"
	"strings"

	"tuppence/bot/view"
	"tuppence/models"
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
		page.AddControls(1, view.Run(c.View.Word("button.by_category"), "total", strconv.Itoa(year)))
	}
	return c.report(page)
}

func (c *Call) thisYear() int { return c.house().Payday.MonthOf(c.View.Today).Time().Year() }

// year reads a whole argument as a year: "2026", "this year" or "last year".
func (c *Call) year(text string) (int, bool) {
	if back, ok := c.relative("year", text); ok {
		return c.thisYear() - back, true
	}
	first, ok := models.ParseDay(text + "-01-01")
	return first.Time().Year(), ok
}

// relative reads "this week" as no periods back, and "last week" as one.
func (c *Call) relative(period, text string) (back int, ok bool) {
	joined := strings.Join(models.Words(text), "-")
	if c.View.Lists("words.last_"+period, joined) {
		return 1, true
	}
	return 0, c.View.Lists("words.this_"+period, joined)
}
