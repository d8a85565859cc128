package inbox

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/cenkalti/backoff/v5"

	"tuppence/bot/queue/internal/work"
	"tuppence/models/store"
)

const (
	// maxFailures is how many attempts at an event may fail, not counting outages of the database.
	maxFailures  = 4
	longestPause = 30 * time.Second
	// prepareTimeout is a last resort, since the handler bounds its own network calls.
	prepareTimeout = 10 * time.Minute
)

// pendingEvent is a stored event that this process has loaded and not yet finished.
type pendingEvent struct {
	Event
	// guarded means that the crash-loop guard watches it, and earlierStarts is how many kills it has been running at.
	guarded       bool
	earlierStarts int
	// warned means that its sender was told to slow down in answer to it.
	warned bool
}

// processor takes one event at a time to its done mark. Its methods process, refuse
// and drop fail only when the leader is ending, which leaves the event for the next one.
type processor struct {
	Config
	group *work.Group
	guard *crashLoopGuard
}

// process has an event handled or, if that keeps failing, sets it aside with a reply.
func (p *processor) process(event *pendingEvent) error {
	err := p.retry(event, maxFailures, func() error {
		return p.guard.run(event, func() error { return p.prepareAndCommit(event) })
	})
	if !errors.Is(err, errKeepsFailing) {
		return err
	}
	p.Log.Error("setting aside an event that keeps failing", "event", event.Key)
	return p.refuse(event)
}

// refuse marks an event done, and tells its sender that nothing was saved if it can.
func (p *processor) refuse(event *pendingEvent) error {
	err := p.retry(event, 1, func() error {
		return p.commit(event, p.Handler.FailureReply(p.group.Context(), event.Event, Failing))
	})
	if errors.Is(err, errKeepsFailing) {
		return p.drop(event)
	}
	return err
}

// drop marks an event done without a reply.
func (p *processor) drop(event *pendingEvent) error {
	return p.group.Retry(work.OutagePause, func() error { return p.commit(event, nil) })
}

// warn tells an event's sender to slow down. The event goes on even if that fails.
func (p *processor) warn(event *pendingEvent) {
	p.Log.Info("slowing a sender who is over the limit", "sender", event.From)
	ctx := p.group.Context()
	event.warned = true
	if err := p.DB.Write(ctx, p.Handler.FailureReply(ctx, event.Event, Flooding)); err != nil {
		p.Log.Warn("cannot queue a warning", "error", err)
	}
}

var errKeepsFailing = errors.New("the event keeps failing")

// retry repeats an attempt until it succeeds. It returns errKeepsFailing once so
// many attempts have failed for which the database was not to blame.
func (p *processor) retry(event *pendingEvent, failuresLeft int, attempt func() error) error {
	return p.group.Retry(longestPause, func() error {
		err := attempt()
		if err == nil {
			return nil
		}
		if errors.Is(err, errKeepsFailing) || p.group.Context().Err() != nil {
			return backoff.Permanent(err)
		}
		p.Log.Warn("an event failed", "event", event.Key, "error", err)

		wasDown, waitErr := p.waitForDatabase(event)
		if errors.Is(waitErr, errAlreadyDone) {
			return nil // A commit that seemed to fail went through.
		}
		if waitErr != nil {
			return backoff.Permanent(waitErr)
		}
		if !wasDown && !store.Outage(err) {
			failuresLeft--
		}
		if failuresLeft == 0 {
			return backoff.Permanent(errKeepsFailing)
		}
		return err
	})
}

// waitForDatabase returns once the database takes a write, so that an outage costs no model calls.
func (p *processor) waitForDatabase(event *pendingEvent) (wasDown bool, err error) {
	err = p.group.Retry(work.OutagePause, func() error {
		err := p.DB.Write(p.group.Context(), func(tx *store.Tx) error { return touch(tx, event.Key) })
		if errors.Is(err, errAlreadyDone) {
			return backoff.Permanent(err)
		}
		wasDown = wasDown || err != nil
		return err
	})
	return wasDown, err
}

func (p *processor) prepareAndCommit(event *pendingEvent) error {
	ctx, cancel := context.WithTimeout(p.group.Context(), prepareTimeout)
	defer cancel()
	step, err := work.Recover(func() (Step, error) { return p.Handler.Prepare(ctx, event.Event, event.warned) })
	if err != nil {
		return fmt.Errorf("prepare: %w", err)
	}
	// If the handler's network calls were cut off, its step may only be an apology for that.
	if err := p.group.Context().Err(); err != nil {
		return err
	}
	return p.commit(event, step)
}

// commit runs a step and marks the event done in one transaction, unless the event is done already.
func (p *processor) commit(event *pendingEvent, step Step) error {
	err := p.DB.Write(p.group.Context(), func(tx *store.Tx) error {
		if err := markDone(tx, event.Key, p.Now()); err != nil {
			return err
		}
		if step == nil {
			return nil
		}
		return step(tx)
	})
	if errors.Is(err, errAlreadyDone) {
		return nil
	}
	return err
}
