package bot

import (
	"cmp"
	"errors"
	"hash/fnv"
	"slices"

	"tuppence/bot/chat"
	"tuppence/bot/outlet"
	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/money"
)

// propose puts an action on a card. An edited message revises what it proposed before, and never adds a second entry.
func (t *turn) propose(a action.Action) (step, error) {
	if t.earlier != nil {
		if len(savedEntries(t.earlier)) > 0 && t.earlier.Origin != models.FromCommand && t.ask.Origin == models.FromCommand {
			// The message would lose its entries, and editing it back would enter them again.
			return nil, models.Refuse("edited_batch", models.NumberFact(savedEntries(t.earlier)[0].Number))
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
	return func(out *outlet.Outlet) error {
		if added, err := t.gate.Propose(out.Tx, card); !added || err != nil {
			return err
		}
		if t.picture != nil {
			if err := t.gate.Attach(out.Tx, card.Proposal, t.picture); err != nil {
				return err
			}
		}
		if err := t.tie(out, card); err != nil {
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
		return nil, err
	}
	return func(out *outlet.Outlet) error {
		if revised, err := t.gate.Revise(out.Tx, card); err != nil {
			return err
		} else if !revised {
			// A tap got there first. Deciding again reads what it did.
			return errOvertaken
		}
		if err := t.tie(out, card); err != nil {
			return err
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

// tie lets a later edit of this message, or a reply to it, find its proposal.
func (t *turn) tie(out *outlet.Outlet, card gate.Card) error {
	if t.event.Kind == chat.Tap {
		return nil
	}
	return t.gate.Tie(out.Tx, card.Household, t.event.Chat, t.event.Message, card.ID, digest(t.event.Text))
}

func digest(text string) int64 {
	hash := fnv.New64a()
	hash.Write([]byte(text))
	return int64(hash.Sum64())
}

// recallEarlier finds what an edited message proposed, and reports whether the edit left its text as it was.
func (t *turn) recallEarlier() (same bool, err error) {
	if err := t.Queue.CatchUp(t.ctx, t.event.Chat); err != nil {
		return false, err
	}
	p, was, err := t.reader().Behind(t.event.Chat, t.event.Message)
	if p != nil && p.AskerID == t.member.ID {
		t.earlier = p
	}
	return p != nil && was == digest(t.event.Text), err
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

// asCorrections reads an edited message as the new truth about the entries that it saved.
func (t *turn) asCorrections(add *action.Add) (action.Action, error) {
	saved, err := t.editedEntries()
	if err != nil {
		return nil, err
	} else if len(saved) != len(add.Items) {
		return nil, models.Refuse("edited_batch", models.NumberFact(saved[0].Number))
	}
	edits := make([]action.Action, len(saved))
	for i, item := range add.Items {
		// What the new text leaves out goes back to what a new message would mean.
		if len(item.Doubt.Dates) == 0 {
			item.Date = cmp.Or(item.Date, t.view.Today)
		}
		if item.Currency == "" && len(item.Doubt.Currencies) == 0 {
			item.Currency = t.bareCurrency(item.Draft, saved[i])
		}
		edit := &action.Edit{Number: saved[i].Number, Item: item}
		if saved[i].RefundOf == 0 { // A refund's tags and shares come from its purchase.
			edit.Unsplit, edit.Untag = item.Split == nil && len(saved[i].Shares) > 0, t.typedTags(saved[i])
		}
		edits[i] = edit
	}
	return action.Together(edits...), nil
}

// editedEntries lists the entries behind an edited message, one for each of its
// lines. The plan of an earlier edit holds only those that it changed.
func (t *turn) editedEntries() (entries []*models.Entry, err error) {
	a, err := action.Decode(t.earlier.Action, t.earlier.Args)
	several, ok := a.(*action.Several)
	if !ok {
		return savedEntries(t.earlier), err
	}
	for _, part := range several.Actions {
		edit, ok := part.(*action.Edit)
		if !ok {
			return savedEntries(t.earlier), nil
		}
		e, err := t.reader().Entry(edit.Number)
		if err != nil {
			return nil, err
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// bareCurrency is what a new message's bare number would be in, or nothing where a purchase or a debt decides that.
func (t *turn) bareCurrency(draft models.Draft, e *models.Entry) money.Currency {
	account, traveller := e.Account, models.MemberID(0)
	if named := models.Matching(t.house.AccountsFor(t.member), draft.Account); len(named) == 1 {
		account = named[0].ID
	} else if draft.Account != "" {
		return ""
	}
	if e.RefundOf != 0 || e.Debt != 0 {
		return ""
	}
	if cmp.Or(draft.Kind, e.Kind) == models.Expense || draft.Kind == models.Refund {
		traveller = t.member.ID
	}
	return t.house.BareCurrency(traveller, account, cmp.Or(draft.Date, t.view.Today))
}

// typedTags names an entry's tags, except any that a trip gave it.
func (t *turn) typedTags(e *models.Entry) (names []string) {
	for _, id := range e.Tags {
		if !slices.ContainsFunc(t.house.Trips, func(trip models.Trip) bool {
			return trip.TagID == id && trip.MemberID == e.Member && models.Days{From: trip.Starts, To: trip.Ends}.Holds(e.Day)
		}) {
			names = append(names, t.house.Tag(id).Name)
		}
	}
	return names
}
