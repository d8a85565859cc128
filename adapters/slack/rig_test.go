package slack_test

import (
	"context"
	"log/slog"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"tuppence/adapters/slack"
	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/fakeslack"
	"tuppence/models"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var noon = time.Date(2026, 4, 9, 12, 0, 0, 0, time.UTC)

// inbox is a sink that drops repeats, as the real one does.
type inbox struct {
	mu     sync.Mutex
	before func(context.Context, chat.Event) error
	seen   map[string]chat.Event
	fresh  []chat.Event
	copies []chat.Event
}

func (in *inbox) Receive(ctx context.Context, events ...chat.Event) error {
	in.mu.Lock()
	before := in.before
	in.mu.Unlock()
	if before != nil {
		if err := before(ctx, events[0]); err != nil {
			return err
		}
	}
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.seen == nil {
		in.seen = map[string]chat.Event{}
	}
	for _, event := range events {
		if _, repeat := in.seen[event.Key]; repeat {
			in.copies = append(in.copies, event)
		} else {
			in.seen[event.Key], in.fresh = event, append(in.fresh, event)
		}
	}
	return nil
}

func (in *inbox) onReceive(before func(context.Context, chat.Event) error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.before = before
}

func (in *inbox) take() []chat.Event {
	in.mu.Lock()
	defer in.mu.Unlock()
	fresh := in.fresh
	in.fresh = nil
	return fresh
}

// rig is the adapter, joined to a workspace in which Ana and Ben share a channel.
type rig struct {
	*fakeslack.Server
	t        testing.TB
	adapter  *slack.Adapter
	inbox    inbox
	ana, ben models.Identity
	home     models.ChatID
}

func newRig(t testing.TB, options fakeslack.Options, changes ...func(*slack.Config)) *rig {
	t.Helper()
	s := fakeslack.New(options)
	var log strings.Builder
	config := slack.Config{
		BotToken: s.BotToken, AppToken: s.AppToken, SigningSecret: s.SigningSecret, APIURL: strings.TrimSuffix(s.APIURL, "/"),
		Log: slog.New(slog.NewTextHandler(&log, nil)), Now: func() time.Time { return noon },
		Hints: func() slack.Hints {
			return slack.Hints{Absent: "I am not here, so nothing was done. Try /invite @Tuppence", Uncertain: "If no answer appears…"}
		},
	}
	for _, change := range changes {
		change(&config)
	}
	t.Cleanup(func() {
		s.Close()
		if faults := s.Faults(); len(faults) > 0 {
			t.Errorf("Slack would have refused: %q", faults)
		}
		for _, secret := range []string{s.BotToken, s.AppToken, s.SigningSecret, "ticket", "coffee"} {
			if strings.Contains(log.String(), secret) {
				t.Errorf("the log holds %q:\n%s", secret, &log)
			}
		}
	})
	adapter, err := slack.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return &rig{Server: s, t: t, adapter: adapter, ana: s.Person("Ana"), ben: s.Person("Ben"), home: s.Group("home")}
}

func (r *rig) overSocket() *rig {
	stopped := make(chan error)
	go func() { stopped <- r.adapter.Listen(r.t.Context(), &r.inbox) }()
	r.t.Cleanup(func() {
		if err := <-stopped; err != nil {
			r.t.Errorf("Listen: %v", err)
		}
	})
	return r
}

func (r *rig) overHTTP() *rig {
	server := httptest.NewServer(r.adapter.Events(&r.inbox))
	r.t.Cleanup(server.Close)
	r.SetEventsURL(server.URL + "/slack/events")
	return r
}

func bothWays(t *testing.T, options fakeslack.Options, test func(*testing.T, *rig)) {
	t.Run("socket", func(t *testing.T) { test(t, newRig(t, options).overSocket()) })
	t.Run("http", func(t *testing.T) { test(t, newRig(t, options).overHTTP()) })
}

func (r *rig) until(what string, done func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			r.t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// events is what is new once all has been acknowledged.
func (r *rig) events() []chat.Event {
	r.t.Helper()
	r.until("all is acknowledged", func() bool { return r.Unacknowledged() == 0 })
	return r.inbox.take()
}

func (r *rig) event() chat.Event { r.t.Helper(); return only(r.t, r.events()) }

func (r *rig) shown() fakes.Shown { r.t.Helper(); return only(r.t, r.Screen().Take()) }

func (r *rig) say(text string) models.MessageID {
	return r.Post(fakes.Post{From: r.ana, Chat: r.home, Text: text, At: noon})
}

func (r *rig) send(out chat.Outgoing) models.MessageID {
	r.t.Helper()
	if out.Chat == "" {
		out.Chat = r.home
	}
	id, err := r.adapter.Send(r.t.Context(), out)
	if err != nil {
		r.t.Fatal(err)
	}
	return id
}

func only[T any](t testing.TB, all []T) T {
	t.Helper()
	if len(all) != 1 {
		t.Fatalf("got %d, want one: %+v", len(all), all)
	}
	return all[0]
}

func card() chat.Reply {
	reply := chat.Say(chat.Text("Expense · €3.50").Bold(), chat.Quote("coffee"))
	reply.Buttons = [][]chat.Button{
		{{Label: "Confirm", Token: "yes-token", Primary: true}, {Label: "Cancel", Token: "no-token"}},
		{{Label: "Food & drink", Token: "category-token"}},
	}
	return reply
}

// callback wraps the fields of a message from Ana in the home channel.
func (r *rig) callback(ts, fields string) string {
	_, channel := r.home.Split()
	_, user := r.ana.Split()
	return `{"type":"event_callback","event_id":"Ev1","event":{"type":"message","channel":"` + channel +
		`","user":"` + user + `","ts":"` + ts + `",` + fields + `}}`
}
