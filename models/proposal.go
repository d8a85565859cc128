package models

import (
	"fmt"
	"time"

	"github.com/google/uuid"
)

// State is where a proposal stands. It leaves Open once, and never returns.
type State string

// The states.
const (
	Open       State = "open"
	Saved      State = "saved"
	Cancelled  State = "cancelled"
	Conflicted State = "conflicted"
	Lapsed     State = "lapsed"
)

// Origin says how a proposal came about.
type Origin string

// The origins.
const (
	FromPhrase   Origin = "phrase"
	FromCommand  Origin = "command"
	FromModel    Origin = "model"
	FromPhoto    Origin = "photo"
	FromVoice    Origin = "voice"
	FromImport   Origin = "import"
	FromSchedule Origin = "schedule"
	FromPlatform Origin = "platform"
	FromOperator Origin = "operator"
	FromRestore  Origin = "restore"
	FromFeed     Origin = "feed"
	FromAlert    Origin = "alert"
	FromMCP      Origin = "mcp"
)

// Proposal is a change that somebody asked for, and what became of it.
type Proposal struct {
	Household HouseholdID
	ID        ProposalID
	// Cause names the event behind it. No two proposals share one.
	Cause    string
	State    State
	Revision int
	Origin   Origin
	// Chat is where its card is, and Card the message that shows it.
	Chat   ChatID
	Direct bool
	Card   MessageID
	// AskerID is zero for someone who is not yet a member.
	AskerID MemberID
	Asker   Identity
	Private bool

	Action string
	Args   []byte
	// Shown is the plan's changes, packed, as the card showed them.
	Shown []byte
	PlanContext

	CreatedAt time.Time
	// ShownAt is when this revision's card was delivered, or zero until it is.
	ShownAt     time.Time
	ClosedAt    time.Time
	ClosedBy    MemberID
	FirstNumber Number
}

// PlanContext is what a plan was built with, besides its arguments, and the plan itself.
type PlanContext struct {
	Today Day `json:"today"`
	// Seed gives new entries the same IDs each time that the plan is built.
	Seed      uuid.UUID `json:"seed"`
	Quotes    []Quote   `json:"quotes,omitempty"`
	Thread    string    `json:"thread,omitempty"`
	Rationale string    `json:"rationale,omitempty"`
	// Remarks stay on the card through every revision, such as what was heard in a voice note.
	Remarks []Message `json:"remarks,omitempty"`
	// Changed records that the first complete card was not the one confirmed.
	Changed bool `json:"changed,omitempty"`
	Plan    Plan `json:"plan"`
}

// Quote is the rate frozen for entries of one date.
type Quote struct {
	For  Day  `json:"for"`
	Rate Rate `json:"rate"`
}

// Unpack fills in a stored proposal's changes, with the numbers that its entries were saved under.
// Confirm has no need of it, and a large plan is slow to decode.
func (p *Proposal) Unpack() error {
	changes, err := UnpackChanges(p.Shown)
	if err != nil {
		return fmt.Errorf("unpack proposal %d: %w", p.ID, err)
	}
	p.Plan.Changes = changes
	if p.State == Saved {
		p.Plan.Number(p.FirstNumber)
	}
	return nil
}
