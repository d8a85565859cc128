// Package queue carries events in and replies out, and loses neither: an event
// is stored before it is acknowledged, and its effects, its replies and its
// done mark commit together. It never reads what an event or a reply says.
package queue

import (
	"context"
	"slices"
	"time"

	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/store"
)

// Handler is the bot, as the queue sees it.
type Handler interface {
	// Accepts reports whether an event is more than chatter, which is never stored. It makes no network call.
	Accepts(ctx context.Context, event chat.Event) (bool, error)
	// Prepare does an event's reading and its network calls, and leaves all
	// that it changes to the step. It may run more than once for an event.
	Prepare(ctx context.Context, event chat.Event) (Decision, error)
	// FailureReply words the answer to an event that will not be handled.
	FailureReply(ctx context.Context, event chat.Event, why Trouble) []OutboxMessage
	// Delivered records the message that shows a card.
	Delivered(tx *store.Tx, letter OutboxMessage, message models.MessageID, at time.Time) error
}

// Decision is what an event comes to. Its zero value is silence.
type Decision struct {
	// Report is letters that tell of no change, and so may be sent before the step has committed.
	Report []OutboxMessage
	Step   Step
}

// run is the step, with what is left of the report ahead of its own letters.
func (d Decision) run(tx *store.Tx) (result Result, err error) {
	if d.Step != nil {
		result, err = d.Step(tx)
	}
	result.Messages = slices.Concat(d.Report, result.Messages)
	return result, err
}

// Step makes an event's changes, inside the transaction that marks it done.
type Step func(tx *store.Tx) (Result, error)

// Result is what a step has to say.
type Result struct {
	Messages []OutboxMessage
	// AfterCommit, if set, makes something slow and dispensable, such as a chart,
	// after the commit. It delays no event and is not made again after a kill.
	AfterCommit func(ctx context.Context) ([]OutboxMessage, error)
}

// OutboxMessage is a reply in the outbox.
type OutboxMessage struct {
	chat.Outgoing
	// Household is whose it is, or zero for a stranger's.
	Household models.HouseholdID `json:"household,omitempty"`
	// Proposal and Revision are set on a card or a receipt, whose delivery is recorded.
	Proposal models.ProposalID `json:"proposal,omitempty"`
	Revision int               `json:"revision,omitempty"`
	// Sender is whose event it answers, if anyone's. The queue sets it.
	Sender string `json:"sender,omitempty"`
}

// Trouble is why an event is not handled.
type Trouble int

// The troubles.
const (
	// Failing means that the event kept failing and was set aside.
	Failing Trouble = iota
	// Flooding means that its sender is over the limit of events a minute.
	Flooding
)
