package gate

import (
	"encoding/json"
	"fmt"

	"tuppence/models"
	"tuppence/models/store"
)

// Trigger is the message that asked for a proposal. A schedule, an import or a tap has none, and passes the zero Trigger.
type Trigger struct {
	// Chat and Message let a later edit of the message, or a reply to it, find the proposal.
	Chat    models.ChatID
	Message models.MessageID
	// Digest stands for the message's text, so that an edit that changes nothing is recognised.
	Digest int64
	// Picture is kept with the proposal, and so with the entries that it saves.
	Picture []byte
}

// Propose stores a draft with all that belongs to it, and gives it its ID. The caller then sends its card in
// the same transaction. Propose reports false, and stores nothing, if the draft's cause has already made a proposal.
func (g *Gate) Propose(tx *store.Tx, card Card, trigger Trigger) (bool, error) {
	if added, err := g.insert(tx, card.Proposal); !added || err != nil {
		return false, err
	}
	return true, g.recordTrigger(tx, card.Proposal, trigger)
}

func (g *Gate) insert(tx *store.Tx, p *models.Proposal) (bool, error) {
	frame, err := json.Marshal(&p.PlanContext)
	if err != nil {
		return false, fmt.Errorf("encode the plan of %s: %w", p.Action, err)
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
	if err != nil {
		return false, fmt.Errorf("store a proposal: %w", err)
	}
	if !added {
		return false, nil
	}
	err = tx.Do(`INSERT INTO plans (household_id, proposal_id, frame, args, changes) VALUES (?, ?, ?, ?, ?)`,
		p.Household, p.ID, string(frame), string(p.Args), string(p.Shown))
	if err != nil {
		return false, fmt.Errorf("store the plan of proposal %d: %w", p.ID, err)
	}
	return true, nil
}

// recordTrigger ties a revision to its message and picture, and audits it if it is held for want of a rate.
func (g *Gate) recordTrigger(tx *store.Tx, p *models.Proposal, trigger Trigger) error {
	if trigger.Picture != nil {
		err := tx.Do(`INSERT INTO pictures (household_id, proposal_id, data) VALUES (?, ?, ?) ON CONFLICT DO NOTHING`, p.Household, p.ID, trigger.Picture)
		if err != nil {
			return fmt.Errorf("store the picture of proposal %d: %w", p.ID, err)
		}
	}
	if err := g.LinkMessage(tx, p.Household, trigger.Chat, trigger.Message, p.ID, trigger.Digest); err != nil {
		return fmt.Errorf("link a message to proposal %d: %w", p.ID, err)
	}
	if len(p.Plan.Held) == 0 {
		return nil
	}
	return g.Audit(tx, about(p, models.Refused, p.AskerID, "no_rate"))
}

// Revise stores a redraft, which kills the buttons of every earlier revision.
// It reports false if the proposal was closed or revised in the meantime.
func (g *Gate) Revise(tx *store.Tx, card Card, trigger Trigger) (bool, error) {
	p := card.Proposal
	if err := tx.Lock(p.Household); err != nil {
		return false, err
	}
	count, worth := unsaved(&p.Plan)
	changed, err := tx.Exec(`UPDATE proposals SET revision = ?, shown_at = 0, chat_id = ?, direct = ?, approver = ?, private = ?, ready = ?,
			new_entries = ?, unsaved = ?, action = ? WHERE household_id = ? AND id = ? AND state = 'open' AND revision = ?`,
		p.Revision, p.Chat, p.Direct, p.Plan.Approver, p.Private, p.Plan.Ready(), count, worth, p.Action, p.Household, p.ID, p.Revision-1)
	if err != nil {
		return false, fmt.Errorf("revise proposal %d: %w", p.ID, err)
	}
	if changed == 0 {
		return false, nil
	}
	if err := storePlan(tx, p); err != nil {
		return false, err
	}
	return true, g.recordTrigger(tx, p, trigger)
}

func storePlan(tx *store.Tx, p *models.Proposal) error {
	frame, err := json.Marshal(&p.PlanContext)
	if err != nil {
		return fmt.Errorf("encode the plan of proposal %d: %w", p.ID, err)
	}
	err = tx.Do(`UPDATE plans SET frame = ?, args = ?, changes = ? WHERE household_id = ? AND proposal_id = ?`,
		string(frame), string(p.Args), string(p.Shown), p.Household, p.ID)
	if err != nil {
		return fmt.Errorf("store the plan of proposal %d: %w", p.ID, err)
	}
	return nil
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
