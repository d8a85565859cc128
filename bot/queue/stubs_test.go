package queue_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"tuppence/bot/chat"
	"tuppence/bot/queue"
	"tuppence/bot/queue/inbox"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models"
	"tuppence/models/store"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	platform models.Platform = "stub"
	group    models.ChatID   = "stub:group"
)

func message(from, text string) chat.Event {
	return chat.Event{Key: from + "/" + text, Kind: chat.Message, Chat: group, From: platform.Identity(from), Text: text}
}

func tap(from, text string) chat.Event {
	event := message(from, text)
	event.Kind, event.TapID = chat.Tap, text
	return event
}

func reply(to models.ChatID, text string) queue.OutboxMessage {
	return queue.OutboxMessage{Outgoing: chat.Outgoing{Chat: to, Reply: chat.Say(chat.Text(text))}, Household: 1}
}

// world is a database and a platform, which any number of processes share. As
// the handler, it writes each event's text to a table and echoes it on a card.
type world struct {
	t       testing.TB
	url     string
	db      *store.DB
	options queue.Options
	full    atomic.Bool

	// The hooks are set before serving.
	onAccepts   func() error
	onPrepare   func(context.Context, chat.Event) error
	onStep      func(*store.Tx, chat.Event, *queue.Result) error
	onSend      func(context.Context, chat.Outgoing) error
	onDelivered func(queue.OutboxMessage) error
	each, all   chat.Pace

	prepared, commits atomic.Int64
	mu                sync.Mutex
	sent              []sending
}

type sending struct {
	chat.Outgoing
	at time.Time
}

func newWorld(t testing.TB, url string) *world {
	w := &world{t: t, url: url}
	w.db = w.open()
	w.exec(`CREATE TABLE effects (place INTEGER PRIMARY KEY, said TEXT NOT NULL)`)
	w.exec(`CREATE TABLE cards (said TEXT NOT NULL, message TEXT NOT NULL)`)
	if w.db.Postgres() {
		w.exec(`ALTER TABLE effects ALTER place ADD GENERATED ALWAYS AS IDENTITY`)
	}
	return w
}

// onFakeClock runs a test on SQLite, where all waiting takes no real time.
func onFakeClock(t *testing.T, test func(*testing.T, *world)) {
	synctest.Test(t, func(t *testing.T) { test(t, newWorld(t, testdb.SQLiteURL(t))) })
}

func (w *world) open() *store.DB {
	return testdb.OpenURL(w.t, w.url, store.Options{BeforeCommit: func() error {
		w.commits.Add(1)
		if w.full.Load() {
			return errors.New("disk full")
		}
		return nil
	}})
}

func (w *world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) write(work func(*store.Tx) error) {
	w.t.Helper()
	w.must(w.db.Write(context.Background(), work))
}

func (w *world) exec(statement string) {
	w.t.Helper()
	w.write(func(tx *store.Tx) error {
		_, err := tx.Exec(statement)
		return err
	})
}

func (w *world) column(query string) []string {
	w.t.Helper()
	values, err := store.Column[string](w.db.Read(context.Background()), query)
	w.must(err)
	return values
}

func (w *world) effects() []string { return w.column(`SELECT said FROM effects ORDER BY place`) }

func (w *world) sendings() []sending {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.sent)
}

func (w *world) texts() (texts []string) {
	for _, s := range w.sendings() {
		texts = append(texts, s.Reply.String())
	}
	return texts
}

func (w *world) want(got []string, want ...string) {
	w.t.Helper()
	if !slices.Equal(got, want) {
		w.t.Fatalf("got %q, want %q", got, want)
	}
}

func (w *world) until(what string, holds func() bool) {
	w.t.Helper()
	for start := time.Now(); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Since(start) > 30*time.Second {
			w.t.Fatal("gave up waiting until " + what)
		}
	}
}

func (w *world) Accepts(_ context.Context, event chat.Event) (bool, error) {
	if w.onAccepts != nil {
		if err := w.onAccepts(); err != nil {
			return false, err
		}
	}
	return event.Text != "chatter", nil
}

