package command

import (
	"cmp"
	"strconv"

	"tuppence/models"
)

func upcoming(c *Call) (Answer, error) {
	const usualDays, mostDays = 31, 366
	count, unit := Cut(cmp.Or(c.Args, strconv.Itoa(usualDays)))
	days, err := strconv.Atoi(count)
	// The count is of days, so "3 months" must not pass as 3.
	if period, _ := periodNamed(models.Fold(unit), false); err != nil || days < 1 || days > mostDays || unit != "" && period != models.Daily {
		return Answer{}, c.usage()
	}
	span := models.Days{From: c.View.Today.Add(1), To: c.View.Today.Add(days)}
	return c.report(c.View.Upcoming(span.To, c.Reader.Upcoming(span)))
}
