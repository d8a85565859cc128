package bot

import (
	"slices"
	"strings"

	"tuppence/agent/tools"
	"tuppence/bot/view"
	"tuppence/models/report"
)

// Render implements agent.Host. The model gets the very lines that the person will see.
func (c *consultation) Render(reading tools.Reading) ([]string, error) {
	var page view.Page
	var more bool
	switch r := reading.(type) {
	case tools.Overview:
		page = c.view.Overview(r.Overview)
	case tools.Entries:
		page, more = c.view.List(c.view.Subject(r.Filter), r.Entries), r.Next != report.Cursor{}
	case tools.Total:
		page = c.view.Total(r.Filter, r.Breakdown)
	case tools.Debts:
		if page, more = c.view.Debts(r.Outside), r.More; len(r.Members) > 0 {
			page = stacked(c.view.Owed(r.Members), page)
		}
	case tools.Debt:
		for _, story := range r {
			page, more = stacked(page, c.view.Debt(story)), more || story.Next != report.Cursor{}
		}
	}
	if more {
		page.Add(c.view.Say("model.more"))
	}
	text := page.String()
	if !slices.ContainsFunc(c.reports, func(shown view.Page) bool { return shown.String() == text }) {
		c.reports = append(c.reports, page)
	}
	return strings.Split(text, "\n"), nil
}

// stacked is the text of some pages as one, without their buttons.
func stacked(pages ...view.Page) (all view.Page) {
	for _, page := range pages {
		if len(all.Blocks) > 0 {
			all.Gap()
		}
		all.Blocks = append(all.Blocks, page.Blocks...)
	}
	return all
}
