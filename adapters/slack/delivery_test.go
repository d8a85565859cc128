package slack_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tuppence/adapters/slack"
	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/fakeslack"
)

func TestNothingIsAcknowledgedUntilStored(t *testing.T) {
	bothWays(t, fakeslack.Options{AckTimeout: 100 * time.Millisecond}, func(t *testing.T, r *rig) {
		var attempts atomic.Int32
		r.inbox.onReceive(func(context.Context, chat.Event) error {
			attempts.Add(1)
			return errors.New("disk full")
		})
		r.say("coffee 3.50")
		r.until("Slack has retried", func() bool { return attempts.Load() >= 3 })
		if r.Unacknowledged() != 1 {
			t.Fatal("acknowledged without storing")
		}
		r.inbox.onReceive(nil)
		if got := r.event(); got.Text != "coffee 3.50" {
			t.Errorf("got %+v", got)
		}
	})
}

func TestOneSlowPersonKeepsOrderAndDelaysNobody(t *testing.T) {
	bothWays(t, fakeslack.Options{AckTimeout: time.Minute}, func(t *testing.T, r *rig) {
		release := make(chan struct{})
		r.inbox.onReceive(func(_ context.Context, event chat.Event) error {
			if event.Text == "0" {
				select {
				case <-release:
				case <-t.Context().Done():
				}
			}
			return nil
		})
		const count = 100
		for n := range count {
			r.say(strconv.Itoa(n))
		}
		r.Post(fakes.Post{From: r.ben, Chat: r.home, Text: "tea 2"})
		r.until("Ben is acknowledged", func() bool { return r.Unacknowledged() <= count })
		if got := only(t, r.inbox.take()); got.From != r.ben {
			t.Fatalf("got %+v", got)
		}
		close(release)
		events := r.events()
		for n := range count {
			if n >= len(events) || events[n].Text != strconv.Itoa(n) {
				t.Fatalf("message %d is out of place in %+v", n, events)
			}
		}
	})
}

func TestReconnecting(t *testing.T) {
	r := newRig(t, fakeslack.Options{})
	r.Fail("auth.test", fakeslack.Failure{Status: 503})
	r.Fail("apps.connections.open", fakeslack.Failure{Hangup: true}, fakeslack.Failure{Code: "internal_error"})
	r.overSocket()
	for _, cut := range []func(){r.RecycleSockets, r.DropSockets} {
		r.until("connected", func() bool { return r.Sockets() == 1 })
		opened := r.Calls("apps.connections.open")
		r.say("coffee 1")
		cut()
		r.say("coffee 2")
		r.until("connected again", func() bool { return r.Calls("apps.connections.open") > opened })
		if got := r.events(); len(got) != 2 {
			t.Errorf("got %+v", got)
		}
	}
}

func TestUnreadableEnvelopesAreAcknowledged(t *testing.T) {
	r := newRig(t, fakeslack.Options{}).overSocket()
	r.Deliver("newly_invented", `{}`)
	r.Deliver(fakeslack.EventsAPI, `[1]`)
	r.Deliver(fakeslack.SlashCommand, `{"text":"coffee"}`)
	if got := r.events(); len(got) > 0 {
		t.Errorf("got %+v", got)
	}
}

func TestListenNamesTheBadToken(t *testing.T) {
	for _, c := range []struct {
		key      string
		change   func(*slack.Config)
		failures []fakeslack.Failure
	}{
		{"slack.bot_token", func(c *slack.Config) { c.BotToken = "xoxb-wrong" }, nil},
		{"slack.bot_token", func(c *slack.Config) { c.BotToken, c.AppToken = "xoxb-wrong", "" }, nil},
		{"slack.app_token", func(c *slack.Config) { c.AppToken = "xapp-wrong" }, nil},
		{"slack.app_token", func(*slack.Config) {}, []fakeslack.Failure{{Code: "missing_scope"}}},
		{"slack.api_url", func(c *slack.Config) { c.APIURL += "/wrong/place" }, nil},
	} {
		r := newRig(t, fakeslack.Options{}, c.change)
		r.Fail("apps.connections.open", c.failures...)
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
		err := r.adapter.Listen(ctx, &r.inbox)
		cancel()
		if err == nil || !strings.Contains(err.Error(), c.key) || strings.Contains(err.Error(), "-wrong") {
			t.Errorf("want %s named, got %v", c.key, err)
		}
	}
}

