package queue

import (
	"context"
	"fmt"
	"slices"
	"time"

	"tuppence/models"
	"tuppence/models/store"
)

const (
	// recordAfter gathers sent letters into one write. A kill within it has them sent again.
	recordAfter = 50 * time.Millisecond
	// catchUpFor bounds the wait for a message that is on its way.
	catchUpFor = 2 * time.Second
)

// CatchUp makes sure that every card and button that people in a chat can have
// seen is on record. It must not be called inside a transaction.
func (q *Queue) CatchUp(ctx context.Context, in models.ChatID) error {
	t := q.leading(platformOf(in))
	if t == nil {
		return nil
	}
	var showing chan struct{}
	t.mu.Lock()
	if r := t.routes[in]; r != nil {
		showing = r.showing
	}
	t.mu.Unlock()
	if showing != nil {
		select {
		case <-showing:
		case <-time.After(catchUpFor):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	t.mu.Lock()
	behind := slices.ContainsFunc(t.sent, func(p *parcel) bool { return p.Chat == in && p.Proposal != 0 })
	t.mu.Unlock()
	if !behind {
		return nil
	}
	return t.recordSent(ctx)
}

// Hurry has the letters sent so far recorded now, for a caller that is waiting for Idle.
func (q *Queue) Hurry() {
	for _, t := range q.terms.Range {
		signal(t.(*term).hurried)
	}
}

// finish has a sent or dropped letter deleted soon. The caller holds mu.
func (t *term) finish(p *parcel) {
	if p.id == 0 {
		return
	}
	if t.sent = append(t.sent, p); !t.recorderDue {
		t.recorderDue = true
		t.start(t.runRecorder)
	}
}

func (t *term) runRecorder() {
	for failures, due := 0, true; due; {
		if failures == 0 {
			t.gather()
		} else if !t.sleep(backoff(failures, longestOutagePause)) {
			return
		}
		if t.ctx.Err() != nil {
			return
		}
		if err := t.recordSent(t.ctx); err != nil {
			failures++
			t.log.Warn("cannot record sent letters yet", "error", err)
		} else {
			failures = 0
		}
		t.mu.Lock()
		due = len(t.sent) > 0
		t.recorderDue = due
		t.mu.Unlock()
	}
}

// gather waits for more sent letters, unless someone is waiting for the write.
func (t *term) gather() {
	timer := time.NewTimer(recordAfter)
	defer timer.Stop()
	select {
	case <-timer.C:
	case <-t.hurried:
	case <-t.open.Done():
	}
}

// recordSent deletes the finished letters and tells the handler where its cards are.
func (t *term) recordSent(ctx context.Context) error {
	if !t.recording.take(ctx) {
		return ctx.Err()
	}
	defer t.recording.give()
	t.mu.Lock()
	batch := t.sent
	t.mu.Unlock()
	if len(batch) == 0 {
		return nil
	}
	err := t.q.db.Write(ctx, func(tx *store.Tx) error {
		for _, p := range batch {
			if err := t.record(tx, p); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("record sent letters: %w", err)
	}
	now := time.Now()
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, p := range batch {
		t.letters[p.id] = now
	}
	t.sent = append([]*parcel(nil), t.sent[len(batch):]...)
	return nil
}

func (t *term) record(tx *store.Tx, p *parcel) error {
	// A letter that is gone was an erased household's. One that the handler keeps failing on must not hold up the rest.
	found, err := deleteLetter(tx, p.id)
	if !found || p.Proposal == 0 || p.message == "" || p.unrecorded >= maxFailures {
		return err
	}
	_, err = guarded(func() (struct{}, error) {
		return struct{}{}, t.q.handler.Delivered(tx, p.OutboxMessage, p.message, p.delivered)
	})
	if err != nil && !store.Outage(err) {
		p.unrecorded++
	}
	return err
}
