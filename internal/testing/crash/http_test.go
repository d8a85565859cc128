//go:build linux

package crash

import (
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/fakeslack"
	"tuppence/internal/testing/fakes/testdb"
)

func freeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

// status is zero if there was no answer.
func status(method, url string, header http.Header, body string) int {
	request, err := http.NewRequest(method, url, strings.NewReader(body))
	if err != nil {
		return 0
	}
	request.Header = header
	response, err := (&http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: patience}).Do(request)
	if err != nil {
		return 0
	}
	response.Body.Close()
	return response.StatusCode
}

func (r *rig) awaitStatus(address, path string, want int) {
	r.t.Helper()
	r.await(fmt.Sprint(want, " from ", path), func() bool { return status(http.MethodGet, "http://"+address+path, nil, "") == want })
}

// killMidway kills a server that has work in hand, and lets another finish it.
func (r *rig) killMidway(s *server) {
	r.buy(30)
	time.Sleep(20 * time.Millisecond)
	s.kill()
	r.serve()
	r.settle()
}

type request struct {
	name   string
	header http.Header
	body   string
	want   int
}

// refuse sends requests of which none may have an effect, and then the genuine one that they imitate, which must.
func (r *rig) refuse(url string, genuine request, bad []request) {
	for _, q := range bad {
		if got := status(http.MethodPost, url, q.header, q.body); got != q.want {
			r.t.Errorf("%s: got %d, want %d", q.name, got, q.want)
		}
	}
	// These queue behind anything that was let in.
	r.buy(9)
	r.verify()
	r.mu.Lock()
	for _, s := range r.shown {
		if strings.Contains(s.Text, "tea") {
			r.t.Errorf("a bad request made the bot say %q", s.Text)
		}
	}
	r.mu.Unlock()
	r.answer("tea", func() {
		if got := status(http.MethodPost, url, genuine.header, genuine.body); got != http.StatusOK {
			r.t.Errorf("the genuine request got %d", got)
		}
	})
}

func TestTelegramWebhook(t *testing.T) {
	t.Parallel()
	const secret = "fake-webhook-secret"
	address := freeAddress(t)
	url := "http://" + address + "/telegram/webhook"
	r := newRig(t, testdb.URL(t), "telegram", "HTTP_LISTEN="+address, "TELEGRAM_WEBHOOK_URL="+url, "TELEGRAM_WEBHOOK_SECRET="+secret)
	s := r.serve()
	r.awaitStatus(address, "/healthz", http.StatusOK)
	r.awaitStatus(address, "/readyz", http.StatusOK)
	r.awaitStatus(address, "/telegram/webhook", http.StatusMethodNotAllowed)
	r.awaitStatus(address, "/slack/events", http.StatusNotFound)
	r.found()
	r.killMidway(s)

	_, group := r.group.Split()
	update := fmt.Sprintf(`{"update_id": 7, "message": {"message_id": 9999, "date": %d, "text": "tea 77",
		"from": {"id": 1001, "first_name": "Ana"}, "chat": {"id": %s, "type": "group"}}}`, time.Now().Unix(), group)
	with := func(secret string) http.Header { return http.Header{"X-Telegram-Bot-Api-Secret-Token": {secret}} }
	r.refuse(url, request{header: with(secret), body: update}, []request{
		{"no secret", nil, update, 401},
		{"a wrong secret", with("guess"), update, 401},
		{"part of the secret", with(secret[:8]), update, 401},
		{"oversized", with(secret), update + strings.Repeat(" ", 1<<20), 413},
		{"cut short", with(secret), update[:len(update)-1], 400},
		{"empty", with(secret), "", 400},
		{"deeply nested", with(secret), `{"update_id": 8, "message": ` + strings.Repeat("[", 500_000), 400},
		{"an unknown type", with(secret), strings.Replace(update, `"message"`, `"novelty"`, 1), 200},
	})
	if polls := r.telegram.Calls("getUpdates"); polls != 0 {
		t.Errorf("it polled %d times", polls)
	}
}

func TestSignedSlackEvents(t *testing.T) {
	t.Parallel()
	address := freeAddress(t)
	url := "http://" + address + "/slack/events"
	r := newRig(t, testdb.URL(t), "slack", "HTTP_LISTEN="+address)
	r.settings = append(r.settings, "SLACK_SIGNING_SECRET="+r.slack.SigningSecret)
	model := r.withModel(10 * patience)
	s := r.serve()
	r.awaitStatus(address, "/readyz", http.StatusOK)
	r.slack.SetEventsURL(url)
	r.found()
	r.killMidway(s)

	_, channel := r.group.Split()
	_, ana := r.people[0].Split()
	now, secret := time.Now(), r.slack.SigningSecret
	event := fmt.Sprintf(`{"type": "event_callback", "team_id": %q, "event_id": "Ev1", "event": {"type": "message",
		"channel": %q, "channel_type": "channel", "user": %q, "text": "tea 77", "ts": "%d.000007"}}`, fakeslack.Team, channel, ana, now.Unix())
	signed := func(name, body string, want int) request {
		return request{name, fakeslack.Sign(secret, now, []byte(body)), body, want}
	}
	r.refuse(url, signed("", event, 200), []request{
		{"unsigned", nil, event, 401},
		{"a wrong secret", fakeslack.Sign("guess", now, []byte(event)), event, 401},
		{"an old signature", fakeslack.Sign(secret, now.Add(-6*time.Minute), []byte(event)), event, 401},
		{"another body's signature", fakeslack.Sign(secret, now, []byte("{}")), event, 401},
		signed("oversized", event+strings.Repeat(" ", 1<<20), 413),
		signed("cut short", event[:len(event)-1], 400),
		signed("deeply nested", strings.Repeat("[", 500_000), 400),
		signed("an unknown type", strings.Replace(event, `"message"`, `"novelty"`, 1), 200),
	})

	elsewhere := r.slack.Conversation("elsewhere", fakeslack.Public, false)
	r.slack.Post(fakes.Post{From: r.people[0], Chat: elsewhere, Text: "/month"})
	r.await("a hint where the bot is absent", func() bool { return strings.Contains(r.shown[len(r.shown)-1].Text, "/invite @Tuppence") })

	r.ask(r.people[0], model)
	r.await("an acknowledgement while the model works", func() bool { return r.slack.Unacknowledged() == 0 })
}

// Behind a load balancer, any server may get an event. Only the leader handles it.
func TestAWebhookAtTheServerThatWaits(t *testing.T) {
	t.Parallel()
	leading, waiting := freeAddress(t), freeAddress(t)
	r := newRig(t, testdb.PostgresURL(t), "telegram",
		"HTTP_LISTEN="+waiting, "TELEGRAM_WEBHOOK_URL=http://"+waiting+"/telegram/webhook", "TELEGRAM_WEBHOOK_SECRET=fake-secret")
	r.serve("HTTP_LISTEN=" + leading)
	r.await("the webhook", func() bool { return r.telegram.WebhookURL() != "" })
	r.serve()
	r.found()
	r.buy(30)
	r.verify()
	if repeats := r.repeats(); repeats > 0 {
		t.Errorf("%d cards were sent twice", repeats)
	}
}
