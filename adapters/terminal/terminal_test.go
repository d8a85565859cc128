package terminal_test

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tuppence/adapters/terminal"
	"tuppence/bot/chat"
	"tuppence/models"
)

// script greets with one reply, answers everything with "ok", and records the events.
type script struct {
	greeting chat.Reply
	failure  error
	events   []chat.Event
}

func (s *script) Start(context.Context) ([]chat.Outgoing, error) {
	return []chat.Outgoing{{Reply: s.greeting}}, nil
}

func (s *script) Handle(_ context.Context, event chat.Event) ([]chat.Outgoing, error) {
	s.events = append(s.events, event)
	return []chat.Outgoing{{Answers: &chat.TapRef{}}, {Reply: chat.Say(chat.Text("ok"))}}, s.failure
}

func (s *script) Aids(context.Context, models.ChatID) (chat.TypingAids, error) {
	return chat.TypingAids{}, errors.New("piped input needs no aids")
}

func (s *script) Remember(context.Context, string) error {
	return errors.New("piped input has no history")
}

func TestQuit(t *testing.T) {
	if events, _ := talk(t, chat.Reply{}, "quit smoking course 40\nQuit\ntea 2\n"); len(events) != 1 {
		t.Errorf("got %+v", events)
	}
}

func talk(t *testing.T, greeting chat.Reply, typed string) ([]chat.Event, string) {
	t.Helper()
	session, out := &script{greeting: greeting}, &strings.Builder{}
	if err := terminal.Run(t.Context(), strings.NewReader(typed), out, session); err != nil {
		t.Fatal(err)
	}
	return session.events, out.String()
}

func card() chat.Reply {
	reply := chat.Say(chat.Text("Tea\x1b[2J\r\u009b\u202e").Bold())
	reply.Buttons = [][]chat.Button{
		{{Label: "✅ Confirm", Token: "yes", Primary: true}, {Label: "Cancel", Token: "no"}},
		{{Label: "🍽️ Eating out", Token: "food"}},
	}
	return reply
}

func TestButtonsStayTappable(t *testing.T) {
	for typed, token := range map[string]string{
		"1": "yes", "Y": "yes", "confirm": "yes", "✅ Confirm": "yes", "n": "no", "3": "food", "EATING  out": "food",
		"4": "", "+2": "", "/cancel": "", "🍕": "",
	} {
		events, _ := talk(t, card(), "hello\n"+typed)
		got := events[1]
		if got.Token != token || (got.Kind == chat.Tap) != (token != "") || (got.Text == typed) != (token == "") {
			t.Errorf("%q: %+v", typed, got)
		}
		if got.Key == events[0].Key || got.Message == events[0].Message || got.Chat != "terminal:local" || got.From != "terminal:operator" || !got.Direct {
			t.Errorf("%q: %+v", typed, events)
		}
	}
}

func TestOutputIsPlain(t *testing.T) {
	if _, out := talk(t, card(), "y\n"); out != "Tea[2J\n[1] ✅ Confirm  [2] Cancel\n[3] 🍽️ Eating out\n\nok\n\n" {
		t.Errorf("got %q", out)
	}
}

func TestUntidyInput(t *testing.T) {
	events, _ := talk(t, chat.Reply{}, "\ufefftea 2\r\n\r\n"+strings.Repeat("a", 1<<20)+"\ny")
	if len(events) != 3 || events[0].Text != "tea 2" || len(events[1].Text) != 64<<10 || events[2].Text != "y" {
		t.Errorf("got %.80v", events)
	}
}

func TestFileOutAndBackIn(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("TMPDIR", folder)
	_, out := talk(t, chat.Reply{File: &chat.File{Name: "../my bill.JPG", Data: []byte("bill")}}, "")
	path := strings.TrimSpace(strings.TrimPrefix(out, "File: "))
	if info, err := os.Stat(path); err != nil || info.Mode() != 0o600 || filepath.Dir(filepath.Dir(path)) != folder {
		t.Fatalf("%q: %v, %v", out, info, err)
	}
	events, out := talk(t, chat.Reply{}, strings.Join([]string{
		"/attach '" + path + "' lunch", "/attach " + strings.ReplaceAll(path, " ", `\ `) + " lunch", "/attach", "/attach " + path, "/attach " + folder,
	}, "\n"))
	if len(events) != 2 || strings.Count(out, "Nothing was sent") != 3 {
		t.Fatalf("%+v\n%s", events, out)
	}
	for _, event := range events {
		data, err := terminal.Adapter{}.Download(t.Context(), *event.Attachment, 4)
		if err != nil || string(data) != "bill" || event.Text != "lunch" || event.Attachment.Kind != chat.Photo {
			t.Errorf("%+v: %q, %v", event, data, err)
		}
		if _, err := (terminal.Adapter{}).Download(t.Context(), *event.Attachment, 3); !errors.Is(err, chat.ErrTooBig) {
			t.Errorf("got %v", err)
		}
	}
}

func TestEndings(t *testing.T) {
	broken := &script{failure: errors.New("disk full")}
	if err := terminal.Run(t.Context(), strings.NewReader("a\nb\n"), io.Discard, broken); !errors.Is(err, broken.failure) || len(broken.events) != 1 {
		t.Errorf("got %v after %d events", err, len(broken.events))
	}
	ctx, cancel := context.WithCancel(t.Context())
	in, keyboard := io.Pipe()
	defer keyboard.Close()
	go func() {
		_, _ = io.WriteString(keyboard, "half a line")
		cancel()
	}()
	if err := terminal.Run(ctx, in, io.Discard, &script{}); err != nil {
		t.Errorf("stopped while reading: %v", err)
	}
}
