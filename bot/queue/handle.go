package queue

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"tuppence/models/store"
)

const (
	// maxFailures is how many attempts an event may fail, outages aside.
	maxFailures = 4
	// decideWithin is a last resort: the handler bounds its own network calls.
	decideWithin = 10 * time.Minute

	// For this long after a kill, each start of an event is recorded beforehand, in
	// case that event was the cause. It outlasts the platforms' pauses before a repeat.
	waryFor = 10 * time.Minute
	// Events that were running at several kills run one at a time, so that only the guilty one reaches maxStarts.
	suspectStarts = 3
	maxStarts     = 10

	maxEncores = 64
	// headStart lets a reply's text set off before its encore takes the processor.
	headStart = 5 * time.Millisecond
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
		if waited || outage(err) {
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
			_, _, err := t.q.keep(tx, a.event, 0)
			return err
		})
		if !outage(err) {
			return failures > 1, true
		}
		if !t.sleep(backoff(failures, longestOutagePause)) {
			return true, false
		}
	}
}

func (t *term) attempt(l *lane, a *arrival, failures int) error {
	if done, err := isDone(t.q.db.Read(t.ctx), a.event.Key); done || err != nil {
		return err
	}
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
	step, err := guarded(func() (Step, error) {
		if a.event.Unjudged {
			if wanted, err := t.q.handler.Wants(ctx, a.event.Event); err != nil || !wanted {
				return nil, err
			}
		}
		return t.q.handler.Decide(ctx, a.event.Event)
	})
	// What was decided while its calls were being cut off may be an apology for that.
	if err = errors.Join(err, t.ctx.Err()); err != nil {
		return err
	}
	if step == nil {
		step = saying(nil)
	}
	return t.settle(a, step)
}

// decideWarily counts the start on disk first, and takes it back if the process survives a failure.
func (t *term) decideWarily(a *arrival) error {
	var starts int
	count := func(started int) error {
		return t.write(func(tx *store.Tx) (err error) {
			starts, _, err = t.q.keep(tx, a.event, started)
			return err
		})
	}
	_, err := t.q.db.Read(t.ctx).One(`SELECT starts FROM inbox WHERE event_key = ?`, store.Args{a.event.Key}, &starts)
	switch {
	case err != nil:
		return err
	case starts >= maxStarts:
		return t.setAside(a)
	case starts >= suspectStarts:
		if !t.suspect.take(t.open) {
			return errLeft
		}
		defer t.suspect.give()
	}
	if err := count(1); err != nil {
		return err
	}
	if err = t.decide(a); err != nil {
		_ = count(-1) // In an outage the count stays one too high, which maxStarts allows for.
	}
	return err
}

func (t *term) setAside(a *arrival) error {
	t.log.Error("setting aside an event that keeps failing", "event", a.event.Key)
	return t.settle(a, saying(t.apology(a, Failing)))
}

func (t *term) apology(a *arrival, why Trouble) []Letter {
	letters, err := guarded(func() ([]Letter, error) { return t.q.handler.Apologise(t.ctx, a.event.Event, why), nil })
	if err != nil {
		t.log.Error("cannot word an apology", "event", a.event.Key, "error", err)
	}
	return letters
}

func saying(letters []Letter) Step {
	return func(*store.Tx) (Result, error) { return Result{Letters: letters}, nil }
}

// settle commits a step, its letters and the done mark together, unless the event is done already.
func (t *term) settle(a *arrival, step Step) error {
	return t.write(func(tx *store.Tx) error {
		if first, err := t.q.markDone(tx, a.event.Key); !first {
			return err
		}
		result, err := step(tx)
		if err != nil {
			return err
		}
		if a.warned {
			// The warning was the tap's answer. A second is worth trying only if it says something.
			result.Letters = slices.DeleteFunc(result.Letters, Letter.emptyAnswer)
		}
		for i := range result.Letters {
			result.Letters[i].Sender = a.event.sender()
		}
		err = t.q.Post(tx, result.Letters...)
		if result.Encore != nil {
			tx.AfterCommit(func() { t.startEncore(result.Encore) })
		}
		return err
	})
}

// write runs a transaction, and tells the database's failure to begin or commit from the work's own.
func (t *term) write(work func(*store.Tx) error) error {
	failed := false
	err := t.q.db.Write(t.ctx, func(tx *store.Tx) error {
		failed = true // This stands if the work panics.
		err := work(tx)
		failed = err != nil
		return err
	})
	if err != nil && !failed && !rejected(err) {
		return fmt.Errorf("%w: %w", errUnwritten, err)
	}
	return err
}

// post queues letters that can be done without.
func (t *term) post(letters []Letter) {
	if len(letters) == 0 {
		return
	}
	if err := t.write(func(tx *store.Tx) error { return t.q.Post(tx, letters...) }); err != nil {
		t.log.Warn("cannot queue a reply", "error", err)
	}
}

// startEncore runs encores one at a time, since each may need much memory.
func (t *term) startEncore(encore func(context.Context) ([]Letter, error)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.encores >= maxEncores {
		t.log.Warn("dropped an encore, as too many are waiting")
		return
	}
	t.encores++
	t.start(func() {
		if pause(t.ctx, headStart) && t.encore.take(t.ctx) {
			letters, err := guarded(func() ([]Letter, error) { return encore(t.ctx) })
			t.encore.give()
			if err != nil {
				t.log.Warn("an encore failed", "error", err)
			} else {
				t.post(letters)
			}
		}
		t.mu.Lock()
		t.encores--
		t.mu.Unlock()
	})
}
