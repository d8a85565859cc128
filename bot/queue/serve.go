package queue

import (
	"context"
	"fmt"

	"github.com/cenkalti/backoff/v5"

	"tuppence/bot/chat"
	"tuppence/bot/queue/internal/work"
	"tuppence/models"
	"tuppence/models/store"
)

// Serve waits to lead a platform, resumes its inbox and outbox, and runs listen
// for as long as it leads. When ctx ends, it finishes the work that it has begun, for up
// to about ten seconds, and returns nil. It does the same if listen fails, and
// returns that error. A listen that has nothing to do may return nil at once.
func (q *Queue) Serve(ctx context.Context, platform models.Platform, listen func(context.Context, chat.Sink) error) error {
	if q.adapters[platform] == nil {
		return fmt.Errorf("serve %s: it has no adapter", platform)
	}
	for ctx.Err() == nil {
		lock, err := q.waitToLead(ctx, platform)
		if err == nil {
			err = q.lead(ctx, platform, lock, listen)
			lock.Release()
		}
		if err != nil && ctx.Err() == nil {
			return err
		}
	}
	return nil
}

func (q *Queue) waitToLead(ctx context.Context, platform models.Platform) (lock *store.Lock, err error) {
	err = work.Retry(ctx, work.OutagePause, func() (err error) {
		lock, err = q.db.Lead(ctx, string(platform))
		if err == nil || ctx.Err() != nil {
			return err
		}
		if !q.db.Postgres() {
			// A file that cannot be locked will not mend itself.
			return backoff.Permanent(fmt.Errorf("lock the database for %s: %w", platform, err))
		}
		q.options.Log.Warn("cannot reach the database to lead", "platform", platform, "error", err)
		return err
	})
	return lock, err
}

// lead returns when ctx ends, when the lock is lost, or with the error of listen.
func (q *Queue) lead(ctx context.Context, platform models.Platform, lock *store.Lock, listen func(context.Context, chat.Sink) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	l := newLeader(ctx, q, platform)
	defer l.end()
	context.AfterFunc(ctx, l.group.Stop)
	go func() {
		select {
		case <-lock.Lost():
			if l.group.Context().Err() == nil {
				l.log.Warn("lost the lead")
			}
			l.group.Abort()
			stop()
		case <-l.group.Context().Done():
		}
	}()

	if l.start(ctx) != nil {
		return nil //nolint:nilerr // It fails only when ctx ends.
	}
	listened := make(chan error, 1)
	go func() {
		err := listen(ctx, q)
		if ctx.Err() != nil {
			err = nil // It was told to stop.
		} else if err != nil {
			stop()
		}
		listened <- err
	}()
	l.watch(ctx, lock)
	return <-listened
}
