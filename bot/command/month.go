package command

import (
	"tuppence/bot/view"
)

func month(c *Call) (Answer, error) {
	month, err := c.month(c.Args)
	if err != nil {
		return Answer{}, err
	}
	overview, err := c.Reader.Overview(month)
	if err != nil {
		return Answer{}, err
	}
	page := c.View.Overview(overview)
	if earlier := month.Add(-1); len(overview.Before.Slices) > 0 {
		page.AddControls(1, view.Turn("‹ "+c.View.Month(earlier), c.Name, string(earlier), "earlier"))
	}
	return c.report(page)
}
