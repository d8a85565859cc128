// Package testgate fills the books for tests that have no chat to tap in.
package testgate

import (
	"context"
	"crypto/rand"
	"fmt"

	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/store"
)

// Post proposes a card that was just drafted, and taps Confirm as its approver. It fails unless that saves it.
func Post(ctx context.Context, db *store.DB, g *gate.Gate, card gate.Card) (out gate.Outcome, err error) {
	tap := gate.Tap{Who: approver(card), Chat: card.Chat, Direct: card.Direct}
	if card.Plan.Newcomer {
		card.Asker = tap.Who
	}
	err = db.Write(ctx, func(tx *store.Tx) error {
		if _, err := g.Propose(tx, card, gate.Trigger{}); err != nil {
			return err
		}
		button := &gate.Button{
			Meaning: gate.Meaning{Verb: gate.Confirm, Proposal: card.ID, Revision: card.Revision}, Household: card.Household, Chat: card.Chat,
		}
		confirm, err := g.Press(ctx, button, tap)
		if err != nil {
			return err
		}
		if out, err = confirm(tx); err != nil {
			return err
		}
		if out.Verdict != gate.Saved {
			return fmt.Errorf("%s ended as verdict %d: %s", card.Action, out.Verdict, fmt.Sprint(out.Refusal))
		}
		return nil
	})
	return out, err
}

// approver is the login of somebody who may confirm a card.
func approver(card gate.Card) models.Identity {
	if card.Plan.Founds() {
		return models.Terminal.Identity("operator")
	}
	if card.Plan.Newcomer {
		return card.Plan.Logins[0].After.Identity
	}
	for _, login := range models.Live(card.House.Logins) {
		isNew := len(card.Plan.Logins) > 0 && card.Plan.Logins[0].After.ID == login.ID
		if !isNew && gate.MayApprove(card.Proposal, card.House.Member(login.MemberID)) {
			return login.Identity
		}
	}
	return card.Asker
}

// Save drafts an action for a household's first owner, or to found one if house is nil, and confirms it.
// It fails on a plan that is not ready.
func Save(ctx context.Context, db *store.DB, g *gate.Gate, house *models.Household, p models.Proposal, a action.Action) error {
	p.Cause = rand.Text()
	if house != nil {
		p.AskerID = house.FirstOwner().ID
	}
	card, err := g.Draft(ctx, house, p, a)
	if err != nil {
		return err
	}
	_, err = Post(ctx, db, g, card)
	return err
}
