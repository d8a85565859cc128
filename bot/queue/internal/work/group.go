// Package work runs the queue's goroutines: it starts them, makes them wait and
// retry, and stops them when a process stops leading. It knows nothing of events or replies.
package work

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/cenkalti/backoff/v5"
)

const (
	firstPause = 100 * time.Millisecond
	// OutagePause is the longest pause between attempts to reach the database.
	OutagePause = 3 * time.Second
	// stopGrace is how long after Stop work may still pause, for a retry or a rate limit.
	stopGrace = time.Second
)

// Group is the goroutines of one spell of leading a platform. It ends in two steps:
// after Stop it should take no new events, and Abort cancels whatever is still running.
type Group struct {
	// ctx ends at Abort, and pauses ends stopGrace after Stop.
	ctx, pauses      context.Context
	abort, endPauses context.CancelFunc
	stopped          atomic.Bool
	// busy counts the running goroutines of all the groups in this process.
	busy *atomic.Int64

	mu      sync.Mutex
	running int
	// changed is signalled whenever running changes.
	changed *sync.Cond
}

// NewGroup makes a group, which adds its running goroutines to busy. It ignores the end of ctx.
func NewGroup(ctx context.Context, busy *atomic.Int64) *Group {
	g := &Group{busy: busy}
	g.changed = sync.NewCond(&g.mu)
	g.ctx, g.abort = context.WithCancel(context.WithoutCancel(ctx))
	g.pauses, g.endPauses = context.WithCancel(g.ctx)
	return g
}

// Context ends when the group is aborted.
func (g *Group) Context() context.Context { return g.ctx }

// Go runs f in the background, unless the group has been aborted.
func (g *Group) Go(f func()) {
	if g.ctx.Err() != nil {
		return
	}
	g.add(1)
	go func() {
		defer g.add(-1)
		f()
	}()
}

func (g *Group) add(n int) {
	g.busy.Add(int64(n))
	g.mu.Lock()
	defer g.mu.Unlock()
	g.running += n
	g.changed.Broadcast()
}

// Stop begins the group's end. Running work goes on, but soon gives up rather than pause.
func (g *Group) Stop() {
	if !g.stopped.Swap(true) {
		time.AfterFunc(stopGrace, g.endPauses)
	}
}

// Stopped reports whether Stop or Abort has been called.
func (g *Group) Stopped() bool { return g.stopped.Load() }

// Abort cancels all the group's work.
func (g *Group) Abort() {
	g.stopped.Store(true)
	g.abort()
}

// Wait returns when none of the group's goroutines is running, or when the limit has passed.
func (g *Group) Wait(limit time.Duration) {
	g.mu.Lock()
	defer g.mu.Unlock()
	late := false
	timer := time.AfterFunc(limit, func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		late = true
		g.changed.Broadcast()
	})
	defer timer.Stop()
	for g.running > 0 && !late {
		g.changed.Wait()
	}
}

// Sleep pauses. It fails if the group is ending, and the work should be left for the next leader.
func (g *Group) Sleep(d time.Duration) error {
	if d <= 0 {
		return g.ctx.Err()
	}
	select {
	case <-time.After(d):
		return nil
	case <-g.pauses.Done():
		return g.pauses.Err()
	}
}

// Retry is the package's Retry, which gives up when the group is ending.
func (g *Group) Retry(longestPause time.Duration, attempt func() error) error {
	return Retry(g.pauses, longestPause, attempt)
}

// Retry repeats an attempt, with pauses that double, until it succeeds, it returns a
// backoff.Permanent error or ctx ends. It always makes the first attempt.
func Retry(ctx context.Context, longestPause time.Duration, attempt func() error) error {
	pauses := &backoff.ExponentialBackOff{InitialInterval: firstPause, Multiplier: 2, MaxInterval: longestPause}
	_, err := backoff.Retry(ctx, func() (struct{}, error) { return struct{}{}, attempt() },
		backoff.WithBackOff(pauses), backoff.WithMaxElapsedTime(0))
	return err
}

// Recover calls f and turns a panic into an error, so that one bad event or reply cannot end the process.
func Recover[T any](f func() (T, error)) (result T, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	return f()
}
