package queue

import (
	"context"
	"crypto/rand"
	"fmt"

	"tuppence/bot/chat"
	"tuppence/bot/queue/internal/work"
	"tuppence/bot/queue/outbox"
	"tuppence/models"
	"tuppence/models/store"
)

// Converse handles one event now, for a platform that has no adapter and never
// repeats an event. It returns that platform's messages and queues the others.
// It does not retry, has no flood limit, and does not run Result.AfterCommit.
func (q *Queue) Converse(ctx context.Context, event chat.Event) (shown []chat.Outgoing, err error) {
	step, err := work.Recover(func() (Step, error) { return q.handler.Prepare(ctx, q.handler.Redact(event)) })
	if step == nil || err != nil {
		return nil, err
	}
	err = q.db.Write(ctx, func(tx *store.Tx) error {
		result, err := step(tx)
		if err != nil {
			return err
		}
		var own, others []OutboxMessage
		for _, m := range result.Messages {
			if m.Platform() == platformOf(event.Chat) {
				own = append(own, m)
			} else {
				others = append(others, m)
			}
		}
		shown, err = q.recordShown(tx, own)
		if err != nil {
			return err
		}
		return q.Post(tx, others...)
	})
	if err != nil {
		return nil, err
	}
	return shown, nil
}

// Collect takes the messages that wait for a platform that has no adapter.
func (q *Queue) Collect(ctx context.Context, platform models.Platform) (shown []chat.Outgoing, err error) {
	// Most of the time nothing waits, and then the database need not be locked.
	waiting, err := outbox.WaitingIDs(q.db.Read(ctx), platform)
	if len(waiting) == 0 || err != nil {
		return nil, err
	}
	err = q.db.Write(ctx, func(tx *store.Tx) error {
		messages, err := outbox.Take(tx, platform, q.options.Log)
		if err != nil {
			return err
		}
		shown, err = q.recordShown(tx, messages)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("collect replies: %w", err)
	}
	return shown, nil
}

// recordShown records cards as delivered, each under a made-up ID or that of the message that it replaces.
func (q *Queue) recordShown(tx *store.Tx, messages []OutboxMessage) ([]chat.Outgoing, error) {
	var shown []chat.Outgoing
	for _, m := range messages {
		shown = append(shown, m.Outgoing)
		if m.Proposal == 0 || m.Answers != nil {
			continue
		}
		id := m.Replace
		if id == "" {
			id = models.MessageID(rand.Text())
		}
		if err := q.handler.Delivered(tx, m, id, q.options.Now()); err != nil {
			return nil, fmt.Errorf("record a card's delivery: %w", err)
		}
	}
	return shown, nil
}
