package assist

import (
	"slices"
	"strings"

	"tuppence/agent/tools"
	"tuppence/bot/view"
	"tuppence/models/report"
)

// Render implements agent.Host. The model gets the very lines that the person will see.
func (m *modelTurn) Render(reading tools.Reading) ([]string, error) {
	var page view.Page
	var more bool
	switch r := reading.(type) {
	case tools.Overview:
		page = m.View.Overview(r.Overview)
	case tools.Entries:
		page, more = m.View.List(m.View.Subject(r.Query), r.Entries), r.Next != report.Cursor{}
	case tools.Total:
		page = m.View.Total(r.Summary, view.LeadSum, 0)
	case tools.Debts:
		page, more = m.View.Debts(r.Outside), r.More
		if len(r.Members) > 0 {
			page = stacked(m.View.Owed(r.Members), page)
		}
	case tools.Debt:
		for _, story := range r {
			page = stacked(page, m.View.Debt(story))
			more = more || story.Next != report.Cursor{}
		}
	}
	if more {
		page.Add(m.View.Say("model.more"))
	}
	text := page.String()
	if !slices.ContainsFunc(m.reports, func(shown view.Page) bool { return shown.String() == text }) {
		m.reports = append(m.reports, page)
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
