package queue

import (
	"context"
	"errors"
	"slices"
	"time"

	"tuppence/models/store"
)

const (
	// maxFailures is how many attempts an event may fail, outages aside.
	maxFailures = 4
	// decideWithin is a last resort: the handler bounds its own network calls.
	decideWithin = 10 * time.Minute
)

var errLeft = errors.New("left for the next leader")

// handle sees an event through to its done mark, and reports false if the term ends first.
func (t *term) handle(l *lane, a *arrival) bool {
	for failures, attempts := 0, 1; ; attempts++ {
		err := t.attempt(l, a, failures)
		if err == nil {
			return true
		}
		if errors.Is(err, errLeft) || t.ctx.Err() != nil {
			return false
		}
		t.log.Warn("an event failed", "event", a.event.Key, "error", err)
		waited, ok := t.awaitDatabase(a)
		if !ok {
			return false
		}
		if waited || store.Outage(err) {
			t.wake() // A commit that seemed to fail may have stored letters.
		} else {
			failures++
		}
		if !t.sleep(backoff(attempts, 30*time.Second)) {
			return false
		}
	}
}

// awaitDatabase returns once the database takes a write, so that an outage costs no model calls.
func (t *term) awaitDatabase(a *arrival) (waited, ok bool) {
	for failures := 1; ; failures++ {
		err := t.write(func(tx *store.Tx) error {
			_, err := t.q.keep(tx, a.event, 0)
			return err
		})
		if !store.Outage(err) {
			return failures > 1, true
		}
		if !t.sleep(backoff(failures, longestOutagePause)) {
			return true, false
		}
	}
}

func (t *term) attempt(l *lane, a *arrival, failures int) error {
	// Settling finds a repeat anyway. Asking first saves its network calls, and its count against the sender.
	if !a.fresh {
		if done, err := isDone(t.q.db.Read(t.ctx), a.event.Key); done || err != nil {
			return err
		}
	}
	a.fresh = false
	switch {
	case failures > maxFailures:
		return t.settle(a, saying(nil)) // Even the apology failed.
	case failures == maxFailures:
		return t.setAside(a)
	case l.key.excess:
		return t.refuse(l, a)
	case !t.slow(l, a):
		return errLeft
	case t.afterKill && (a.loaded || time.Since(t.began) < waryFor):
		return t.decideWarily(a)
	}
	return t.decide(a)
}

func (t *term) decide(a *arrival) error {
	ctx, cancel := context.WithTimeout(t.ctx, decideWithin)
	defer cancel()
	decision, err := guarded(func() (Decision, error) {
		if a.event.Unjudged {
			if wanted, err := t.q.handler.Accepts(ctx, a.event.Event); err != nil || !wanted {
				return Decision{}, err
			}
		}
		return t.q.handler.Prepare(ctx, a.event.Event)
	})
	// What was decided while its calls were being cut off may be an apology for that.
	if err = errors.Join(err, t.ctx.Err()); err != nil {
		return err
	}
	if r := t.claim(a, decision.Report); r != nil {
		defer t.release(r)
		decision.Report = t.sendAhead(r, decision.Report)
	}
	return t.settle(a, decision.run)
}

func (t *term) setAside(a *arrival) error {
	t.log.Error("setting aside an event that keeps failing", "event", a.event.Key)
	return t.settle(a, saying(t.apology(a, Failing)))
}

func (t *term) apology(a *arrival, why Trouble) []OutboxMessage {
	letters, err := guarded(func() ([]OutboxMessage, error) { return t.q.handler.FailureReply(t.ctx, a.event.Event, why), nil })
	if err != nil {
		t.log.Error("cannot word an apology", "event", a.event.Key, "error", err)
	}
	return letters
}

func saying(letters []OutboxMessage) Step {
	return func(*store.Tx) (Result, error) { return Result{Messages: letters}, nil }
}

// settle commits a step, its letters and the done mark together, unless the event is done already.
func (t *term) settle(a *arrival, step Step) error {
	err := t.write(func(tx *store.Tx) error {
		if err := t.q.markDone(tx, a.event.Key); err != nil {
			return err
		}
		result, err := step(tx)
		if err != nil {
			return err
		}
		if a.warned {
			// The warning was the tap's answer. A second is worth trying only if it says something.
			result.Messages = slices.DeleteFunc(result.Messages, OutboxMessage.emptyAnswer)
		}
		for i := range result.Messages {
			result.Messages[i].Sender = a.event.sender()
		}
		err = t.q.Post(tx, result.Messages...)
		if result.AfterCommit != nil {
			tx.AfterCommit(func() { t.startEncore(result.AfterCommit) })
		}
		return err
	})
	if errors.Is(err, errDone) {
		return nil
	}
	return err
}

// post queues letters that can be done without.
func (t *term) post(letters []OutboxMessage) {
	if len(letters) == 0 {
		return
	}
	if err := t.write(func(tx *store.Tx) error { return t.q.Post(tx, letters...) }); err != nil {
		t.log.Warn("cannot queue a reply", "error", err)
	}
}
