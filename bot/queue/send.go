package queue

import (
	"context"
	"errors"
	"slices"
	"time"

	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/store"
)

const (
	sendWithin = 2 * time.Minute
	// A letter is tried for a day. An answer to a tap is soon of no use.
	tryLetterFor     = 24 * time.Hour
	tryAnswerFor     = time.Minute
	longestSendPause = time.Minute
	// A letter that has waited this long may have been dropped from the outbox meanwhile.
	recheckAfter = time.Second
)

// route is one chat's letters, in order.
type route struct {
	waiting []*parcel
	running bool
	recent  window
	// arrived interrupts a wait for room, since a new letter may have a better claim.
	arrived chan struct{}
	// showing is open while a message that the database does not know yet may be in the chat.
	showing chan struct{}
	// resumeAt ends the pause after a report that could not be sent ahead.
	resumeAt time.Time
}

// route gives a chat's route. The caller holds mu.
func (t *term) route(to models.ChatID) *route {
	if t.routes[to] == nil {
		t.routes[to] = &route{arrived: make(chan struct{}, 1)}
	}
	return t.routes[to]
}

func (t *term) runRoute(r *route) {
	if !t.sleep(time.Until(r.resumeAt)) {
		return
	}
	for p := t.next(r); p != nil; p = t.next(r) {
		if p.after != nil {
			<-p.after
		}
		if !t.deliver(r, p) {
			return // The route stays marked as running, so that no later letter overtakes.
		}
	}
}

// deliver sends, drops or re-addresses a letter, and reports false if the term ends first.
func (t *term) deliver(r *route, p *parcel) bool {
	for failures := 1; t.pace(r, p.Chat); failures++ {
		if t.withdrawn(p) {
			t.giveUp(p, errors.New("no longer in the outbox"))
			return true
		}
		err := t.sendOn(r, p)
		if err == nil {
			return true
		}
		if t.ctx.Err() != nil {
			break
		}
		if moved, ok := errors.AsType[*chat.MovedError](err); ok && moved.To != p.Chat && t.move(r, p, moved.To) {
			return true
		}
		if errors.Is(err, chat.ErrRefused) || t.q.options.Now().Sub(p.posted) > tryLetterFor {
			t.giveUp(p, err)
			return true
		}
		t.log.Warn("cannot send yet", "chat", p.Chat, "error", err)
		if !t.sleep(retryPause(err, failures)) {
			break
		}
	}
	return false
}

// startAnswer gives a channel that is closed as a tap's answer sets off. The caller holds mu.
func (t *term) startAnswer(p *parcel) chan struct{} {
	started := make(chan struct{})
	t.start(func() {
		close(started)
		t.answer(p)
	})
	return started
}

// answer sends a tap's answer, which waits for no other letter and no pacing.
func (t *term) answer(p *parcel) {
	for failures := 1; ; failures++ {
		_, err := t.send(p)
		wait := retryPause(err, failures)
		switch {
		case err == nil:
			t.mu.Lock()
			defer t.mu.Unlock()
			t.finish(p)
			return
		case errors.Is(err, chat.ErrRefused) || time.Since(p.taken)+wait > tryAnswerFor:
			t.giveUp(p, err)
			return
		case !t.sleep(wait):
			return
		}
	}
}

func retryPause(err error, failures int) time.Duration {
	if wait, ok := errors.AsType[*chat.WaitError](err); ok && wait.For > 0 {
		return min(wait.For, tryLetterFor)
	}
	return backoff(failures, longestSendPause)
}

func (t *term) send(p *parcel) (models.MessageID, error) {
	ctx, cancel := context.WithTimeout(t.ctx, sendWithin)
	defer cancel()
	return guarded(func() (models.MessageID, error) { return t.adapter.Send(ctx, p.Outgoing) })
}

// sendOn makes one attempt, in sight of CatchUp.
func (t *term) sendOn(r *route, p *parcel) error {
	if p.Proposal != 0 {
		card := make(chan struct{})
		defer close(card)
		t.mu.Lock()
		r.showing = card
		t.mu.Unlock()
	}
	message, err := t.send(p)
	now := t.q.options.Now()

	t.mu.Lock()
	defer t.mu.Unlock()
	r.showing = nil
	r.recent.landed(time.Now())
	if err == nil {
		p.message, p.delivered = message, now
		t.finish(p)
	}
	return err
}

func (t *term) withdrawn(p *parcel) bool {
	if time.Since(p.taken) < recheckAfter {
		return false
	}
	found, err := t.q.db.Read(t.ctx).One(`SELECT 1 FROM outbox WHERE id = ?`, store.Args{p.id}, new(int))
	return err == nil && !found
}

func (t *term) giveUp(p *parcel, why error) {
	t.log.Warn("dropped a letter", "chat", p.Chat, "error", why)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.finish(p)
}

// move re-addresses a chat's letters and tells the handler. It reports whether it did.
func (t *term) move(r *route, p *parcel, to models.ChatID) bool {
	from := p.Chat
	// A move that goes in a circle is retried like any other failure.
	if slices.Contains(p.movedFrom, to) {
		return false
	}
	event := chat.Event{Key: "moved:" + string(from) + ">" + string(to), Kind: chat.Moved, Chat: from, NewChat: to}
	err := t.write(func(tx *store.Tx) error {
		err := tx.Do(`UPDATE outbox SET chat_id = ? WHERE chat_id = ?`, to, from)
		if err == nil {
			_, err = t.q.keep(tx, heldEvent{Event: event}, 0)
		}
		return err
	})
	if err != nil {
		t.log.Warn("cannot record that a chat has moved", "chat", from, "error", err)
		return false
	}
	t.wake()
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, p := range append([]*parcel{p}, r.waiting...) {
		p.movedFrom = append(p.movedFrom, from)
		p.moveTo(to)
		t.enqueue(p)
	}
	r.waiting = nil
	return true
}
