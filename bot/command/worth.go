package command

import (
	"errors"

	"tuppence/fx"
	"tuppence/models"
	"tuppence/models/money"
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
	return c.report(c.View.NetWorth(worth))
}
