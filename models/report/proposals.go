package report

import (
	"encoding/json"
	"fmt"
	"time"

	"tuppence/models"
	"tuppence/models/store"
)

type proposalRow struct {
	models.Proposal
	frame                   []byte
	created, shown, settled int64
}

// readProposals reads a household's proposals, unmasked and still packed. The condition is on p.
func readProposals(c store.Conn, house models.HouseholdID, where string, args ...any) ([]*models.Proposal, error) {
	rows, err := store.All(c, `SELECT p.id, p.cause, p.state, p.revision, p.origin, p.chat_id, p.direct, p.card, p.asker_id, p.asker,
			p.private, p.action, p.created_at, p.shown_at, p.settled_at, p.settled_by, p.first_number, l.frame, l.args, l.changes
		FROM proposals p JOIN plans l ON l.household_id = p.household_id AND l.proposal_id = p.id
		WHERE p.household_id = ? AND `+where, append(store.Args{house}, args...), func(p *proposalRow) store.Args {
		return store.Args{&p.ID, &p.Cause, &p.State, &p.Revision, &p.Origin, &p.Chat, &p.Direct, &p.Card, &p.AskerID, &p.Asker,
			&p.Private, &p.Action, &p.created, &p.shown, &p.settled, &p.ClosedBy, &p.FirstNumber, &p.frame, &p.Args, &p.Shown}
	})
	if err != nil {
		return nil, fmt.Errorf("read proposals: %w", err)
	}
	proposals := make([]*models.Proposal, len(rows))
	for i := range rows {
		p := &rows[i].Proposal
		p.Household, p.CreatedAt, p.ShownAt, p.ClosedAt = house, instant(rows[i].created), instant(rows[i].shown), instant(rows[i].settled)
		if err := json.Unmarshal(rows[i].frame, &p.PlanContext); err != nil {
			return nil, fmt.Errorf("proposal %d: %w", p.ID, err)
		}
		proposals[i] = p
	}
	return proposals, nil
}

func instant(milliseconds int64) time.Time {
	if milliseconds == 0 {
		return time.Time{}
	}
	return time.UnixMilli(milliseconds)
}

// proposals reads, unpacked, those that the audience may see.
func (r Reader) proposals(where string, args ...any) ([]*models.Proposal, error) {
	all, err := readProposals(r.conn, r.id, where, args...)
	if err != nil {
		return nil, err
	}
	var visible []*models.Proposal
	for _, p := range all {
		if !r.audience.sees(p.AskerID) || r.masks(p.AskerID, p.Private) {
			continue
		}
		if err := p.Unpack(); err != nil {
			return nil, err
		}
		if err := r.fillInEdited(p); err != nil {
			return nil, err
		}
		visible = append(visible, p)
	}
	return visible, nil
}

// fillInEdited reads the entries that an unsaved, closed proposal would have edited. It keeps only their numbers.
func (r Reader) fillInEdited(p *models.Proposal) error {
	if p.State == models.Open || p.State == models.Saved {
		return nil
	}
	for i, change := range p.Plan.Entries {
		current, err := r.Entry(change.After.Number)
		if err != nil {
			return fmt.Errorf("read an entry of proposal %d: %w", p.ID, err)
		}
		p.Plan.Entries[i] = models.Change[models.Entry]{Before: current, After: current}
	}
	return nil
}

func first(proposals []*models.Proposal, err error) (*models.Proposal, error) {
	if err != nil || len(proposals) == 0 {
		return nil, err
	}
	return proposals[0], nil
}

// Proposal gives one proposal, or nil if the audience may not see it.
func (r Reader) Proposal(id models.ProposalID) (*models.Proposal, error) {
	return first(r.proposals(`p.id = ?`, id))
}

// ProposalForMessage gives the proposal that a message asked for or shows, or nil, and the digest of that message's text.
func (r Reader) ProposalForMessage(chat models.ChatID, message models.MessageID) (p *models.Proposal, digest int64, err error) {
	var id models.ProposalID
	found, err := r.conn.One(`SELECT proposal_id, digest FROM messages WHERE household_id = ? AND chat_id = ? AND message_id = ?`,
		store.Args{r.id, chat, message}, &id, &digest)
	if found && err == nil {
		p, err = r.Proposal(id)
	}
	return p, digest, err
}

// recentProposals is how far back "the latest" is looked for, so that the search never walks years.
const recentProposals = 500

// Recent lists the reading member's latest proposals in a state, newest first. An empty chat means any.
// An open card counts from when it was last shown, and what was saved untapped does not count.
func (r Reader) Recent(state models.State, chat models.ChatID, since time.Time, limit int) ([]*models.Proposal, error) {
	return r.proposals(`p.id > (SELECT max(id) FROM proposals WHERE household_id = ?) - ? AND p.state = ? AND p.asker_id = ?
		AND (p.chat_id = ? OR ? = '') AND (p.created_at >= ? OR p.state = 'open' AND p.shown_at >= ?)
		AND (p.origin NOT IN ('schedule', 'platform') OR p.state = 'open') ORDER BY p.id DESC LIMIT ?`,
		r.id, recentProposals, state, r.audience.Member.ID, chat, chat, since.UnixMilli(), since.UnixMilli(), limit)
}

// Provenance is who confirmed a proposal, when, and how it came about.
type Provenance struct {
	Origin    models.Origin
	By        models.MemberID
	At        time.Time
	Rationale string
	Picture   []byte
}

// Provenance reads how one version of an entry came about. For a masked entry it gives no rationale and no picture.
func (r Reader) Provenance(e *models.Entry) (p Provenance, err error) {
	var settled int64
	var stored []byte
	_, err = r.conn.One(`SELECT p.origin, p.settled_by, p.settled_at, l.frame, i.data FROM proposals p
		JOIN plans l ON l.household_id = p.household_id AND l.proposal_id = p.id
		LEFT JOIN pictures i ON i.household_id = p.household_id AND i.proposal_id = p.id
		WHERE p.household_id = ? AND p.id = ?`, store.Args{r.id, e.Proposal}, &p.Origin, &p.By, &settled, &stored, &p.Picture)
	p.At = instant(settled)
	if err != nil || e.Masked || stored == nil {
		p.Picture = nil
		return p, err
	}
	var frame models.PlanContext
	err = json.Unmarshal(stored, &frame)
	p.Rationale = frame.Rationale
	return p, err
}
