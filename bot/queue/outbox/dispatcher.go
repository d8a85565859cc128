package outbox

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/queue/internal/work"
	"tuppence/models"
	"tuppence/models/store"
)

// Config is what a Dispatcher needs.
type Config struct {
	DB      *store.DB
	Adapter chat.Adapter
	Now     func() time.Time
	Log     *slog.Logger
	// Unpaced sends without regard to Adapter.Pace. A platform's order to wait is still obeyed.
	Unpaced bool
	// Delivered records the message that shows a card, in the transaction that removes the card from the outbox.
	Delivered func(tx *store.Tx, card Message, id models.MessageID, at time.Time) error
	// Undelivered is told of a card that could not be sent, in the transaction that removes it from the outbox.
	Undelivered func(tx *store.Tx, card Message) error
	// Moved is told that a chat has a new ID, in the transaction that moves the chat's messages.
	Moved func(tx *store.Tx, from, to models.ChatID) error
}

// Dispatcher reads a platform's waiting messages and hands each to its chat's queue. Only the leader has one.
type Dispatcher struct {
	courier *courier
	loading *work.Trigger
	// loaded holds the IDs that were handed out and still waited at the last load. Only load uses it.
	loaded map[int64]bool
	// allChats keeps the platform's limit on sends to all chats together.
	allChats rateWindow

	mu     sync.Mutex
	queues map[models.ChatID]*chatQueue
}

// NewDispatcher makes a dispatcher, which does nothing until Wake.
func NewDispatcher(group *work.Group, config Config) *Dispatcher {
	d := &Dispatcher{courier: &courier{Config: config, group: group}, queues: map[models.ChatID]*chatQueue{}}
	d.loading = work.NewTrigger(group, func() {
		if err := d.load(); err != nil && !group.Stopped() {
			config.Log.Warn("cannot look for waiting replies", "error", err)
		}
	})
	return d
}

// Wake has the dispatcher look for new messages. It does not wait.
func (d *Dispatcher) Wake() { d.loading.Fire() }

// SendUnstored sends a message that is not in the outbox. It does not wait.
func (d *Dispatcher) SendUnstored(m Message) {
	d.dispatch(&pendingMessage{Message: m, postedAt: d.courier.Now(), loadedAt: time.Now()})
}

// WaitForCard waits briefly if a card is on its way to a chat. People can see a card,
// and reply to it, before the platform has told this process the card's message ID.
func (d *Dispatcher) WaitForCard(ctx context.Context, in models.ChatID) {
	d.mu.Lock()
	q := d.queues[in]
	d.mu.Unlock()
	if q != nil {
		q.waitForCard(ctx)
	}
}

// ForgetIdle drops the queues of chats that have been quiet for long enough that a new queue would act the same.
func (d *Dispatcher) ForgetIdle() {
	d.mu.Lock()
	defer d.mu.Unlock()
	maps.DeleteFunc(d.queues, func(_ models.ChatID, q *chatQueue) bool { return q.idle() })
}

// load lists the IDs before it reads any message, since one that already waits may hold a large file.
func (d *Dispatcher) load() error {
	c := d.courier
	conn, platform := c.DB.Read(c.group.Context()), c.Adapter.Platform()
	ids, err := WaitingIDs(conn, platform)
	if err != nil {
		return err
	}
	loaded := make(map[int64]bool, len(ids))
	for _, id := range ids {
		if d.loaded[id] {
			loaded[id] = true
		}
	}
	d.loaded = loaded
	firstNew := slices.IndexFunc(ids, func(id int64) bool { return !loaded[id] })
	if firstNew < 0 {
		return nil
	}

	rows, err := waitingRows(conn, platform, ids[firstNew])
	if err != nil {
		return err
	}
	for _, row := range rows {
		if !loaded[row.id] {
			loaded[row.id] = true
			d.dispatchRow(row)
		}
	}
	return nil
}

func (d *Dispatcher) dispatchRow(row row) {
	c := d.courier
	message, err := row.decode()
	m := &pendingMessage{Message: message, id: row.id, postedAt: time.UnixMilli(row.at), loadedAt: time.Now()}
	if err != nil {
		c.Log.Error("dropping a stored reply that cannot be read", "reply", row.id)
		c.group.Go(func() { _ = c.finish(m, "") }) // If this fails, the next leader drops it.
		return
	}
	d.dispatch(m)
}

func (d *Dispatcher) dispatch(m *pendingMessage) {
	if m.Answers != nil {
		// The tapper's button spins until its answer comes, so an answer waits for no other message and no rate limit.
		d.courier.group.Go(func() { d.courier.answer(m) })
		return
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.queues[m.Chat] == nil {
		d.queues[m.Chat] = newChatQueue(d.courier, &d.allChats, d.dispatch)
	}
	d.queues[m.Chat].messages.Add(m)
}
