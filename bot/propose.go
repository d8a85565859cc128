package bot

import (
	"errors"

	"tuppence/bot/chat"
	"tuppence/bot/outlet"
	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/models"
)

// propose puts an action on a card. An edited message revises what it proposed before, and never adds a second entry.
func (t *turn) propose(a action.Action) (step, error) {
	if t.earlier != nil {
		if len(savedEntries(t.earlier)) > 0 && t.earlier.Origin != models.FromCommand && t.ask.Origin == models.FromCommand {
			// The message would lose its entries, and editing it back would enter them again.
			return nil, models.Refuse("edited_batch", models.NumberArg(savedEntries(t.earlier)[0].Number))
		}
		if add, ok := a.(*action.Add); ok && len(savedEntries(t.earlier)) > 0 {
			var err error
			if a, err = t.asCorrections(add); err != nil {
				return nil, err
			}
		}
		if t.earlier.State == models.Open {
			t.earlier.Rationale, t.earlier.Remarks = t.ask.Rationale, t.ask.Remarks
			return t.revise(t.earlier, a)
		}
	}
	card, err := t.draft(a)
	if err != nil {
		return nil, err
	}
	return t.offer(card, func() view.Page { return t.view.Card(card) }), nil
}

func (t *turn) draft(a action.Action) (gate.Card, error) {
	t.ask.Action = action.Name(a)
	return t.gate.Draft(t.ctx, t.house, t.ask, a)
}

// offer stores a draft and sends its card, which can be drawn only once it has its ID.
func (t *turn) offer(card gate.Card, draw func() view.Page) step {
	return func(out *outlet.Responder) error {
		if added, err := t.gate.Propose(out.Tx, card, t.trigger()); !added || err != nil {
			return err
		}
		return out.Card(card, draw())
	}
}

// revise gives an open proposal another action. An edit changes its card in
// place; a reply gets the new card below it, and the old one says so.
func (t *turn) revise(p *models.Proposal, a action.Action) (step, error) {
	t.ask.Action = action.Name(a)
	card, err := t.gate.Redraft(t.ctx, t.house, p, a)
	if err != nil {
		// The card's own Confirm may be what has just changed the books under it.
		if now, _ := t.reader().Proposal(p.ID); now != nil && now.State != models.Open {
			err = errOvertaken
		}
		return nil, err
	}
	return func(out *outlet.Responder) error {
		if revised, err := t.gate.Revise(out.Tx, card, t.trigger()); err != nil {
			return err
		} else if !revised {
			// A tap got there first. Deciding again reads what it did.
			return errOvertaken
		}
		if p.Chat == t.event.Chat && p.Card != "" {
			if out.Replace = p.Card; t.event.Kind != chat.Edit {
				if err := out.Page(view.Say(t.view.Say("card.replaced").Italic())); err != nil {
					return err
				}
			}
		}
		return out.Card(card, t.view.Card(card))
	}, nil
}

var errOvertaken = errors.New("the proposal changed while it was being revised")

// trigger is the message that asks for a card. A tap has none.
func (t *turn) trigger() gate.Trigger {
	if t.event.Kind == chat.Tap {
		return gate.Trigger{}
	}
	return gate.Trigger{Chat: t.event.Chat, Message: t.event.Message, Digest: digest(t.event.Text), Picture: t.picture}
}

// savedEntries lists the entries in the books that a proposal saved, or would have changed.
func savedEntries(p *models.Proposal) (entries []*models.Entry) {
	for _, change := range p.Plan.Entries {
		if p.State == models.Saved {
			entries = append(entries, change.After)
		} else if change.Before != nil {
			entries = append(entries, change.Before)
		}
	}
	return entries
}
