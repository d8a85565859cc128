package alerts_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tuppence/adapters/alerts"
	"tuppence/internal/app"
	"tuppence/internal/config"
	"tuppence/internal/ops"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models"
	"tuppence/models/store"
)

// phone sends alerts to books that live only in the terminal.
type phone struct {
	t       *testing.T
	app     *app.App
	handler http.Handler
	key     string
	now     time.Time
}

func newPhone(t *testing.T) *phone {
	p := &phone{t: t, now: time.Date(2026, time.April, 10, 10, 0, 0, 0, time.UTC)}
	path := filepath.Join(t.TempDir(), "tuppence.yaml")
	p.check(os.WriteFile(path, []byte("fx: {ecb_url: 'off', wide_url: 'off'}\n"), 0o600))
	settings, err := config.Load(path)
	p.check(err)
	settings.Database.URL = testdb.URL(t)
	p.app, err = app.Open(t.Context(), settings, app.Logger(t.Output(), settings), func() time.Time { return p.now })
	p.check(err)
	t.Cleanup(func() { p.app.Close() })
	p.chat("/start EUR Europe/Berlin\ny")
	var printed strings.Builder
	p.check(ops.Key(t.Context(), p.app, ops.KeyJob{Purpose: models.AlertsKey, Out: &printed}))
	words := strings.Fields(printed.String())
	p.key, p.handler = words[len(words)-1], alerts.Handler(p.app.Bot.Services)
	return p
}

func (p *phone) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *phone) chat(lines string) string {
	var shown strings.Builder
	p.check(ops.Chat(context.Background(), p.app, 0, strings.NewReader(lines), &shown))
	return shown.String()
}

func (p *phone) send(contentType, body string, want int) {
	p.t.Helper()
	request := httptest.NewRequest(http.MethodPost, "/alerts", strings.NewReader(body))
	request.Header.Set("Authorization", "Bearer "+p.key)
	request.Header.Set("Content-Type", contentType)
	answer := httptest.NewRecorder()
	p.handler.ServeHTTP(answer, request)
	if answer.Code != want {
		p.t.Fatalf("got %d %s, want %d", answer.Code, answer.Body, want)
	}
}

func TestACardWaitsForTheTerminal(t *testing.T) {
	p := newPhone(t)
	p.send("multipart/form-data; boundary=B", "--B\r\nContent-Disposition: form-data; name=\"text\"\r\n\r\nYou paid €4.50 to Bakery\r\n--B--\r\n", http.StatusOK)
	if shown := p.chat("y"); !strings.Contains(shown, "Sent with your key") || !strings.Contains(shown, "✓ #1 Bakery") {
		t.Errorf("the terminal shows:\n%s", shown)
	}
}

func TestSizeRateAndOpenCardsAreLimitedAndAudited(t *testing.T) {
	p := newPhone(t)
	p.send("text/plain", strings.Repeat("x", 16<<10+1), http.StatusRequestEntityTooLarge)
	for n := range 50 {
		if n%30 == 0 {
			p.now = p.now.Add(time.Minute)
		}
		p.send("text/plain", fmt.Sprintf("You paid €%d.50 to Bakery", n), http.StatusOK)
		if n == 29 {
			p.send("text/plain", "Your balance is €5.00", http.StatusTooManyRequests)
		}
	}
	p.send("text/plain", "You paid €99.00 to Bakery", http.StatusTooManyRequests)
	p.chat("y")
	p.send("text/plain", "You paid €99.00 to Bakery", http.StatusOK)

	reasons, err := store.Column[string](p.app.DB.Read(t.Context()), `SELECT reason FROM audit WHERE outcome = 'refused' ORDER BY id`)
	p.check(err)
	if got := strings.Join(reasons, " "); got != "too_big too_fast too_many_cards" {
		t.Errorf("the audit log has %q", got)
	}
}
