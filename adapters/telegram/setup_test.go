package telegram

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/faketelegram"
	"tuppence/models"
)

// world is an adapter, a fake Telegram, and a family's group. It is also the sink and the log.
type world struct {
	*faketelegram.Server
	t       testing.TB
	adapter *Adapter
	ana     models.Identity
	home    models.ChatID

	events   chan chat.Event
	batches  atomic.Int32
	diskFull atomic.Bool
	mu       sync.Mutex
	log      strings.Builder
}

func newWorld(t testing.TB, options faketelegram.Options, changes ...func(*Config)) *world {
	w := &world{Server: faketelegram.New(options), t: t, events: make(chan chat.Event, 1000)}
	w.ana, w.home = w.Person("Ana"), w.Group("Home")
	w.adapter = w.connect(changes...)
	t.Cleanup(func() {
		w.Close()
		if faults := w.Faults(); len(faults) > 0 || w.logged(w.Token) {
			t.Errorf("faults %q, token logged: %v", faults, w.logged(w.Token))
		}
	})
	return w
}

func (w *world) connect(changes ...func(*Config)) *Adapter {
	config := Config{Token: w.Token + "\n", APIURL: w.URL + "/", Log: slog.New(slog.NewTextHandler(w, nil))}
	for _, change := range changes {
		change(&config)
	}
	adapter, err := New(config)
	if err != nil {
		w.t.Fatal(err)
	}
	return adapter
}

func (w *world) Write(line []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.log.Write(line)
}

func (w *world) logged(text string) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return strings.Contains(w.log.String(), text)
}

func (w *world) Receive(_ context.Context, events ...chat.Event) error {
	defer w.batches.Add(1)
	if w.diskFull.Load() {
		return errors.New("disk full")
	}
	for _, event := range events {
		w.events <- event
	}
	return nil
}

func (w *world) listen(adapter *Adapter) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- adapter.Listen(ctx, w) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-done; err != nil {
			w.t.Errorf("Listen: %v", err)
		}
	})
	w.t.Cleanup(stop)
	return stop
}

func (w *world) say(text string) {
	w.Post(fakes.Post{From: w.ana, Chat: w.home, Text: text})
}

func (w *world) next() chat.Event {
	w.t.Helper()
	select {
	case event := <-w.events:
		return event
	case <-time.After(20 * time.Second):
		w.t.Fatal("no event arrived")
		return chat.Event{}
	}
}

func (w *world) until(what string, holds func() bool) {
	w.t.Helper()
	for giveUp := time.Now().Add(20 * time.Second); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(giveUp) {
			w.t.Fatalf("never saw %s", what)
		}
	}
}

// send sends to the group unless told otherwise, and gives what was shown.
func (w *world) send(out chat.Outgoing) (models.MessageID, []fakes.Shown) {
	w.t.Helper()
	if out.Chat == "" {
		out.Chat = w.home
	}
	id, err := w.adapter.Send(context.Background(), out)
	if err != nil {
		w.t.Fatal(err)
	}
	return id, w.Screen().Take()
}

func card(text string) chat.Reply {
	reply := chat.Say(chat.Text("Expense · €3.50").Bold(), chat.Quote(text))
	reply.Buttons = [][]chat.Button{{{Label: "Confirm", Token: "yes", Primary: true}, {Label: "Cancel", Token: "no"}}, {}}
	return reply
}

func same[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}
