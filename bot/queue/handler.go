package queue

import (
	"context"
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/queue/inbox"
	"tuppence/bot/queue/outbox"
	"tuppence/models"
	"tuppence/models/store"
)

// Handler is the bot, as the queue sees it.
type Handler interface {
	// Redact removes from an event what must never be stored. It is called before anything else sees the event.
	Redact(event chat.Event) chat.Event
	// Accepts reports whether an event is more than chatter, which is never stored. It makes no network call.
	Accepts(ctx context.Context, event chat.Event) (bool, error)
	// Prepare does an event's reading and its network calls, and leaves all that it
	// changes to the step. It may run more than once for an event. A nil step is silence.
	Prepare(ctx context.Context, event chat.Event) (Step, error)
	// FailureReply words the answer to an event that is not being handled.
	FailureReply(ctx context.Context, event chat.Event, why inbox.Trouble) []OutboxMessage
	// Delivered records the message that shows a card.
	Delivered(tx *store.Tx, card OutboxMessage, message models.MessageID, at time.Time) error
	// Undelivered is told of a card that its platform would not take.
	Undelivered(tx *store.Tx, card OutboxMessage) error
}

// Step makes an event's changes, inside the transaction that marks it done.
type Step func(tx *store.Tx) (Result, error)

// Result is what a step has to say.
type Result struct {
	Messages []OutboxMessage
	// AfterCommit, if set, makes something slow that can be done without, such as
	// a chart. It delays no event, and is not run again after a kill.
	AfterCommit func(ctx context.Context) ([]OutboxMessage, error)
}

// OutboxMessage is a reply that waits to be sent.
type OutboxMessage = outbox.Message
