package gate

import (
	"cmp"
	"fmt"
	"time"

	"tuppence/models"
	"tuppence/models/store"
)

// A flood is more than floodRows of the same refusal within floodWindow. The rest are kept as a count.
const (
	floodRows   = 10
	floodWindow = 10 * time.Minute
)

func about(p *models.Proposal, outcome models.Outcome, by models.MemberID, reason models.Reason) models.AuditEvent {
	if outcome != models.Refused {
		by = cmp.Or(by, p.AskerID)
	}
	return models.AuditEvent{
		Household: p.Household, Outcome: outcome, Action: p.Action, Origin: p.Origin, Member: by, Rationale: p.Rationale,
		Reason: reason, Proposal: p.ID, Private: p.Private, Changed: p.Changed,
	}
}

// Audit appends an event to the log. The gate records taps itself; the bot adds what never became a proposal.
func (g *Gate) Audit(tx *store.Tx, e models.AuditEvent) error {
	if err := tx.Lock(e.Household); err != nil {
		return err
	}
	now := g.options.Now()
	const lastID = `(SELECT coalesce(max(id), 0) FROM audit WHERE household_id = ?)`
	if e.Outcome == models.Refused {
		alike, err := store.Column[int64](tx.Conn, `SELECT id FROM audit WHERE household_id = ? AND id > `+lastID+` - ? AND at > ?
			AND outcome = 'refused' AND member_id = ? AND reason = ? ORDER BY id DESC LIMIT ?`,
			e.Household, e.Household, 20*floodRows, now.Add(-floodWindow).UnixMilli(), e.Member, e.Reason, floodRows)
		if err != nil {
			return fmt.Errorf("count recent refusals: %w", err)
		}
		if len(alike) == floodRows {
			return tx.Do(`INSERT INTO audit_repeats (household_id, audit_id, repeats) VALUES (?, ?, 1)
				ON CONFLICT (household_id, audit_id) DO UPDATE SET repeats = audit_repeats.repeats + 1`, e.Household, alike[0])
		}
	}
	return tx.Do(`INSERT INTO audit (household_id, id, at, outcome, action, origin, member_id, rationale, reason, proposal_id, private, changed)
		VALUES (?, `+lastID+` + 1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		e.Household, e.Household, now.UnixMilli(), e.Outcome, e.Action, e.Origin, e.Member,
		models.Shorten(models.OneLine(e.Rationale), maxRationaleChars), e.Reason, e.Proposal, e.Private, e.Changed)
}
