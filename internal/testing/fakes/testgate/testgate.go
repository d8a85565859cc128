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

// Post confirms a card that was just drafted, and fails unless that saves it.
func Post(ctx context.Context, db *store.DB, g *gate.Gate, card gate.Card) (out gate.Outcome, err error) {
	err = db.Write(ctx, func(tx *store.Tx) (err error) {
		if out, err = g.Post(tx, card); err == nil && out.Verdict != gate.Saved {
			err = fmt.Errorf("%s ended as verdict %d: %s", card.Action, out.Verdict, fmt.Sprint(out.Refusal))
		}
		return err
	})
	return out, err
}

// Save drafts an action for a household's first owner, or to found one if house is nil, and confirms it.
// Unlike Gate.Save, it always plans again as a tap would, and fails on a plan that is not ready.
func Save(ctx context.Context, db *store.DB, g *gate.Gate, house *models.Household, p models.Proposal, a action.Action) error {
	if p.Cause = rand.Text(); house != nil {
		p.AskerID = house.FirstOwner().ID
	}
	card, err := g.Draft(ctx, house, p, a)
	if err == nil {
		_, err = Post(ctx, db, g, card)
	}
	return err
}
