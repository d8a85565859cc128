package telegram

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes/faketelegram"
)

func TestNothingIsAcknowledgedUntilItIsStored(t *testing.T) {
	w := newWorld(t, faketelegram.Options{})
	w.say("one")
	w.say("two")
	w.diskFull.Store(true)
	stop := w.listen(w.adapter)
	w.until("a second attempt", func() bool { return w.batches.Load() >= 2 })
	stop()
	same(t, "unacknowledged", w.Unacknowledged(), 2)

	w.diskFull.Store(false)
	w.batches.Store(0)
	w.listen(w.connect())
	same(t, "first key", w.next().Key, "telegram:7000001:500000")
	same(t, "second text", w.next().Text, "two")
	w.until("the acknowledgement", func() bool { return w.Unacknowledged() == 0 })
	same(t, "batches", w.batches.Load(), 1)

	w.Renumber(17)
	w.say("after a quiet week")
	same(t, "a lower ID", w.next().Key, "telegram:7000001:17")
}

func TestListenOutlastsOutagesAndSetsTheMenu(t *testing.T) {
	w := newWorld(t, faketelegram.Options{}, func(c *Config) {
		c.Menu = func() map[string][]chat.Command {
			return map[string][]chat.Command{"en": {{Name: "month", Description: "This month"}}, "de": {{Name: "month", Description: "Monat"}}}
		}
	})
	for _, method := range []string{"getMe", "getUpdates", "setMyCommands"} {
		w.Fail(method, 1, http.StatusBadGateway)
	}
	w.Fail("getUpdates", 1, http.StatusTooManyRequests)
	w.say("coffee 3")
	w.listen(w.adapter)
	same(t, "text", w.next().Text, "coffee 3")
	w.until("both menus", func() bool { return len(w.Menu("")) == 1 && len(w.Menu("de")) == 1 })
	same(t, "default menu", w.Menu("")[0].Description, "This month")
}

func TestBadTokenStopsListen(t *testing.T) {
	w := newWorld(t, faketelegram.Options{})
	wrong := w.connect(func(c *Config) { c.Token = "1:wrong" })
	w.Fail("getUpdates", 1, http.StatusUnauthorized)
	for _, adapter := range []*Adapter{wrong, w.adapter} {
		if err := adapter.Listen(t.Context(), w); !errors.Is(err, ErrBadToken) || !strings.Contains(err.Error(), "telegram.token") {
			t.Errorf("got %v", err)
		}
	}
	if facts, err := wrong.Inspect(t.Context()); err != nil || facts.TokenValid {
		t.Errorf("got %+v, %v", facts, err)
	}
}

func TestSecondPollerIsReported(t *testing.T) {
	w := newWorld(t, faketelegram.Options{})
	w.listen(w.adapter)
	stop := w.listen(w.connect())
	w.until("the warning", func() bool { return w.logged("another program") })
	stop()
	w.say("still here")
	same(t, "text", w.next().Text, "still here")
}

func TestWebhookRetriesThenGivesWayToPolling(t *testing.T) {
	w := newWorld(t, faketelegram.Options{})
	secret := func(c *Config) { c.WebhookSecret = "s3cret" }
	site := httptest.NewServer(w.connect(secret).Webhook(w)) // This one never listens.
	defer site.Close()
	w.diskFull.Store(true)
	stop := w.listen(w.connect(secret, func(c *Config) { c.WebhookURL = site.URL }))
	w.say("/month@tuppencebot")
	w.until("a retry", func() bool { return w.batches.Load() >= 2 })
	facts, err := w.adapter.Inspect(t.Context())
	if err != nil || !facts.TokenValid || facts.WebhookURL != site.URL || facts.PendingUpdates != 1 || !strings.Contains(facts.WebhookError, "503") {
		t.Errorf("got %+v, %v", facts, err)
	}
	w.diskFull.Store(false)
	same(t, "text", w.next().Text, "/month")
	w.until("the acknowledgement", func() bool { return w.Unacknowledged() == 0 })

	stop()
	site.Close()
	w.say("while down")
	w.listen(w.adapter)
	same(t, "kept", w.next().Text, "while down")
	same(t, "webhook", w.WebhookURL(), "")
}

func TestWebhookRefusals(t *testing.T) {
	w := newWorld(t, faketelegram.Options{})
	const good = `{"update_id":1,"message":{"message_id":1,"from":{"id":5},"chat":{"id":5},"text":"hi"}}`
	for _, c := range []struct {
		configured, given, body string
		want                    int
	}{
		{"s", "wrong", good, 401}, {"s", "", good, 401}, {"", "", good, 401},
		{"s", "s", "{", 400}, {"s", "s", "null", 400}, {"s", "s", `{"update_id":"1"}`, 400},
		{"s", "s", strings.Repeat("[", 100_000), 400},
		{"s", "s", good + strings.Repeat(" ", maxUpdateBytes), 413},
		{"s", "s", `{"update_id":1,"novelty":{}}`, 200},
	} {
		request, response := httptest.NewRequest("POST", "/", strings.NewReader(c.body)), httptest.NewRecorder()
		request.Header.Set("X-Telegram-Bot-Api-Secret-Token", c.given)
		w.connect(func(config *Config) { config.WebhookSecret = c.configured }).Webhook(w).ServeHTTP(response, request)
		same(t, c.body[:min(len(c.body), 30)], response.Code, c.want)
	}
	same(t, "stored", w.batches.Load(), 0)
}

func TestBadSettingsAreNamed(t *testing.T) {
	for key, config := range map[string]Config{
		"telegram.token":          {Token: "1:a b", APIURL: "http://127.0.0.1"},
		"telegram.api_url":        {Token: "1:a", APIURL: "127.0.0.1"},
		"telegram.webhook_url":    {Token: "1:a", APIURL: "http://127.0.0.1", WebhookURL: "/hook", WebhookSecret: "s"},
		"telegram.webhook_secret": {Token: "1:a", APIURL: "http://127.0.0.1", WebhookURL: "https://127.0.0.1"},
	} {
		if _, err := New(config); err == nil || !strings.HasPrefix(err.Error(), key) {
			t.Errorf("%s: got %v", key, err)
		}
	}
}
