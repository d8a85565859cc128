package gate

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"time"

	"tuppence/gate/action"
	"tuppence/gate/internal/books"
	"tuppence/models"
	"tuppence/models/store"
)

// expired reports whether a Confirm shown at an instant has died. A card whose
// delivery is not yet on record has only just arrived.
func (g *Gate) expired(shownAt time.Time) bool {
	return !shownAt.IsZero() && g.options.Now().Sub(shownAt) > g.options.TTL
}

// refresh answers a late Confirm with the same plan under new buttons.
func (g *Gate) refresh(tx *store.Tx, out Outcome) (_ Outcome, err error) {
	out.Verdict = Late
	out.Revision++
	if out.Card, err = Show(out.House, out.Proposal); err != nil {
		return out, err
	}
	if _, err := g.Revise(tx, out.Card, Trigger{}); err != nil {
		return out, err
	}
	return out, g.Audit(tx, about(out.Proposal, models.Expired, out.By.ID, ""))
}

// confirm builds the changes again from the stored arguments, with no network,
// and commits them only if they are what the card showed. A variant is a button
// whose own label says how it differs from that.
func (g *Gate) confirm(tx *store.Tx, out Outcome, variant *models.Choice) (Outcome, error) {
	shown := out.Proposal
	a, err := chosen(shown, variant)
	if err != nil {
		return out, err
	}
	card, err := g.rebuild(tx, out.House, shown, a)
	if refusal, ok := errors.AsType[*models.Refusal](err); ok {
		return g.conflict(tx, out, refusal)
	}
	if err != nil {
		return out, fmt.Errorf("plan %s again: %w", shown.Action, err)
	}

	identical := bytes.Equal(card.Shown, shown.Shown)
	asShown := identical || variant != nil || sameButForKnown(card.House, shown.Shown, card.Shown)
	confirmable := shown.Plan.Ready() && card.Plan.Ready() && card.Plan.Approver == shown.Plan.Approver
	out.Card = card
	if !confirmable || !asShown {
		out.Verdict = Differs
		card.Revision++
		if err := g.Audit(tx, about(shown, models.Conflict, out.By.ID, "differs")); err != nil {
			return out, err
		}
		_, err := g.Revise(tx, card, Trigger{})
		return out, err
	}
	if !identical {
		if err := storePlan(tx, card.Proposal); err != nil {
			return out, err
		}
	}
	out.Verdict = Saved
	return out, g.commit(tx, card, out.By.ID)
}

// checkChatsFree refuses a plan that links a chat which another household has taken.
func (g *Gate) checkChatsFree(tx *store.Tx, card Card) error {
	for _, change := range card.Plan.Chats {
		if change.Before != nil {
			continue
		}
		taken, err := g.Households.InChat(tx.Conn, change.After.ChatID)
		if err != nil {
			return fmt.Errorf("find the household of a chat: %w", err)
		}
		if taken != nil {
			return models.Refuse("chat_taken")
		}
	}
	return nil
}

// rebuild plans a stored proposal again, with no network. It refuses one whose asker has gone, unless a rule asked.
func (g *Gate) rebuild(tx *store.Tx, house *models.Household, p *models.Proposal, a action.Action) (Card, error) {
	if asker := house.Member(p.AskerID); asker.ID != 0 && !asker.Active() && p.Origin != models.FromSchedule {
		return Card{}, models.Refuse("asker_gone", models.TextArg(asker.Name))
	}
	card, err := buildCard(tx.Conn, house, *p, a, nil)
	if err != nil {
		return Card{}, err
	}
	return card, g.checkChatsFree(tx, card)
}

// sameButForKnown allows for a new category or tag that another card has made in the meantime.
func sameButForKnown(house *models.Household, shown, rebuilt []byte) bool {
	changes, err := models.UnpackChanges(shown)
	if err != nil {
		return false
	}
	changes.Categories = slices.DeleteFunc(changes.Categories, func(c models.Change[models.Category]) bool {
		return c.Before == nil && house.Category(c.After.ID).Name == c.After.Name
	})
	changes.Tags = slices.DeleteFunc(changes.Tags, func(c models.Change[models.Tag]) bool {
		return c.Before == nil && house.Tag(c.After.ID).Name == c.After.Name
	})
	without, err := changes.Pack()
	return err == nil && bytes.Equal(without, rebuilt)
}

func (g *Gate) conflict(tx *store.Tx, out Outcome, refusal *models.Refusal) (Outcome, error) {
	out.Verdict, out.Refusal = Conflicted, refusal
	return out, g.close(tx, out.Proposal, models.Conflicted, out.By.ID, refusal.Reason)
}

func (g *Gate) commit(tx *store.Tx, card Card, by models.MemberID) (err error) {
	changes := &card.Plan.Changes
	if changes.Erase != nil {
		return books.Erase(tx, card.House)
	}
	if changes.Founds() {
		if card.House.ID, err = books.Enrol(tx, card.ID); err != nil {
			return fmt.Errorf("number the new household: %w", err)
		}
		changes.Settings[0].After.ID = card.House.ID
		founded := about(card.Proposal, models.Accepted, changes.Members[0].After.ID, "")
		founded.Household, founded.Proposal = card.House.ID, 0
		if err := g.Audit(tx, founded); err != nil {
			return err
		}
	}
	if card.FirstNumber, err = books.Apply(tx, card.House, card.ID, changes); err != nil {
		return fmt.Errorf("apply %s: %w", card.Action, err)
	}
	if err := g.close(tx, card.Proposal, models.Saved, by, ""); err != nil {
		return err
	}
	if err := rememberDigits(tx, card); err != nil {
		return err
	}
	if err := g.endKeysOfLeavers(tx, card, by); err != nil {
		return err
	}
	return g.cancelRevokedCards(tx, card, by)
}
