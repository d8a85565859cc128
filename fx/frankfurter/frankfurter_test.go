package frankfurter

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"tuppence/internal/testing/fakes/fakerates"
)

func answering(t *testing.T, body string) *Source {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, body) }))
	t.Cleanup(server.Close)
	return New(server.URL)
}

func TestKeepsOnlyTheDaysOwnRatesUnrounded(t *testing.T) {
	answer, err := answering(t, `[{"date":"2026-04-10","base":"EUR","quote":"AED","rate":4.3},
		{"date":"2026-04-08","base":"EUR","quote":"GEL","rate":3.1},
		{"date":"2026-04-09","base":"EUR","quote":"UAH","rate":50.123456789012345678}]`).Fetch(t.Context(), "2026-04-09", "2026-04-10")
	if err != nil || len(answer.Sheets) != 1 || answer.Sheets["2026-04-09"] != " UAH=50.123456789012345678" {
		t.Errorf("got %+v, %v", answer, err)
	}
}

func TestRefusesOtherAnswers(t *testing.T) {
	for _, body := range []string{
		`<html>`,
		`{"base":"EUR","date":"2026-04-09","rates":{"UAH":50}}`,
		`[{"date":"2026-04-09","base":"USD","quote":"UAH","rate":43}]`,
		`[{"base":"EUR","quote":"UAH","rate":50}]`,
	} {
		if _, err := answering(t, body).Fetch(t.Context(), "2026-04-09", "2026-04-09"); err == nil {
			t.Errorf("accepted %s", body)
		}
	}
}

func TestCheck(t *testing.T) {
	server := fakerates.Frankfurter()
	defer server.Close()
	if err := New(server.URL).Check(t.Context()); err != nil {
		t.Error(err)
	}
	server.Down()
	if New(server.URL).Check(t.Context()) == nil || answering(t, "[]").Check(t.Context()) == nil {
		t.Error("a server that is down or empty passed")
	}
}