func (w *world) Prepare(ctx context.Context, event chat.Event) (queue.Step, error) {
	w.prepared.Add(1)
	if w.onPrepare != nil {
		if err := w.onPrepare(ctx, event); err != nil {
			return nil, err
		}
	}
	return func(tx *store.Tx) (result queue.Result, err error) {
		if event.Kind == chat.Moved {
			event.Text = fmt.Sprint(event.Chat, " moved to ", event.NewChat)
		} else {
			result.Messages = []queue.OutboxMessage{reply(event.Chat, event.Text)}
			result.Messages[0].Proposal = 1
		}
		if event.Kind == chat.Tap {
			answer := reply(event.Chat, "answer")
			answer.Answers = &chat.TapRef{ID: event.TapID, By: event.From}
			result.Messages = append(result.Messages, answer)
		}
		err = tx.Do(`INSERT INTO effects (said) VALUES (?)`, event.Text)
		if err == nil && w.onStep != nil {
			err = w.onStep(tx, event, &result)
		}
		return result, err
	}, nil
}

func (w *world) FailureReply(_ context.Context, event chat.Event, why inbox.Trouble) []queue.OutboxMessage {
	return []queue.OutboxMessage{reply(event.Chat, map[inbox.Trouble]string{inbox.Failing: "failed ", inbox.Flooding: "slowed "}[why]+event.Text)}
}

func (w *world) Delivered(tx *store.Tx, l queue.OutboxMessage, message models.MessageID, _ time.Time) error {
	_, err := tx.Exec(`INSERT INTO cards VALUES (?, ?)`, l.Reply.String(), message)
	if err == nil && w.onDelivered != nil {
		err = w.onDelivered(l)
	}
	return err
}

func (w *world) Redact(event chat.Event) chat.Event { return event }

func (w *world) Undelivered(*store.Tx, queue.OutboxMessage) error { return nil }

type adapter struct {
	chat.Adapter
	w *world
}

func (a adapter) Platform() models.Platform { return platform }

func (a adapter) Pace(models.ChatID) (each, all chat.Pace) { return a.w.each, a.w.all }

func (a adapter) Send(ctx context.Context, out chat.Outgoing) (models.MessageID, error) {
	if a.w.onSend != nil {
		if err := a.w.onSend(ctx, out); err != nil {
			return "", err
		}
	}
	a.w.mu.Lock()
	defer a.w.mu.Unlock()
	a.w.sent = append(a.w.sent, sending{out, time.Now()})
	return models.MessageID(strconv.Itoa(len(a.w.sent))), nil
}

// process is a queue with database connections of its own.
type process struct {
	*queue.Queue
	w       *world
	db      *store.DB
	leading atomic.Bool
	leads   atomic.Int64
	stop    func()
}

func (w *world) process() *process {
	db := w.open()
	return &process{Queue: queue.New(db, w, w.options, adapter{w: w}), w: w, db: db}
}

func (p *process) contend() *process {
	ctx, cancel := context.WithCancel(context.Background())
	var served sync.WaitGroup
	served.Go(func() {
		err := p.Serve(ctx, platform, func(ctx context.Context, _ chat.Sink) error {
			p.leads.Add(1)
			p.leading.Store(true)
			defer p.leading.Store(false)
			<-ctx.Done()
			return ctx.Err()
		})
		if err != nil {
			p.w.t.Error(err)
		}
	})
	p.stop = func() { cancel(); served.Wait() }
	p.w.t.Cleanup(p.stop)
	return p
}

func (w *world) leader() *process {
	p := w.process().contend()
	w.until("it leads", p.leading.Load)
	return p
}

func (p *process) receive(events ...chat.Event) *process {
	p.w.t.Helper()
	p.w.must(p.Receive(context.Background(), events...))
	return p
}

func (p *process) post(messages ...queue.OutboxMessage) *process {
	p.w.t.Helper()
	p.w.must(p.db.Write(context.Background(), func(tx *store.Tx) error { return p.Post(tx, messages...) }))
	return p
}

func (p *process) settle() {
	p.w.t.Helper()
	p.w.until("it is idle", p.Idle)
}
