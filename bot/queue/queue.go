// Package queue carries events in and replies out, and loses neither. An event is
// stored before it is acknowledged, and its effects, its replies and its done mark
// commit together. It never reads what an event or a reply says.
//
// The inbox and outbox tables are the queues. Any process may add to them. For each
// platform one process leads, and it alone handles the events and sends the replies.
package queue

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/queue/inbox"
	"tuppence/bot/queue/internal/work"
	"tuppence/bot/queue/outbox"
	"tuppence/models"
	"tuppence/models/marks"
	"tuppence/models/store"
)

var errOverloaded = errors.New("too many events are waiting")

// Options tune a queue. The zero value has no flood limit, and paces its sending.
type Options struct {
	// Now dates what is stored. Waiting always goes by the time package.
	Now func() time.Time
	Log *slog.Logger
	// EventsPerMinute is each sender's limit on messages and, apart from that, on taps. Zero lifts it.
	EventsPerMinute int
	// Unpaced sends without regard to Adapter.Pace. A platform's order to wait is still obeyed.
	Unpaced bool
	// Conceal, if set, takes out of an event whatever must not be stored.
	Conceal func(context.Context, chat.Event) (chat.Event, error)
}

// Queue is a process's way into the inbox and the outbox. It is safe for concurrent use.
type Queue struct {
	db       *store.DB
	handler  Handler
	options  Options
	adapters map[models.Platform]chat.Adapter
	// busy counts the calls of Receive and the leaders' goroutines that are running.
	busy atomic.Int64
	// unwritable is set when an event could not be stored, until Ready finds that writes work again.
	unwritable atomic.Bool

	mu      sync.Mutex
	leaders map[models.Platform]*leader
}

// New makes a queue, which starts nothing until Serve.
func New(db *store.DB, handler Handler, options Options, adapters ...chat.Adapter) *Queue {
	if options.Now == nil {
		options.Now = time.Now
	}
	if options.Log == nil {
		options.Log = slog.New(slog.DiscardHandler)
	}
	q := &Queue{
		db: db, handler: handler, options: options,
		adapters: map[models.Platform]chat.Adapter{}, leaders: map[models.Platform]*leader{},
	}
	for _, adapter := range adapters {
		q.adapters[adapter.Platform()] = adapter
	}
	return q
}

// Receive returns nil once each event is stored or found to be chatter. Receiving an event again is harmless.
func (q *Queue) Receive(ctx context.Context, events ...chat.Event) error {
	q.busy.Add(1)
	defer q.busy.Add(-1)

	var accepted []inbox.Event
	for _, event := range events {
		if event.Key == "" {
			return errors.New("receive an event: it has no key")
		}
		if l := q.leader(platformOf(event.Chat)); l != nil && l.inbox.Full() {
			return fmt.Errorf("receive an event: %w", errOverloaded)
		}
		if q.options.Conceal != nil {
			var err error
			if event, err = q.options.Conceal(ctx, event); err != nil {
				return fmt.Errorf("receive an event: %w", err)
			}
		}
		// An event that cannot be judged is stored too. Refusing it would hold up all that the platform has behind it.
		wanted, err := work.Recover(func() (bool, error) {
			event = q.handler.Redact(event)
			return q.handler.Accepts(ctx, event)
		})
		if wanted || err != nil {
			accepted = append(accepted, inbox.Event{Event: event, Unjudged: err != nil})
		}
	}
	if len(accepted) == 0 {
		return nil
	}
	if err := q.db.Write(ctx, func(tx *store.Tx) error { return q.addEvents(tx, accepted...) }); err != nil {
		q.unwritable.Store(true)
		return fmt.Errorf("store events: %w", err)
	}
	return nil
}

// Enqueue stores an event of the bot's own making. It is handled like any other, once the transaction commits.
func (q *Queue) Enqueue(tx *store.Tx, event chat.Event) error {
	return q.addEvents(tx, inbox.Event{Event: event})
}

