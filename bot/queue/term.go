package queue

import (
	"context"
	"log/slog"
	"maps"
	"runtime"
	"sync"
	"time"

	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/store"
)

const (
	longestOutagePause = 3 * time.Second
	// briefPause is the longest pause that is still waited out during a drain.
	briefPause = time.Second
)

// term is one spell of leading a platform, and holds all that is in hand.
// Each piece of work has a goroutine only for as long as it lasts.
type term struct {
	q        *Queue
	platform models.Platform
	adapter  chat.Adapter
	log      *slog.Logger
	began    time.Time

	// open ends when the term takes no more events, and ctx when its work must be dropped.
	open, ctx   context.Context
	stop, abort context.CancelFunc
	// resumed is closed once stored events are in their lanes, ahead of any new one.
	resumed               chan struct{}
	signedIn, afterKill   bool
	woken, quiet, hurried chan struct{}
	// Each of these is held by one goroutine at a time. Unlike a mutex, it can be given up on.
	recording, suspect, encore turn

	mu      sync.Mutex
	workers int
	// stale means that something stored may not be in hand.
	stale bool

	events  map[string]*arrival
	lanes   map[laneKey]*lane
	encores int

	// letters holds the IDs in hand, with the zero time, and those just deleted, with when.
	letters       map[int64]time.Time
	lettersLoaded bool
	routes        map[models.ChatID]*route
	allChats      window
	sent          []*parcel
	recorderDue   bool
}

func newTerm(ctx context.Context, q *Queue, platform models.Platform) *term {
	t := &term{
		q: q, platform: platform, adapter: q.adapters[platform], log: q.options.Log.With("platform", platform), began: time.Now(),
		resumed: make(chan struct{}), woken: make(chan struct{}, 1), quiet: make(chan struct{}, 1), hurried: make(chan struct{}, 1),
		recording: make(turn, 1), suspect: make(turn, 1), encore: make(turn, 1),
		workers: 1, // Resuming is the first piece of work.
		events:  map[string]*arrival{}, lanes: map[laneKey]*lane{},
		letters: map[int64]time.Time{}, routes: map[models.ChatID]*route{},
	}
	t.open, t.stop = context.WithCancel(ctx)
	t.ctx, t.abort = context.WithCancel(context.WithoutCancel(ctx))
	return t
}

// start runs work in the background. The caller holds mu.
func (t *term) start(work func()) {
	t.workers++
	go func() {
		defer t.workerDone()
		growStack(false)
		work()
	}()
}

// growStack makes a new goroutine's stack as deep as a query or a request needs. That costs
// nothing while it is empty; moving it later, once for each doubling, takes a tenth of an event.
//
//go:noinline
func growStack(fill bool) {
	if fill {
		var frame [20 << 10]byte
		runtime.KeepAlive(&frame)
	}
}

func (t *term) workerDone() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.workers--; t.workers == 0 {
		signal(t.quiet)
	}
}

func (t *term) awaitWorkers(ctx context.Context, limit time.Duration) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	for ctx.Err() == nil {
		t.mu.Lock()
		workers := t.workers
		t.mu.Unlock()
		if workers == 0 {
			return
		}
		select {
		case <-t.quiet:
		case <-ctx.Done():
		}
	}
}

// wake has the term look for stored work.
func (t *term) wake() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.stale = true
	signal(t.woken)
}

// sleep waits, and reports false if the work should be left for the next leader instead.
func (t *term) sleep(d time.Duration) bool {
	if until := time.Now().Add(d); d > 0 && !pause(t.open, d) {
		return time.Until(until) <= briefPause && pause(t.ctx, time.Until(until))
	}
	return t.ctx.Err() == nil
}

// tidy forgets senders, chats and letters that no longer bear on anything.
func (t *term) tidy() {
	now := time.Now()
	t.mu.Lock()
	defer t.mu.Unlock()
	t.lanes = without(t.lanes, func(l *lane) bool { return l.rested(now) })
	t.routes = without(t.routes, func(r *route) bool { return !r.running && r.recent.lapsed(now) })
	t.letters = without(t.letters, func(deleted time.Time) bool { return !deleted.IsZero() && now.Sub(deleted) > rememberDeleted })
	if len(t.events) == 0 {
		t.events = map[string]*arrival{}
	}
}

// without deletes from a map, and replaces one that is left empty, since a map never shrinks.
func without[K comparable, V any](m map[K]V, gone func(V) bool) map[K]V {
	if maps.DeleteFunc(m, func(_ K, value V) bool { return gone(value) }); len(m) == 0 {
		return map[K]V{}
	}
	return m
}

// pause waits, and reports false if ctx ends first.
func pause(ctx context.Context, d time.Duration) bool {
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-timer.C:
		return true
	case <-ctx.Done():
		return false
	}
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

type turn chan struct{}

func (t turn) take(ctx context.Context) bool {
	select {
	case t <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

func (t turn) give() { <-t }

func (t *term) write(work func(*store.Tx) error) error { return t.q.db.Write(t.ctx, work) }
