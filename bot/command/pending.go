package command

import (
	"fmt"

	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/models/report"
)

// maxPending is how many proposals one card gathers.
const maxPending = 12

func pending(c *Call) (Answer, error) {
	page, err := PendingPage(c.Reader, c.View)
	return Answer{Page: page}, err
}

// PendingPage gathers on one card what the reader's member may confirm, and says who has the rest of what reports call unsaved.
func PendingPage(reader report.Reader, v view.View) (view.Page, error) {
	proposals, count, err := reader.Pending(maxPending)
	if err != nil {
		return view.Page{}, fmt.Errorf("list pending proposals: %w", err)
	}
	cards := make([]gate.Card, len(proposals))
	for i, p := range proposals {
		cards[i] = gate.Card{Proposal: p, House: reader.House.With(&p.Plan.Changes)}
	}
	awaited, err := reader.AwaitedFromOthers()
	if err != nil {
		return view.Page{}, fmt.Errorf("count what waits for others: %w", err)
	}
	page := v.Pending(cards, count)
	for _, a := range awaited {
		page.Add(v.Awaited(a))
	}
	return page, nil
}
