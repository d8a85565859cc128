package gate

import (
	"context"
	"encoding/json"
	"errors"

	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/report"
	"tuppence/models/store"
)

// equip lends an import the vocabulary, which cannot be stored with its arguments.
func (g *Gate) equip(a action.Action, house *models.Household) action.Action {
	if file, ok := a.(*action.Import); ok && g.options.Vocabulary != nil {
		file.Vocabulary = g.options.Vocabulary(house)
	}
	return a
}

// Try plans an action only to see what it would do. Its card cannot be proposed.
func (g *Gate) Try(ctx context.Context, house *models.Household, p models.Proposal, a action.Action) (Card, error) {
	reader := report.New(g.db.Read(ctx), house, report.Audience{Member: house.Member(p.AskerID), Direct: p.Direct})
	after, err := action.Build(g.equip(a, house), reader, &p.Frame, g.rateSource(ctx, house))
	return Card{Proposal: &p, House: after}, err
}

// ErrOvertaken means that the books changed under a draft. Nothing of it was stored, and it can be made again.
var ErrOvertaken = errors.New("the books changed in the meantime")

// Save is Draft and then Post, in a transaction of its own. The slow part, planning, is done outside the
// write lock, and done again inside only if another card was saved meanwhile. A plan that is not ready is returned unsaved.
func (g *Gate) Save(ctx context.Context, p models.Proposal, a action.Action) (Card, error) {
	var before int64
	if _, err := g.db.Read(ctx).One(`SELECT coalesce(max(id), 0) FROM audit WHERE household_id = ?`, store.Args{p.Household}, &before); err != nil {
		return Card{}, err
	}
	house, err := g.household(g.db.Read(ctx), p.Household)
	if err != nil {
		return Card{}, err
	}
	card, err := g.draft(ctx, house, p, a)
	if err != nil || !card.Plan.Ready() {
		return card, err
	}
	err = g.db.Write(ctx, func(tx *store.Tx) error {
		if err := tx.Lock(house.ID); err != nil {
			return err
		}
		// Every change to the books is audited in its own transaction.
		moved, err := tx.One(`SELECT 1 FROM audit WHERE household_id = ? AND id > ? AND outcome = 'accepted' LIMIT 1`,
			store.Args{house.ID, before}, new(int))
		if err != nil {
			return err
		}
		if moved {
			if card.Args, err = json.Marshal(a); err != nil {
				return err
			}
			out, err := g.Post(tx, card)
			if card = out.Card; err == nil && out.Verdict != Saved {
				err = ErrOvertaken
			}
			return err
		}
		// It is never planned again, and an import's arguments are as large as its file.
		card.Args = []byte("{}")
		if added, err := g.Propose(tx, card); err != nil {
			return err
		} else if !added {
			return ErrOvertaken
		}
		card.Shown = nil // It is stored, and need not be held while the entries are written.
		return g.commit(tx, card, p.AskerID)
	})
	return card, err
}
