package queue

import (
	"context"
	"log/slog"
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/queue/inbox"
	"tuppence/bot/queue/internal/work"
	"tuppence/bot/queue/outbox"
	"tuppence/models"
	"tuppence/models/marks"
	"tuppence/models/store"
)

const (
	// drainFor is how long a leader that is told to stop may take to finish its work, and lastStep bounds each step after that.
	drainFor = 9 * time.Second
	lastStep = time.Second
	// On SQLite, looking is the only way to learn of another process's work. On PostgreSQL it is a safeguard.
	lookEvery = 2 * time.Second
)

// leader is one spell of leading a platform. It starts and ends the dispatchers of the inbox and the outbox.
type leader struct {
	queue    *Queue
	platform models.Platform
	log      *slog.Logger
	group    *work.Group
	// The dispatchers are nil until start succeeds.
	inbox  *inbox.Dispatcher
	outbox *outbox.Dispatcher
}

func newLeader(ctx context.Context, q *Queue, platform models.Platform) *leader {
	return &leader{queue: q, platform: platform, log: q.options.Log.With("platform", platform), group: work.NewGroup(ctx, &q.busy)}
}

// start takes up what earlier leaders left. It waits out an outage, and fails only when ctx ends.
func (l *leader) start(ctx context.Context) error {
	q := l.queue
	q.busy.Add(1)
	defer q.busy.Add(-1)

	var afterKill bool
	err := work.Retry(ctx, work.OutagePause, func() (err error) {
		afterKill, err = l.register(ctx)
		if err != nil && ctx.Err() == nil {
			l.log.Warn("cannot resume yet", "error", err)
		}
		return err
	})
	if err != nil {
		return err
	}
	l.outbox = outbox.NewDispatcher(l.group, outbox.Config{
		DB: q.db, Adapter: q.adapters[l.platform], Now: q.options.Now, Log: l.log, Unpaced: q.options.Unpaced,
		Delivered: q.handler.Delivered, Undelivered: q.handler.Undelivered, Moved: l.chatMoved,
	})
	l.inbox = inbox.NewDispatcher(l.group, inbox.Config{
		DB: q.db, Platform: l.platform, Handler: newEventHandler(l), Now: q.options.Now, Log: l.log,
		EventsPerMinute: q.options.EventsPerMinute, AfterKill: afterKill,
	})
	l.log.Debug("leading")
	q.setLeader(l.platform, l)
	l.wake()
	return nil
}

// register leaves a mark that only an orderly end removes. Finding one there already means that the last leader was killed.
func (l *leader) register(ctx context.Context) (afterKill bool, err error) {
	q := l.queue
	err = q.db.Write(ctx, func(tx *store.Tx) error {
		lastSession, err := marks.Get(tx.Conn, marks.Leader(l.platform), q.options.Now())
		if err != nil {
			return err
		}
		afterKill = lastSession != ""
		if afterKill {
			if err := tx.Evict(lastSession); err != nil {
				return err
			}
		}
		return marks.Set(tx, marks.Leader(l.platform), q.db.Session(), marks.Never)
	})
	return afterKill, err
}

// chatMoved tells the handler, by an event, that a send found its chat under a new ID.
func (l *leader) chatMoved(tx *store.Tx, from, to models.ChatID) error {
	event := chat.Event{Key: "moved:" + string(from) + ">" + string(to), Kind: chat.Moved, Chat: from, NewChat: to}
	return l.queue.addEvents(tx, inbox.Event{Event: event})
}

func (l *leader) wake() {
	l.outbox.Wake()
	l.inbox.Wake()
}

// watch takes up what other processes store, until ctx ends.
func (l *leader) watch(ctx context.Context, lock *store.Lock) {
	ticker := time.NewTicker(lookEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-lock.Woken():
		case <-ticker.C:
			l.inbox.ForgetIdle()
			l.outbox.ForgetIdle()
		}
		l.wake()
	}
}

// end lets running work finish, if it can do so soon. The rest stays stored for the next leader.
func (l *leader) end() {
	q := l.queue
	l.group.Stop()
	l.group.Wait(drainFor)
	lostLock := l.group.Context().Err() != nil
	l.group.Abort()
	l.group.Wait(lastStep)
	q.setLeader(l.platform, nil)

	// After the lock is lost, the mark may be the next leader's.
	registered := l.inbox != nil
	if !registered || lostLock {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), lastStep)
	defer cancel()
	err := q.db.Write(ctx, func(tx *store.Tx) error {
		_, err := marks.Take(tx, marks.Leader(l.platform), q.options.Now())
		return err
	})
	if err != nil {
		l.log.Warn("cannot record an orderly end, so the next start will take it for a kill", "error", err)
	}
}
