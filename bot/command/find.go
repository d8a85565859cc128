package command

import (
	"fmt"
	"strconv"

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
	found, err := c.Reader.Find(filter, c.cursor(), pageSize)
	if err != nil {
		return Answer{}, err
	}
	page, controls := c.View.List(title, found.Entries), c.turnsAfter(found.Next)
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

// cursor is the place in a list of entries that the call's bookmark holds, or else the start.
func (c *Call) cursor() (after report.Cursor) {
	if _, err := fmt.Sscan(c.Page, &after.Day, &after.Number); err != nil {
		return report.Cursor{}
	}
	return after
}

// turnsAfter gives the buttons that turn the pages of a list of entries.
func (c *Call) turnsAfter(next report.Cursor) (controls []view.Control) {
	if c.cursor() != (report.Cursor{}) {
		controls = append(controls, view.Turn(c.View.Word("button.newest"), c.Name, c.Args, "first"))
	}
	if next != (report.Cursor{}) {
		controls = append(controls, view.Turn(c.View.Word("button.more"), c.Name, c.Args, fmt.Sprint(next.Day, " ", next.Number)))
	}
	return controls
}

// offset is the line of a list that the call's bookmark holds, or else zero.
func (c *Call) offset() int {
	first, _ := strconv.Atoi(c.Page)
	return first
}

// turnBy adds the buttons that turn the pages of a list whose length is known.
func (c *Call) turnBy(page *view.Page, size, length int) {
	var controls []view.Control
	if first := c.offset(); first > 0 {
		controls = append(controls, view.Turn(c.View.Word("button.back"), c.Name, c.Args, strconv.Itoa(max(first-size, 0))))
	}
	if next := c.offset() + size; next < length {
		controls = append(controls, view.Turn(c.View.Word("button.more"), c.Name, c.Args, strconv.Itoa(next)))
	}
	page.AddControls(2, controls...)
}
