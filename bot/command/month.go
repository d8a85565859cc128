package command

import "tuppence/bot/view"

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
	var controls []view.Control
	if earlier := month.Add(-1); len(overview.Before.Slices) > 0 {
		controls = append(controls, view.PageButton("‹ "+c.View.Month(earlier), c.Name, string(earlier), "earlier"))
	}
	if later := month.Add(1); overview.Days.To < c.View.Today {
		controls = append(controls, view.PageButton(c.View.Month(later)+" ›", c.Name, string(later), "later"))
	}
	if len(overview.Spending.Slices) > view.SlicesPerPage {
		controls = append(controls, view.CommandButton(c.View.Word("button.by_category"), "total", string(month)))
	}
	page.AddControls(2, controls...)
	return c.reportOn(overview.Days, page)
}
