package command

import (
	"fmt"
	"strings"

	"tuppence/bot/chat"
	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/report"
)

const (
	pageSize = 10
	// totalPage is the bookmark that adds up all the matches, which the first page does not wait for.
	totalPage = "total"
)

func find(c *Call) (Answer, error) {
	filter, title := report.Filter{Text: c.Args}, c.View.Say("find.latest")
	if c.Args != "" {
		title = c.View.Say("find.title", chat.Quote(models.Shorten(c.Args, 60)))
	}
	var after report.Cursor
	if day, number, ok := strings.Cut(c.Page, " "); ok {
		after.Day = models.Day(day)
		if _, err := fmt.Sscan(number, &after.Number); err != nil {
			return Answer{}, err
		}
	}
	found, err := c.Reader.Find(filter, after, pageSize)
	if err != nil {
		return Answer{}, err
	}
	page := c.View.List(title, found.Entries)

	var controls []view.Control
	if after != (report.Cursor{}) {
		controls = append(controls, view.Turn(c.View.Word("button.newest"), c.Name, c.Args, "first"))
	}
	if found.Next != (report.Cursor{}) {
		controls = append(controls, view.Turn(c.View.Word("button.more"), c.Name, c.Args, fmt.Sprint(found.Next.Day, " ", found.Next.Number)))
	}
	if c.Args != "" && len(found.Entries) > 0 {
		if len(controls) > 0 && c.Page != totalPage {
			controls = append(controls, view.Turn(c.View.Word("button.total"), c.Name, c.Args, totalPage))
		} else if matches, err := c.Reader.Count(filter); err != nil {
			return Answer{}, err
		} else {
			page.Add(c.View.Count("find.total", matches.Count, c.View.Base(matches.SpentMinor)))
		}
	}
	page.AddControls(3, controls...)
	return c.report(page)
}
