package command

import (
	"cmp"
	"strconv"

	"tuppence/gate/forecast"
	"tuppence/models"
)

func left(c *Call) (Answer, error) {
	if c.Args != "" {
		return Answer{}, c.usage()
	}
	safe, err := forecast.Left(c.Reader, c.View.Today, c.Rates.Known(c.Ctx, c.View.Today))
	if err != nil {
		return Answer{}, err
	}
	return c.report(c.View.Left(safe))
}

func upcoming(c *Call) (Answer, error) {
	const usualDays, mostDays = 31, 366
	count, unit := Cut(cmp.Or(c.Args, strconv.Itoa(usualDays)))
	days, err := strconv.Atoi(count)
	// The count is of days, so "3 months" must not pass as 3.
	if period, _ := c.periodNamed(unit, false); err != nil || days < 1 || days > mostDays || unit != "" && period != models.Daily {
		return Answer{}, c.usage()
	}
	today := c.View.Today
	ahead, err := forecast.Read(c.Reader, models.Days{From: today, To: today.Add(days)}, c.Rates.Known(c.Ctx, today))
	if err != nil {
		return Answer{}, err
	}
	return c.report(c.View.Upcoming(ahead))
}
