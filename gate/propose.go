package gate

import (
	"bytes"
	"context"
	"encoding/json"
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
	card, err := g.draft(ctx, house, p, a)
	if err == nil {
		card.Args, err = json.Marshal(a)
	}
	return card, err
}

// draft is Draft without the arguments, which only planning again needs.
func (g *Gate) draft(ctx context.Context, house *models.Household, p models.Proposal, a action.Action) (Card, error) {
	if house == nil {
		house = models.NoHousehold()
	}
	p.Household, p.State, p.Revision, p.Seed = house.ID, models.Open, 1, uuid.New()
	p.Rationale = models.Shorten(models.OneLine(p.Rationale), maxRationaleChars)
	return buildCard(g.db.Read(ctx), house, p, g.equip(a, house), g.rateSource(ctx, house))
}

// Redraft plans the next revision of an open proposal, with another action, and stores nothing.
func (g *Gate) Redraft(ctx context.Context, house *models.Household, p *models.Proposal, a action.Action) (Card, error) {
	next := *p
	next.Revision++
	card, err := buildCard(g.db.Read(ctx), house, next, g.equip(a, house), g.rateSource(ctx, house))
	if err != nil {
		return card, err
	}
	if len(p.Plan.Held) == 0 && (p.Plan.Ask == nil || p.Plan.Ask.Optional) && !bytes.Equal(card.Shown, p.Shown) {
		card.Changed = true
	}
	card.Args, err = json.Marshal(a)
	return card, err
}

// buildCard plans an action as its asker. With no source of rates it uses only those frozen in the proposal.
func buildCard(c store.Conn, house *models.Household, p models.Proposal, a action.Action, rates plan.RateSource) (Card, error) {
	p.Quotes = slices.Clip(p.Quotes)
	reader := report.New(c, house, report.Audience{Member: house.Member(p.AskerID), Direct: p.Direct})
	after, err := plan.Build(a.Plan, reader, &p, rates)
	if err != nil {
		return Card{}, err
	}
	if p.Plan.Approver == models.Adult && p.Direct && p.Plan.Ready() {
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

// Propose stores a draft and gives it its ID. It reports false, and stores
// nothing, if that cause has already made a proposal.
func (g *Gate) Propose(tx *store.Tx, card Card) (bool, error) {
	p := card.Proposal
	frame, err := json.Marshal(&p.PlanContext)
	if err != nil {
		return false, err
	}
	if err := tx.Lock(p.Household); err != nil {
		return false, err
	}
	p.CreatedAt = g.options.Now()
	count, worth := unsaved(&p.Plan)
	added, err := tx.One(`INSERT INTO proposals (household_id, id, cause, state, revision, origin, chat_id, direct, asker_id, asker,
			approver, private, ready, new_entries, unsaved, created_at, action, shown_at, card, settled_at, settled_by, first_number)
		VALUES (?, (SELECT coalesce(max(id), 0) + 1 FROM proposals WHERE household_id = ?),
			?, 'open', 1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, '', 0, 0, 0) ON CONFLICT DO NOTHING RETURNING id`,
		store.Args{p.Household, p.Household, p.Cause, p.Origin, p.Chat, p.Direct, p.AskerID, p.Asker,
			p.Plan.Approver, p.Private, p.Plan.Ready(), count, worth, p.CreatedAt.UnixMilli(), p.Action}, &p.ID)
	if err != nil || !added {
		return false, err
	}
	err = tx.Do(`INSERT INTO plans (household_id, proposal_id, frame, args, changes) VALUES (?, ?, ?, ?, ?)`,
		p.Household, p.ID, string(frame), string(p.Args), string(p.Shown))
	return true, err
}

// Revise stores a redraft, which kills the buttons of every earlier revision.
// It reports false if the proposal was settled or revised in the meantime.
func (g *Gate) Revise(tx *store.Tx, card Card) (bool, error) {
	p := card.Proposal
	if err := tx.Lock(p.Household); err != nil {
		return false, err
	}
	count, worth := unsaved(&p.Plan)
	changed, err := tx.Exec(`UPDATE proposals SET revision = ?, shown_at = 0, chat_id = ?, direct = ?, approver = ?, private = ?, ready = ?,
			new_entries = ?, unsaved = ?, action = ? WHERE household_id = ? AND id = ? AND state = 'open' AND revision = ?`,
		p.Revision, p.Chat, p.Direct, p.Plan.Approver, p.Private, p.Plan.Ready(), count, worth, p.Action, p.Household, p.ID, p.Revision-1)
	if err != nil || changed == 0 {
		return false, err
	}
	return true, storePlan(tx, p)
}

func storePlan(tx *store.Tx, p *models.Proposal) error {
	frame, err := json.Marshal(&p.PlanContext)
	if err == nil {
		err = tx.Do(`UPDATE plans SET frame = ?, args = ?, changes = ? WHERE household_id = ? AND proposal_id = ?`,
			string(frame), string(p.Args), string(p.Shown), p.Household, p.ID)
	}
	return err
}

// unsaved is what a plan's new entries add to the last line of every report.
func unsaved(plan *models.Plan) (count, worthMinor int64) {
	for _, change := range plan.Entries {
		if change.Before == nil {
			count++
			worthMinor += change.After.Worth.Abs().Minor
		}
	}
	return count, worthMinor
}

// Attach keeps a picture with a proposal, and so with the entries that it saves.
func (g *Gate) Attach(tx *store.Tx, p *models.Proposal, picture []byte) error {
	return tx.Do(`INSERT INTO pictures (household_id, proposal_id, data) VALUES (?, ?, ?) ON CONFLICT DO NOTHING`, p.Household, p.ID, picture)
}

// Show makes a card of a stored proposal, without planning it again.
func Show(house *models.Household, p *models.Proposal) (Card, error) {
	if err := p.Unpack(); err != nil {
		return Card{}, err
	}
	return Card{p, house.With(&p.Plan.Changes)}, nil
}
