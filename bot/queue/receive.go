package queue

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"tuppence/bot/chat"
	"tuppence/models/store"
)

// settleWithin is how long Receive hopes that an event's own commit will store it.
const settleWithin = 15 * time.Millisecond

// Receive returns nil once each event is stored, done, or found to be chatter.
// After an error, some may still be handled; sending them again is harmless.
func (q *Queue) Receive(ctx context.Context, events ...chat.Event) error {
	q.receiving.Add(1)
	defer q.receiving.Add(-1)

	arrivals := make([]*arrival, 0, len(events))
	for _, event := range events {
		if event.Key == "" {
			return errors.New("receive an event: it has no key")
		}
		wanted, err := q.wants(ctx, event)
		if err != nil {
			return fmt.Errorf("receive an event: %w", err)
		}
		if !wanted {
			continue
		}
		a, err := q.offer(ctx, event)
		if err != nil {
			return err
		}
		arrivals = append(arrivals, a)
	}
	if arrivals = unsettled(arrivals); len(arrivals) == 0 {
		return nil
	}
	if err := q.db.Write(ctx, func(tx *store.Tx) error { return q.keepAll(tx, arrivals) }); err != nil {
		return fmt.Errorf("store events: %w", err)
	}
	for _, a := range arrivals {
		if a.done == nil {
			// This process may have taken the lead, and looked, just before the commit.
			_, _ = q.offer(ctx, a.event)
		}
	}
	return nil
}

// wants takes an event that the handler cannot judge, since refusing it would
// hold up all that the platform has behind it. Only an outage is an error.
func (q *Queue) wants(ctx context.Context, event chat.Event) (bool, error) {
	wanted, err := guarded(func() (bool, error) { return q.handler.Wants(ctx, event) })
	if err == nil || outage(err) || ctx.Err() != nil {
		return wanted, err
	}
	if _, unreadable := isDone(q.db.Read(ctx), event.Key); unreadable != nil {
		return false, unreadable
	}
	q.options.Log.Warn("cannot tell whether an event is chatter", "event", event.Key, "error", err)
	return true, nil
}

// offer starts an event if this process leads its platform.
func (q *Queue) offer(ctx context.Context, event chat.Event) (*arrival, error) {
	t := q.leading(platformOf(event.Chat))
	if t == nil {
		return &arrival{event: event}, nil
	}
	select {
	case <-t.resumed:
		return t.admit(event, false)
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// unsettled waits a moment, and returns the events that are still not done.
func unsettled(arrivals []*arrival) []*arrival {
	timer := time.NewTimer(settleWithin)
	defer timer.Stop()
	left, late := arrivals[:0], false
	for _, a := range arrivals {
		if a.done != nil && !late {
			select {
			case <-a.done:
			case <-timer.C:
				late = true
			}
		}
		select {
		case <-a.done:
		default:
			left = append(left, a)
		}
	}
	return left
}

func (q *Queue) keepAll(tx *store.Tx, arrivals []*arrival) error {
	for _, a := range arrivals {
		_, waiting, err := q.keep(tx, a.event, 0)
		if err == nil && waiting && (a.done == nil || a.term.open.Err() != nil) {
			err = tx.Notify(string(platformOf(a.event.Chat)))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *term) loadEvents() error {
	rows, err := waitingEvents(t.q.db.Read(t.open), t.platform)
	if err != nil {
		return err
	}
	for _, row := range rows {
		t.mu.Lock()
		inHand := t.events[row.key] != nil
		t.mu.Unlock()
		if inHand {
			continue
		}
		var event chat.Event
		if json.Unmarshal(row.encoded, &event) != nil {
			t.log.Error("dropped a stored event that cannot be read", "event", row.key)
			if err := t.settle(&arrival{event: chat.Event{Key: row.key}}, saying(nil)); err != nil {
				return err
			}
		} else if _, err := t.admit(event, true); errors.Is(err, errOverloaded) {
			break // The rest are taken up by a later look.
		}
	}
	return nil
}