const (
	jsonType = "application/json"
	formType = "application/x-www-form-urlencoded"
)

func (r *rig) request(contentType, body string, signature http.Header) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodPost, "/slack/events", strings.NewReader(body))
	request.Header = signature
	request.Header.Set("Content-Type", contentType)
	response := httptest.NewRecorder()
	r.adapter.Events(&r.inbox).ServeHTTP(response, request)
	return response
}

func (r *rig) signed(contentType, body string) *httptest.ResponseRecorder {
	return r.request(contentType, body, fakeslack.Sign(r.SigningSecret, time.Now(), []byte(body)))
}

func TestSignatures(t *testing.T) {
	r := newRig(t, fakeslack.Options{})
	body := r.callback("1775736000.000100", `"text":"coffee 3.50"`)
	for name, signature := range map[string]http.Header{
		"none":         {},
		"wrong secret": fakeslack.Sign("another", time.Now(), []byte(body)),
		"another body": fakeslack.Sign(r.SigningSecret, time.Now(), []byte(body+" ")),
		"old":          fakeslack.Sign(r.SigningSecret, time.Now().Add(-6*time.Minute), []byte(body)),
		"from later":   fakeslack.Sign(r.SigningSecret, time.Now().Add(6*time.Minute), []byte(body)),
	} {
		if got := r.request(jsonType, body, signature).Code; got != 401 || len(r.inbox.take()) > 0 {
			t.Errorf("%s: status %d", name, got)
		}
	}
	if got := r.signed(jsonType, body).Code; got != 200 || len(r.inbox.take()) != 1 {
		t.Errorf("rightly signed: status %d", got)
	}

	unset := newRig(t, fakeslack.Options{}, func(c *slack.Config) { c.SigningSecret = "" })
	if got := unset.request(jsonType, body, fakeslack.Sign("", time.Now(), []byte(body))).Code; got != 401 {
		t.Errorf("with no secret: status %d", got)
	}
}

func TestHTTPBodies(t *testing.T) {
	r := newRig(t, fakeslack.Options{})
	for _, c := range []struct {
		contentType, body string
		status            int
		says              string
	}{
		{jsonType, `{"type":"url_verification","challenge":"abc"}`, 200, "abc"},
		{formType, `ssl_check=1`, 200, ""},
		{jsonType, r.callback("1.1", `"text":"`+strings.Repeat("a", 1<<20)+`"`), 413, "1 MiB"},
		{jsonType, ``, 400, "JSON"},
		{jsonType, `{"type":"event_callback"`, 400, "JSON"},
		{jsonType, strings.Repeat("[", 100_000), 400, "JSON"},
		{jsonType, `{"type":"event_callback"}`, 400, "no event"},
		{jsonType, r.callback("soon", `"text":"a"`), 400, "ts"},
		{formType, `%zz`, 400, "form"},
		{formType, `payload={"type":"block_actions","user":{"id":"U1"}}`, 400, "action"},
		{formType, `command=/tuppence`, 400, "user_id"},
	} {
		if got := r.signed(c.contentType, c.body); got.Code != c.status || !strings.Contains(got.Body.String(), c.says) {
			t.Errorf("%.60s: %d %s", c.body, got.Code, got.Body)
		}
	}
	if got := r.inbox.take(); len(got) > 0 {
		t.Errorf("stored %+v", got)
	}
	r.inbox.onReceive(func(context.Context, chat.Event) error { return errors.New("disk full") })
	if got := r.signed(jsonType, r.callback("1.1", `"text":"a"`)).Code; got != 503 {
		t.Errorf("not stored: status %d", got)
	}
}
