package models

import "time"

// Outcome is the audit log's word for what happened.
type Outcome string

// The outcomes.
const (
	Accepted Outcome = "accepted"
	Rejected Outcome = "rejected"
	Expired  Outcome = "expired"
	Conflict Outcome = "conflict"
	Refused  Outcome = "refused"
	Imitated Outcome = "imitated"
)

// AuditEvent is one row of the audit log.
type AuditEvent struct {
	Household HouseholdID
	At        time.Time
	Outcome   Outcome
	Action    string
	Origin    Origin
	Member    MemberID
	Rationale string
	Reason    Reason
	Proposal  ProposalID
	Private   bool
	Changed   bool
	// Repeats counts the further times that it happened in a flood.
	Repeats int64
}
