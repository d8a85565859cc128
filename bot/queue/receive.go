package queue

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"slices"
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
		// Refusing an event that cannot be judged would hold up all that the platform has behind it.
		wanted, err := guarded(func() (bool, error) { return q.handler.Accepts(ctx, event) })
		if !wanted && err == nil {
			continue
		}
		a, err := q.offer(ctx, heldEvent{Event: event, Unjudged: err != nil})
		if err != nil {
			return fmt.Errorf("receive an event: %w", err)
		}
		arrivals = append(arrivals, a)
	}
	if arrivals = unstored(unsettled(arrivals)); len(arrivals) == 0 {
		runtime.Gosched() // Someone is waiting for the reply, and nobody for the acknowledgement.
		return nil
	}
	if err := q.db.Write(ctx, func(tx *store.Tx) error { return q.keepAll(tx, arrivals) }); err != nil {
		q.unwritable.Store(true)
		return fmt.Errorf("store events: %w", err)
	}
	for _, a := range arrivals {
		if a.term != nil {
			a.term.mu.Lock()
			a.stored = true
			a.term.mu.Unlock()
		} else if t := q.leading(platformOf(a.event.Chat)); t != nil {
			t.wake() // This process may have taken the lead, and looked, just before the commit.
		}
	}
	return nil
}

// Ready fails if an event could not be stored now. It only reads, unless a write has lately failed.
func (q *Queue) Ready(ctx context.Context) error {
	if !q.unwritable.Load() {
		_, err := q.db.Read(ctx).Version()
		return err
	}
	now := q.options.Now()
	err := q.db.Write(ctx, func(tx *store.Tx) error { return tx.SetMark(0, "writable", now.String(), now) })
	q.unwritable.Store(err != nil)
	return err
}

// offer starts an event if this process leads its platform.
func (q *Queue) offer(ctx context.Context, event heldEvent) (*arrival, error) {
	t := q.leading(platformOf(event.Chat))
	if t == nil {
		return &arrival{event: event}, nil
	}
	select {
	case <-t.resumed:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if event.Kind == chat.Tap {
		return t.admit(&arrival{event: event, fresh: true})
	}
	// The sender's message before this one may have come through another process.
	done, last, err := standing(q.db.Read(ctx), event)
	if err == nil && last != "" && !t.inHand(last) {
		err = t.loadEvents(ctx)
	}
	if err != nil {
		return nil, err
	}
	return t.admit(&arrival{event: event, fresh: !done && last == ""})
}

func (t *term) inHand(key string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.events[key] != nil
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

// unstored lists the events to store: these, each behind any in its lane that
// is not stored either, so that the inbox has the same order after a kill.
func unstored(arrivals []*arrival) (all []*arrival) {
	listed := map[*arrival]bool{}
	for _, a := range arrivals {
		if a.term == nil {
			all = append(all, a)
			continue
		}
		a.term.mu.Lock()
		line := a.lane.waiting[:slices.Index(a.lane.waiting, a)+1]
		for _, ahead := range line {
			if !ahead.stored && !listed[ahead] {
				all, listed[ahead] = append(all, ahead), true
			}
		}
		a.term.mu.Unlock()
	}
	return all
}

func (q *Queue) keepAll(tx *store.Tx, arrivals []*arrival) error {
	for _, a := range arrivals {
		waiting, err := q.keep(tx, a.event, 0)
		if err == nil && waiting && (a.term == nil || a.term.open.Err() != nil) {
			err = tx.Notify(string(platformOf(a.event.Chat)))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *term) loadEvents(ctx context.Context) error {
	rows, err := waitingEvents(t.q.db.Read(ctx), t.platform)
	if err != nil {
		return err
	}
	for _, row := range rows {
		if t.inHand(row.key) {
			continue
		}
		var event heldEvent
		if json.Unmarshal(row.encoded, &event) != nil {
			t.log.Error("dropped a stored event that cannot be read", "event", row.key)
			if err := t.settle(&arrival{event: heldEvent{Event: chat.Event{Key: row.key}}}, saying(nil)); err != nil {
				return err
			}
		} else if _, err := t.admit(&arrival{event: event, loaded: true, stored: true}); errors.Is(err, errOverloaded) {
			break // The rest are taken up by a later look.
		}
	}
	return nil
}
