package queue

import (
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"tuppence/bot/chat"
	"tuppence/models"
	"tuppence/models/store"
)

// Options tune a queue. The zero value has no flood limit, and paces its sending.
type Options struct {
	// Now dates what is stored. Waiting always goes by the time package.
	Now func() time.Time
	Log *slog.Logger
	// EventsPerMinute is each sender's limit on messages and, apart from that, on taps. Zero lifts it.
	EventsPerMinute int
	// Unpaced sends without regard to Adapter.Pace. A platform's order to wait is still obeyed.
	Unpaced bool
}

// Queue is a process's way into the inbox and the outbox. It is safe for concurrent use.
type Queue struct {
	db       *store.DB
	handler  Handler
	options  Options
	adapters map[models.Platform]chat.Adapter
	// terms holds a *term for each platform that this process leads.
	terms     sync.Map
	receiving atomic.Int64
	// unwritable is set when an event could not be stored, until Ready finds that writes work again.
	unwritable atomic.Bool
	// judging lets one caller at a time hold several terms' locks.
	judging sync.Mutex
}

// New makes a queue, which starts nothing until Serve.
func New(db *store.DB, handler Handler, options Options, adapters ...chat.Adapter) *Queue {
	if options.Now == nil {
		options.Now = time.Now
	}
	if options.Log == nil {
		options.Log = slog.New(slog.DiscardHandler)
	}
	q := &Queue{db: db, handler: handler, options: options, adapters: map[models.Platform]chat.Adapter{}}
	for _, adapter := range adapters {
		q.adapters[adapter.Platform()] = adapter
	}
	return q
}

// Idle reports whether this process has no event or letter in hand.
func (q *Queue) Idle() bool {
	if q.receiving.Load() > 0 {
		return false
	}
	// One platform's work can make another's, so all are judged at one instant.
	q.judging.Lock()
	defer q.judging.Unlock()
	for _, t := range q.terms.Range {
		t := t.(*term)
		t.mu.Lock()
		defer t.mu.Unlock()
		if t.workers > 0 || t.stale {
			return false
		}
	}
	return true
}

// Leads reports whether this process now takes a platform's events and sends its letters.
func (q *Queue) Leads(platform models.Platform) bool { return q.leading(platform) != nil }

// leading is this process's term on a platform, or nil.
func (q *Queue) leading(platform models.Platform) *term {
	found, _ := q.terms.Load(platform)
	t, _ := found.(*term)
	return t
}

func platformOf(id models.ChatID) models.Platform {
	platform, _ := id.Split()
	return platform
}
