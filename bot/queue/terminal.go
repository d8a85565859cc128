package queue

import (
	"context"
	"crypto/rand"
	"fmt"

	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/store"
)

// Converse handles one event now, for a platform that has no adapter and never
// repeats an event. It returns that platform's letters and queues the others.
// There is no retry, no flood limit and no encore.
func (q *Queue) Converse(ctx context.Context, event chat.Event) ([]chat.Outgoing, error) {
	decision, err := guarded(func() (Decision, error) { return q.handler.Prepare(ctx, event) })
	if err != nil {
		return nil, err
	}
	var own, others []OutboxMessage
	var shown []chat.Outgoing
	err = q.db.Write(ctx, func(tx *store.Tx) error {
		result, err := decision.run(tx)
		if err != nil {
			return err
		}
		for _, letter := range result.Messages {
			if platformOf(letter.Chat) == platformOf(event.Chat) {
				own = append(own, letter)
			} else {
				others = append(others, letter)
			}
		}
		if shown, err = q.show(tx, own); err != nil {
			return err
		}
		return q.Post(tx, others...)
	})
	if err != nil {
		return nil, err
	}
	return shown, nil
}

// Collect takes the letters that wait for a platform that has no adapter.
func (q *Queue) Collect(ctx context.Context, platform models.Platform) ([]chat.Outgoing, error) {
	rows, err := waitingLetters(q.db.Read(ctx), platform, 0)
	if len(rows) == 0 || err != nil {
		return nil, err
	}
	var shown []chat.Outgoing
	err = q.db.Write(ctx, func(tx *store.Tx) (err error) {
		var letters []OutboxMessage
		for _, row := range rows {
			found, err := deleteLetter(tx, row.id)
			if err != nil {
				return err
			}
			if letter, err := row.letter(); err != nil {
				q.options.Log.Error("dropped a stored letter that cannot be read", "letter", row.id)
			} else if found {
				letters = append(letters, letter)
			}
		}
		shown, err = q.show(tx, letters)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("collect letters: %w", err)
	}
	return shown, nil
}

// show records letters as delivered, each under a made-up ID or that of the message that it replaces.
func (q *Queue) show(tx *store.Tx, letters []OutboxMessage) ([]chat.Outgoing, error) {
	var shown []chat.Outgoing
	for _, letter := range letters {
		shown = append(shown, letter.Outgoing)
		if letter.Proposal == 0 || letter.Answers != nil {
			continue
		}
		message := letter.Replace
		if message == "" {
			message = models.MessageID(rand.Text())
		}
		if err := q.handler.Delivered(tx, letter, message, q.options.Now()); err != nil {
			return nil, err
		}
	}
	return shown, nil
}
