package command

import "tuppence/gate"

// maxPending is how many proposals one card gathers.
const maxPending = 12

// Pending gathers on one card what the caller may confirm.
func Pending(c *Call) (Answer, error) {
	proposals, count, err := c.Reader.Pending(maxPending)
	cards := make([]gate.Card, len(proposals))
	for i, p := range proposals {
		cards[i] = gate.Card{Proposal: p, House: c.house().With(&p.Plan.Changes)}
	}
	return Answer{Page: c.View.Pending(cards, count)}, err
}
