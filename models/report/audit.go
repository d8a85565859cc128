package report

import (
	"time"

	"tuppence/models"
	"tuppence/models/store"
)

// EachAudit streams the audit log, oldest first. A private entry's rationale is masked like the entry,
// even if that was made private later.
func (r Reader) EachAudit(visit func(models.AuditEvent) error) error {
	return r.conn.Each(`SELECT a.at, a.outcome, a.action, a.origin, a.member_id, a.rationale, a.reason, a.proposal_id,
			a.private OR coalesce(p.private, false) OR a.proposal_id IN (SELECT was.proposal_id FROM past_entries was
				JOIN entries e ON e.household_id = was.household_id AND e.number = was.number WHERE was.household_id = ? AND e.private),
			a.changed, coalesce(n.repeats, 0)
		FROM audit a LEFT JOIN audit_repeats n ON n.household_id = a.household_id AND n.audit_id = a.id
		LEFT JOIN proposals p ON p.household_id = a.household_id AND p.id = a.proposal_id
		WHERE a.household_id = ? ORDER BY a.id`, store.Args{r.id, r.id}, func(rows store.Row) error {
		event := models.AuditEvent{Household: r.id}
		var at int64
		if err := rows.Scan(&at, &event.Outcome, &event.Action, &event.Origin, &event.Member, &event.Rationale, &event.Reason,
			&event.Proposal, &event.Private, &event.Changed, &event.Repeats); err != nil {
			return err
		}
		event.At = instant(at)
		if r.masks(event.Member, event.Private) {
			event.Rationale = ""
		}
		return visit(event)
	})
}

// OpenedAt is when the household's books were opened.
func (r Reader) OpenedAt() (time.Time, error) {
	var at int64
	_, err := r.conn.One(`SELECT at FROM audit WHERE household_id = ? ORDER BY id LIMIT 1`, store.Args{r.id}, &at)
	return time.UnixMilli(at), err
}
