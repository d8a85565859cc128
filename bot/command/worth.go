package command

import (
	"errors"

	"tuppence/fx"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

func networth(c *Call) (Answer, error) {
	if c.Args != "" {
		return Answer{}, c.usage()
	}
	worth, err := c.Reader.NetWorth(func(from money.Currency) (models.Rate, error) {
		rate, err := c.Rates.On(c.Ctx, c.View.Today, from, c.house().Currency)
		if errors.Is(err, fx.ErrNoRate) {
			return models.Rate{}, nil
		}
		return rate, err
	})
	if err != nil {
		return Answer{}, err
	}
	history, err := c.worthHistory(worth, c.View.Today)
	if err != nil {
		return Answer{}, err
	}
	page := c.View.NetWorth(worth)
	page.Add(c.View.WorthHistory(history)...)
	page.Chart = c.View.WorthChart(history)
	return c.report(page)
}

// worthHistory reads net worth from a year before a day's month up to that month.
func (c *Call) worthHistory(now report.NetWorth, day models.Day) ([]report.WorthPoint, error) {
	last := c.house().Payday.MonthOf(day)
	return c.Reader.WorthHistory(now, last.Add(-12), last)
}
