package inbox

import (
	"context"
	"encoding/json"
	"log/slog"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/queue/internal/work"
	"tuppence/models"
	"tuppence/models/store"
)

// maxLoaded bounds how many events are in memory. The rest wait in the database.
const maxLoaded = 20_000

// Step makes an event's changes and queues its replies, inside the transaction that marks it done.
type Step func(tx *store.Tx) error

// Handler works out what to do about an event.
type Handler interface {
	// Prepare does an event's reading and its network calls. It may run more than once for an event, and may return a nil Step.
	// Warned means that the sender was told to slow down in answer to this event.
	Prepare(ctx context.Context, event Event, warned bool) (Step, error)
	// FailureReply prepares the reply that says why an event is not being handled.
	FailureReply(ctx context.Context, event Event, why Trouble) Step
}

// Trouble is why an event is not being handled.
type Trouble int

// The troubles.
const (
	// Failing means that the event was set aside, because it kept failing or its sender has too many waiting.
	Failing Trouble = iota
	// Flooding means that the event must wait, because its sender is over the limit of events a minute.
	Flooding
)

// Config is what a Dispatcher needs.
type Config struct {
	DB       *store.DB
	Platform models.Platform
	Handler  Handler
	Now      func() time.Time
	Log      *slog.Logger
	// EventsPerMinute is each sender's limit on messages and, apart from that, on taps. Zero lifts it.
	EventsPerMinute int
	// AfterKill means that the last leader did not end in an orderly way.
	AfterKill bool
}

// Dispatcher reads a platform's waiting events and hands each to its sender's queue. Only the leader has one.
type Dispatcher struct {
	processor *processor
	loading   *work.Trigger
	// loaded holds the keys that were handed out and still waited at the last load. Only load uses it.
	loaded map[string]bool
	full   atomic.Bool

	mu     sync.Mutex
	queues map[senderKey]*senderQueue
}

// NewDispatcher makes a dispatcher, which does nothing until Wake.
func NewDispatcher(group *work.Group, config Config) *Dispatcher {
	d := &Dispatcher{
		processor: &processor{Config: config, group: group, guard: newCrashLoopGuard(group, config.DB, config.AfterKill)},
		queues:    map[senderKey]*senderQueue{},
	}
	d.loading = work.NewTrigger(group, func() {
		if group.Stopped() {
			return
		}
		if err := d.load(); err != nil && !group.Stopped() {
			config.Log.Warn("cannot look for waiting events", "error", err)
		}
	})
	return d
}

// Wake has the dispatcher look for new events. It does not wait.
func (d *Dispatcher) Wake() { d.loading.Fire() }

// Full reports whether so many events wait that no more should be accepted.
func (d *Dispatcher) Full() bool { return d.full.Load() }

// ForgetIdle drops the queues of senders who have been quiet for long enough that a new queue would act the same.
func (d *Dispatcher) ForgetIdle() {
	d.mu.Lock()
	defer d.mu.Unlock()
	maps.DeleteFunc(d.queues, func(_ senderKey, q *senderQueue) bool { return q.idle() })
}

func (d *Dispatcher) load() error {
	p := d.processor
	rows, err := waitingRows(p.DB.Read(p.group.Context()), p.Platform)
	if err != nil {
		return err
	}
	d.full.Store(len(rows) >= maxLoaded)

	loaded := make(map[string]bool, len(rows))
	for _, row := range rows {
		if d.loaded[row.key] {
			loaded[row.key] = true
		}
	}
	for _, row := range rows {
		if !loaded[row.key] && len(loaded) < maxLoaded {
			loaded[row.key] = true
			d.dispatch(row)
		}
	}
	d.loaded = loaded
	return nil
}

func (d *Dispatcher) dispatch(row row) {
	p := d.processor
	event := &pendingEvent{earlierStarts: row.starts, guarded: p.guard.active()}
	if json.Unmarshal(row.encoded, &event.Event) != nil {
		p.Log.Error("dropping a stored event that cannot be read", "event", row.key)
		event.Event = Event{Event: chat.Event{Key: row.key}}
		p.group.Go(func() { _ = p.drop(event) }) // If this fails, the next leader drops it.
		return
	}

	d.mu.Lock()
	defer d.mu.Unlock()
	key := senderKey{sender: event.Sender(), taps: event.Kind == chat.Tap}
	if !d.queue(key).hasRoomFor(event) {
		key.overflow = true
	}
	d.queue(key).events.Add(event)
}

// queue finds or makes a sender's queue. The caller holds mu.
func (d *Dispatcher) queue(key senderKey) *senderQueue {
	if d.queues[key] == nil {
		d.queues[key] = newSenderQueue(d.processor, key)
	}
	return d.queues[key]
}
