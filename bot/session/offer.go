package session

import (
	"errors"
	"fmt"

	"tuppence/bot/chat"
	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/models"
)

// Offer is an action to put on a card, and whatever else that card carries.
type Offer struct {
	Action action.Action
	// Picture is kept with the proposal, and so with the entries that it saves.
	Picture []byte
	// Opening stands above the card, and Buttons below its own, until it is redrawn.
	Opening []chat.Line
	Buttons []view.Control
}

// Remark adds a line that the session's card shows in every revision.
func (s *Session) Remark(remark models.Message) {
	s.Request.Remarks = append(s.Request.Remarks, remark)
}

// Offer is the one way to put a card in a chat. It plans the action now, and
// returns the step that stores the proposal and queues its card. An action that
// cannot be done gives a *models.Refusal. A cause that already has a proposal gets no second one.
func (s *Session) Offer(offer Offer) (Step, error) {
	card, err := s.Plan(offer.Action)
	if err != nil {
		return nil, err
	}
	trigger := s.trigger
	trigger.Picture = offer.Picture
	return func(out *Responder) error {
		added, err := s.Gate.Propose(out.Tx, card, trigger)
		if err != nil {
			return fmt.Errorf("propose %s: %w", card.Action, err)
		}
		if !added {
			return nil
		}
		page := s.View.Card(card, offer.Opening...)
		page.AddControls(1, offer.Buttons...)
		return out.Card(card, page)
	}, nil
}

// Plan works out what an action would do, fetching any rate that it needs. It stores and sends nothing.
func (s *Session) Plan(a action.Action) (gate.Card, error) {
	s.Request.Action = action.Name(a)
	card, err := s.Gate.Draft(s.Ctx, s.House, s.Request, a)
	if err != nil {
		return card, fmt.Errorf("plan %s: %w", s.Request.Action, err)
	}
	return card, nil
}

// errOvertaken makes the inbox handle the event again, which then reads what the other tap did.
var errOvertaken = errors.New("the proposal changed while it was being revised")

// Revise gives an open proposal another action. With inPlace, its card is
// redrawn where it is. Otherwise a new card is sent, and the old one says so.
func (s *Session) Revise(p *models.Proposal, a action.Action, inPlace bool) (Step, error) {
	s.Request.Action = action.Name(a)
	card, err := s.Gate.Redraft(s.Ctx, s.House, p, a)
	if err != nil {
		// The card's own Confirm may be what has just changed the books under it.
		if now, _ := s.Reader().Proposal(p.ID); now != nil && now.State != models.Open {
			return nil, errOvertaken
		}
		return nil, fmt.Errorf("plan %s again: %w", s.Request.Action, err)
	}
	return func(out *Responder) error {
		revised, err := s.Gate.Revise(out.Tx, card, s.trigger)
		if err != nil {
			return fmt.Errorf("revise proposal %d: %w", p.ID, err)
		}
		if !revised {
			return errOvertaken
		}
		if p.Chat == s.Chat && p.Card != "" {
			out.Replace = p.Card
			if !inPlace {
				if err := out.Page(view.Say(s.View.Say("card.replaced").Italic())); err != nil {
					return err
				}
			}
		}
		return out.Card(card, s.View.Card(card))
	}, nil
}
