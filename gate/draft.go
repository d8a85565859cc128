package gate

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"tuppence/gate/action"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/report"
	"tuppence/models/store"
)

// maxRationaleChars keeps a model's reason to one short line.
const maxRationaleChars = 140

// Card is a proposal with its plan unpacked, and the household as that plan
// would leave it, so that a new category already has a name.
type Card struct {
	*models.Proposal
	House *models.Household
}

// Draft plans an action, and stores nothing. The caller fills in the proposal's
// Cause, Origin, Chat, Direct, AskerID, Asker and Today, and any Thread,
// Rationale and Remarks. House is nil for a household that is being founded.
// An action that cannot be done gives a *models.Refusal.
func (g *Gate) Draft(ctx context.Context, house *models.Household, p models.Proposal, a action.Action) (Card, error) {
	if house == nil {
		house = models.NoHousehold()
	}
	card, err := buildCard(g.db.Read(ctx), house, firstRevision(house, p), g.withVocabulary(a, house), g.rateSource(ctx, house))
	if err != nil {
		return card, err
	}
	return card, card.keepArgs(a)
}

// firstRevision fills in the fields of a new proposal that are the gate's to set.
func firstRevision(house *models.Household, p models.Proposal) models.Proposal {
	p.Household, p.State, p.Revision, p.Seed = house.ID, models.Open, 1, uuid.New()
	p.Rationale = models.Shorten(models.OneLine(p.Rationale), maxRationaleChars)
	return p
}

// keepArgs encodes an action after it was planned, when it also holds what planning guessed.
func (c Card) keepArgs(a action.Action) (err error) {
	if c.Args, err = json.Marshal(a); err != nil {
		return fmt.Errorf("encode the arguments of %s: %w", c.Action, err)
	}
	return nil
}

// Redraft plans the next revision of an open proposal, with another action, and stores nothing.
func (g *Gate) Redraft(ctx context.Context, house *models.Household, p *models.Proposal, a action.Action) (Card, error) {
	next := *p
	next.Revision++
	card, err := buildCard(g.db.Read(ctx), house, next, g.withVocabulary(a, house), g.rateSource(ctx, house))
	if err != nil {
		return card, err
	}
	wasComplete := len(p.Plan.Held) == 0 && (p.Plan.Ask == nil || p.Plan.Ask.Optional)
	if wasComplete && !bytes.Equal(card.Shown, p.Shown) {
		card.Changed = true
	}
	return card, card.keepArgs(a)
}

// buildCard plans an action as its asker. With no source of rates it uses only those frozen in the proposal.
func buildCard(c store.Conn, house *models.Household, p models.Proposal, a action.Action, rates plan.RateSource) (Card, error) {
	p.Quotes = slices.Clip(p.Quotes)
	reader := report.New(c, house, report.Audience{Member: house.Member(p.AskerID), Direct: p.Direct})
	after, err := plan.Build(a.Plan, reader, &p, rates)
	if err != nil {
		return Card{}, err
	}
	if p.Plan.Approver == models.Adult && p.Direct && (p.Plan.Ready() || plan.AsksAdult(&p.Plan)) {
		// A child's card goes where the adults are.
		home := house.Home()
		if home.Direct {
			return Card{}, models.Refuse("needs_group")
		}
		p.Chat, p.Direct, p.Thread = home.ChatID, false, ""
	}
	p.Private = slices.ContainsFunc(p.Plan.Entries, func(c models.Change[models.Entry]) bool {
		return c.After.Private || c.Before != nil && c.Before.Private
	})
	p.Action = action.Name(a)
	p.Shown, err = p.Plan.Pack()
	return Card{&p, after}, err
}

// Show makes a card of a stored proposal, without planning it again.
func Show(house *models.Household, p *models.Proposal) (Card, error) {
	if err := p.Unpack(); err != nil {
		return Card{}, err
	}
	return Card{p, house.With(&p.Plan.Changes)}, nil
}
