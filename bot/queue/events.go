package queue

import (
	"context"
	"fmt"
	"slices"

	"tuppence/bot/chat"
	"tuppence/bot/queue/inbox"
	"tuppence/bot/queue/internal/work"
	"tuppence/models/store"
)

// maxAfterCommits bounds how many AfterCommit functions wait. They run one at a time, since each may need much memory.
const maxAfterCommits = 64

type afterCommit = func(context.Context) ([]OutboxMessage, error)

// eventHandler joins the inbox to the outbox: it has the bot handle an event, and posts what the bot says.
type eventHandler struct {
	*leader
	afterCommits *work.Serial[afterCommit]
}

func newEventHandler(l *leader) *eventHandler {
	h := &eventHandler{leader: l}
	h.afterCommits = work.NewSerial(l.group, h.runAfterCommit)
	return h
}

// Prepare implements inbox.Handler.
func (h *eventHandler) Prepare(ctx context.Context, event inbox.Event, warned bool) (inbox.Step, error) {
	if event.Unjudged {
		wanted, err := h.queue.handler.Accepts(ctx, event.Event)
		if err != nil {
			return nil, fmt.Errorf("check for chatter: %w", err)
		}
		if !wanted {
			return nil, nil
		}
	}
	// A reply may be to a card, and an edit revises one, so both need the card's message ID.
	if event.ReplyTo != "" || event.Kind == chat.Edit {
		h.outbox.WaitForCard(ctx, event.Chat)
	}
	step, err := h.queue.handler.Prepare(ctx, event.Event)
	if step == nil || err != nil {
		return nil, err
	}
	return func(tx *store.Tx) error {
		result, err := step(tx)
		if err != nil {
			return err
		}
		if warned {
			// The warning was the tap's answer. A second is worth trying only if it says something.
			result.Messages = slices.DeleteFunc(result.Messages, OutboxMessage.IsEmptyAnswer)
		}
		if err := h.postReplies(tx, event, result.Messages); err != nil {
			return err
		}
		if result.AfterCommit != nil {
			tx.AfterCommit(func() { h.addAfterCommit(result.AfterCommit) })
		}
		return nil
	}, nil
}

// FailureReply implements inbox.Handler.
func (h *eventHandler) FailureReply(ctx context.Context, event inbox.Event, why inbox.Trouble) inbox.Step {
	messages, err := work.Recover(func() ([]OutboxMessage, error) { return h.queue.handler.FailureReply(ctx, event.Event, why), nil })
	if err != nil {
		h.log.Error("cannot word the reply to an event that is not handled", "event", event.Key, "error", err)
	}
	return func(tx *store.Tx) error { return h.postReplies(tx, event, messages) }
}

func (h *eventHandler) postReplies(tx *store.Tx, event inbox.Event, messages []OutboxMessage) error {
	for i := range messages {
		messages[i].Sender = event.Sender()
	}
	return h.queue.Post(tx, messages...)
}

func (h *eventHandler) addAfterCommit(f afterCommit) {
	if h.afterCommits.Len() >= maxAfterCommits {
		h.log.Warn("dropped the work that follows a reply, as too much is waiting")
		return
	}
	h.afterCommits.Add(f)
}

// runAfterCommit only logs a failure, since the event is done and the work can be done without.
func (h *eventHandler) runAfterCommit(f afterCommit) error {
	ctx := h.group.Context()
	messages, err := work.Recover(func() ([]OutboxMessage, error) { return f(ctx) })
	if err == nil && len(messages) > 0 {
		err = h.queue.db.Write(ctx, func(tx *store.Tx) error { return h.queue.Post(tx, messages...) })
	}
	if err != nil {
		h.log.Warn("the work that follows a reply failed", "error", err)
	}
	return ctx.Err()
}
