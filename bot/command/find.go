package command

import (
	"tuppence/bot/chat"
	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/report"
)

// totalPage is the bookmark that adds up all the matches, which the first page does not wait for.
const totalPage = "total"

func find(c *Call) (Answer, error) {
	filter, title := report.Filter{Text: c.Args}, c.View.Say("find.latest")
	if c.Args != "" {
		title = c.View.Say("find.title", chat.Quote(models.Shorten(c.Args, 60)))
	}
	found, err := c.Reader.Find(filter, c.cursor(), pageSize)
	if err != nil {
		return Answer{}, err
	}
	page, controls := c.View.List(title, found.Entries), c.cursorButtons(found.Next)
	if c.Args != "" && len(found.Entries) > 0 {
		if len(controls) > 0 && c.Page != totalPage {
			controls = append(controls, view.PageButton(c.View.Word("button.total"), c.Name, c.Args, totalPage))
		} else if matches, err := c.Reader.Count(filter); err != nil {
			return Answer{}, err
		} else {
			page.Add(c.View.Count("find.total", matches.Count, c.View.Base(matches.SpentMinor)))
		}
	}
	page.AddControls(3, controls...)
	return c.report(page)
}
