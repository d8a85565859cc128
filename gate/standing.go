package gate

import (
	"context"
	"encoding/json"
	"errors"

	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/store"
)

// Post stores a ready draft and confirms it at once, on a standing approval: a
// confirmed rule, the operator's --yes, or the platform's word that a chat has
// moved or a member has left. A cause that already has a proposal gives Over.
func (g *Gate) Post(tx *store.Tx, draft Card) (out Outcome, err error) {
	if added, err := g.Propose(tx, draft); !added || err != nil {
		return Outcome{Verdict: Over, Card: draft}, err
	}
	if out.House, err = g.household(tx.Conn, draft.Household); err != nil {
		return out, err
	}
	out.Proposal, out.By = draft.Proposal, out.House.Member(draft.AskerID)
	return g.confirm(tx, out, nil)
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