func (q *Queue) addEvents(tx *store.Tx, events ...inbox.Event) error {
	for _, event := range events {
		if err := inbox.Add(tx, event, q.options.Now()); err != nil {
			return err
		}
		if err := q.wakeAfterCommit(tx, platformOf(event.Chat), func(l *leader) { l.inbox.Wake() }); err != nil {
			return err
		}
	}
	return nil
}

// Post queues messages. Once the transaction commits, they are sent by whichever process leads their platform.
func (q *Queue) Post(tx *store.Tx, messages ...OutboxMessage) error {
	for _, m := range messages {
		unstored := m.Secret || isSpareAnswer(m, messages)
		if l := q.leader(m.Platform()); l != nil && unstored {
			tx.AfterCommit(func() { l.outbox.SendUnstored(m) })
			continue
		}
		if err := outbox.Add(tx, m, q.options.Now()); err != nil {
			return err
		}
		if err := q.wakeAfterCommit(tx, m.Platform(), func(l *leader) { l.outbox.Wake() }); err != nil {
			return err
		}
	}
	return nil
}

// isSpareAnswer reports whether a message answers a tap and is not worth storing,
// because it says nothing or because a stored message tells the tapper what happened.
func isSpareAnswer(m OutboxMessage, postedTogether []OutboxMessage) bool {
	if m.Answers == nil {
		return false
	}
	return m.IsEmptyAnswer() || slices.ContainsFunc(postedTogether, func(other OutboxMessage) bool {
		return other.Answers == nil && other.Platform() == m.Platform()
	})
}

// wakeAfterCommit tells a platform's leader of new work: through wake if it is in this process, and otherwise through the database.
func (q *Queue) wakeAfterCommit(tx *store.Tx, platform models.Platform, wake func(*leader)) error {
	tx.AfterCommit(func() {
		if l := q.leader(platform); l != nil {
			wake(l)
		}
	})
	if l := q.leader(platform); l != nil && !l.group.Stopped() {
		return nil
	}
	if err := tx.Notify(string(platform)); err != nil {
		return fmt.Errorf("notify the leader of %s: %w", platform, err)
	}
	return nil
}

// Ready fails if an event could not be stored now. It only reads, unless a write has lately failed.
func (q *Queue) Ready(ctx context.Context) error {
	if !q.unwritable.Load() {
		_, err := q.db.Read(ctx).Version()
		return err
	}
	now := q.options.Now()
	err := q.db.Write(ctx, func(tx *store.Tx) error { return marks.Set(tx, marks.WriteTest(), now.String(), now) })
	q.unwritable.Store(err != nil)
	return err
}

// Idle reports whether this process is working on no event and no reply.
func (q *Queue) Idle() bool { return q.busy.Load() == 0 }

// Leads reports whether this process now handles a platform's events and sends its replies.
func (q *Queue) Leads(platform models.Platform) bool { return q.leader(platform) != nil }

// leader is nil unless this process leads the platform.
func (q *Queue) leader(platform models.Platform) *leader {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.leaders[platform]
}

func (q *Queue) setLeader(platform models.Platform, l *leader) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.leaders[platform] = l
}

// Prune removes the keys of events done long ago, and replies too old to be of use.
func Prune(tx *store.Tx, now time.Time) error {
	if err := inbox.Prune(tx, now); err != nil {
		return err
	}
	return outbox.Prune(tx, now)
}

// Clear drops every waiting event and reply. The events' keys stay, so a repeat is still not handled.
func Clear(tx *store.Tx) error {
	if err := inbox.Clear(tx); err != nil {
		return err
	}
	if err := outbox.Clear(tx); err != nil {
		return err
	}
	// With nothing waiting, it no longer matters how the last leaders ended.
	return marks.DropLeaders(tx)
}

func platformOf(id models.ChatID) models.Platform {
	platform, _ := id.Split()
	return platform
}
