package queue

import (
	"context"
	"errors"
	"fmt"
	"time"

	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/store"
)

const (
	drainFor = 9 * time.Second
	// lastWrite bounds each thing that is done after the drain.
	lastWrite = time.Second
	// On SQLite, looking is the only way to learn of another process's work. On PostgreSQL it is a safeguard.
	lookEverySQLite   = 2 * time.Second
	lookEveryPostgres = 15 * time.Second
)

// Serve waits to lead a platform, resumes its inbox and outbox, and runs listen
// for as long as it leads. When ctx ends, it finishes the work in hand, for up
// to about ten seconds, and returns nil. It does the same if listen fails, and
// returns that error. A listen that has nothing to do may return nil at once.
func (q *Queue) Serve(ctx context.Context, platform models.Platform, listen func(context.Context, chat.Sink) error) error {
	if q.adapters[platform] == nil {
		return fmt.Errorf("serve %s: it has no adapter", platform)
	}
	for failures := 0; ctx.Err() == nil; {
		lock, err := q.db.Lead(ctx, string(platform))
		switch {
		case err == nil:
			failures = 0
			if err := q.lead(ctx, platform, lock, listen); err != nil {
				return err
			}
		case ctx.Err() != nil:
		case !q.db.Postgres():
			return fmt.Errorf("lock the database for %s: %w", platform, err)
		default:
			failures++
			q.options.Log.Warn("cannot reach the database to lead", "platform", platform, "error", err)
			pause(ctx, backoff(failures, 3*time.Second))
		}
	}
	return nil
}

func (q *Queue) lead(ctx context.Context, platform models.Platform, lock *store.Lock, listen func(context.Context, chat.Sink) error) error {
	defer lock.Release()
	t := newTerm(ctx, q, platform)
	q.terms.Store(platform, t)
	defer q.terms.Delete(platform)

	watched := make(chan struct{})
	go func() {
		defer close(watched)
		select {
		case <-lock.Lost():
			t.log.Warn("lost the lead")
			t.stop()
			t.abort()
		case <-t.ctx.Done():
		}
	}()
	defer func() { <-watched }()
	defer t.end()

	t.log.Debug("leading")
	// Connecting overlaps the resuming, for which Receive waits.
	listened := make(chan error, 1)
	go func() {
		err := listen(t.open, q)
		if t.open.Err() != nil {
			err = nil // It was told to stop.
		} else if err != nil {
			t.stop()
		}
		listened <- err
	}()
	if t.resume() {
		t.watch(lock)
	}
	return <-listened
}

// resume takes up what earlier leaders left, and reports false if the term ends first.
func (t *term) resume() bool {
	defer close(t.resumed)
	defer t.workerDone()
	for _, step := range []func() error{t.signIn, t.look} {
		for failures := 1; ; failures++ {
			err := step()
			if err == nil {
				break
			}
			t.log.Warn("cannot resume yet", "error", err)
			if !pause(t.open, backoff(failures, longestOutagePause)) {
				return false
			}
		}
	}
	return true
}

// signIn leaves a mark that only an orderly end removes, and so learns whether the last leader had one.
func (t *term) signIn() error {
	return t.q.db.Write(t.open, func(tx *store.Tx) error {
		last, err := tx.Mark(0, t.mark(), t.q.options.Now())
		if err == nil && last != "" {
			err = tx.Evict(last)
		}
		if err != nil {
			return err
		}
		tx.AfterCommit(func() { t.signedIn, t.afterKill = true, last != "" })
		return tx.SetMark(0, t.mark(), t.q.db.Session(), store.Never)
	})
}

const leadingMark = "leading:"

func (t *term) mark() string { return leadingMark + string(t.platform) }

// watch takes up other processes' work until the term is told to stop.
func (t *term) watch(lock *store.Lock) {
	every := lookEverySQLite
	if t.q.db.Postgres() {
		every = lookEveryPostgres
	}
	ticker := time.NewTicker(every)
	defer ticker.Stop()
	for {
		select {
		case <-t.open.Done():
			return
		case <-ticker.C:
			t.tidy()
		case <-lock.Woken():
		case <-t.woken:
		}
		if err := t.look(); err != nil && t.open.Err() == nil {
			t.log.Warn("cannot look for waiting work", "error", err)
		}
	}
}

// look takes in hand whatever is stored and not in hand yet.
func (t *term) look() error {
	t.mu.Lock()
	t.stale = false
	t.workers++
	t.mu.Unlock()
	defer t.workerDone()
	if err := t.loadLetters(); err != nil {
		return err
	}
	return t.loadEvents(t.open)
}

// end lets the work in hand finish, if it can do so soon. The rest stays stored for the next leader.
func (t *term) end() {
	t.stop()
	t.awaitWorkers(t.ctx, drainFor)
	lost := t.ctx.Err() != nil
	t.abort()

	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.ctx), 2*lastWrite)
	defer cancel()
	t.awaitWorkers(ctx, lastWrite)
	err := t.recordSent(ctx)
	if t.signedIn && !lost {
		err = errors.Join(err, t.q.db.Write(ctx, func(tx *store.Tx) error {
			_, err := tx.TakeMark(0, t.mark(), t.q.options.Now())
			return err
		}))
	}
	if err != nil {
		t.log.Warn("cannot record the end of sending, so some replies may be sent again", "error", err)
	}
}
