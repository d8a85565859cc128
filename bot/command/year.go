package command

import (
	"tuppence/models"
)

// year reads a whole argument as a year: "2026", "this year" or "last year".
func (c *Call) year(text string) (int, bool) {
	if back, ok := c.relative("year", text); ok {
		return c.thisYear() - back, true
	}
	first, ok := models.ParseDay(text + "-01-01")
	return first.Time().Year(), ok
}
