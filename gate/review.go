package gate

import (
	"errors"
	"fmt"

	"tuppence/gate/action"
	"tuppence/gate/importer"
	"tuppence/models"
	"tuppence/models/store"
)

// NextQuestion proposes the question that follows a saved answer, in the same transaction, so that each takes one tap.
// It reports false if the card was no answer, or nothing is left to ask in its chat.
func (g *Gate) NextQuestion(tx *store.Tx, answered Card) (Card, bool, error) {
	next := &importer.Review{}
	if answered.Action != action.Name(next) {
		return Card{}, false, nil
	}
	house, err := g.household(tx.Conn, answered.Household)
	if err != nil {
		return Card{}, false, err
	}
	p := models.Proposal{
		Cause: fmt.Sprintf("review/%d", answered.ID), Origin: answered.Origin, Chat: answered.Chat, Direct: answered.Direct,
		AskerID: answered.AskerID, Asker: answered.Asker,
	}
	p.Today, p.Thread = house.DayAt(g.options.Now()), answered.Thread
	card, err := buildCard(tx.Conn, house, firstRevision(house, p), next, nil)
	if _, refused := errors.AsType[*models.Refusal](err); refused {
		return Card{}, false, nil
	}
	if err != nil {
		return Card{}, false, fmt.Errorf("plan the next question: %w", err)
	}
	if err := card.keepArgs(next); err != nil {
		return Card{}, false, err
	}
	added, err := g.insert(tx, card.Proposal)
	return card, added, err
}
