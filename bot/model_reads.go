package bot

import (
	"slices"
	"strings"

	"tuppence/agent/tools"
	"tuppence/bot/chat"
	"tuppence/bot/view"
	"tuppence/models"
	"tuppence/models/report"
)

// Render implements agent.Host. The model gets the very lines that the person will see.
func (c *consultation) Render(reading tools.Reading) ([]string, error) {
	var page view.Page
	switch r := reading.(type) {
	case tools.Overview:
		page = c.view.Overview(r.Overview)
	case tools.Entries:
		if page = c.view.List(view.Dots(c.view.Say("find.latest"), c.scope(r.Filter)), r.Entries); r.Next != (report.Cursor{}) {
			page.Add(c.view.Say("model.more"))
		}
	case tools.Total:
		page = view.Say(view.Dots(c.view.Say("month.spent", c.view.Base(r.TotalMinor)), c.scope(r.Filter)).Bold())
	}
	text := page.String()
	if !slices.ContainsFunc(c.reports, func(shown view.Page) bool { return shown.String() == text }) {
		c.reports = append(c.reports, page)
	}
	return strings.Split(text, "\n"), nil
}

// scope says what a filter picks, since the model chose it and the person did not.
func (c *consultation) scope(f report.Filter) chat.Line {
	v := c.view
	parts := []chat.Line{chat.Quote(f.Text), v.Category(f.Category), v.Member(f.Member), v.Account(f.Account)}
	if f.Tag != 0 {
		parts = append(parts, v.Tag(f.Tag))
	}
	if f.Days != (models.Days{}) {
		parts = append(parts, chat.Join(" – ", v.Date(f.Days.From), v.Date(f.Days.To)))
	}
	return view.Dots(parts...)
}
