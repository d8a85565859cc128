package command

import (
	"fmt"
	"strconv"

	"tuppence/bot/view"
	"tuppence/models/report"
)

// pageSize is how many entries or debts a page lists.
const pageSize = 10

// cursor is the place in a list of entries that the call's bookmark holds, or else the start.
func (c *Call) cursor() (after report.Cursor) {
	if _, err := fmt.Sscan(c.Page, &after.Day, &after.Number, &after.SizeMinor); err != nil && after.Number == 0 {
		return report.Cursor{}
	}
	return after
}

// cursorButtons gives the buttons that turn the pages of a list of entries.
func (c *Call) cursorButtons(next report.Cursor) (controls []view.Control) {
	if c.cursor() != (report.Cursor{}) {
		controls = append(controls, view.PageButton(c.View.Word("button.first"), c.Name, c.Args, "first"))
	}
	if next != (report.Cursor{}) {
		controls = append(controls, view.PageButton(c.View.Word("button.more"), c.Name, c.Args, fmt.Sprintln(next.Day, next.Number, next.SizeMinor)))
	}
	return controls
}

// offset is the line of a list that the call's bookmark holds, or else zero.
func (c *Call) offset() int {
	first, _ := strconv.Atoi(c.Page)
	return first
}

// addPaging adds the buttons that turn the pages of a list whose length is known.
func (c *Call) addPaging(page *view.Page, size, length int) {
	var controls []view.Control
	if first := c.offset(); first > 0 {
		controls = append(controls, view.PageButton(c.View.Word("button.back"), c.Name, c.Args, strconv.Itoa(max(first-size, 0))))
	}
	if next := c.offset() + size; next < length {
		controls = append(controls, view.PageButton(c.View.Word("button.more"), c.Name, c.Args, strconv.Itoa(next)))
	}
	page.AddControls(2, controls...)
}

// pageOf gives the part of a list that the call's bookmark points to.
func pageOf[T any](c *Call, list []T, size int) []T {
	rest := list[min(c.offset(), len(list)):]
	return rest[:min(size, len(rest))]
}
