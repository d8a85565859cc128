package simplefin_test

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"tuppence/bank"
	"tuppence/bank/feed"
	"tuppence/bank/simplefin"
	"tuppence/internal/testing/fakes/fakefeeds"
	"tuppence/models"
)

const today models.Day = "2026-04-10"

var request = feed.Request{Days: models.Days{From: today.Add(-120), To: today}}

// connect gives a source for an account with a payment of 1.00 on each of 150 days, and one that is pending.
func connect(t *testing.T) (*fakefeeds.Bank, *fakefeeds.SimpleFIN, *simplefin.Source) {
	made := &fakefeeds.Bank{Now: func() time.Time { return today.Time().Add(20 * time.Hour) }}
	made.Change("Checking", func(a *fakefeeds.Account) {
		for ago := range 150 {
			a.Lines = append(a.Lines, fakefeeds.Line{Day: today.Add(-ago), Minor: -100, Text: "CAFE"})
		}
		a.Lines = append(a.Lines, fakefeeds.Line{Day: today, Minor: -999, Text: "HOTEL", Status: "PDNG"})
	})
	made.Change("Miles", func(a *fakefeeds.Account) { a.Currency = "https://bank.example/miles" })
	server := fakefeeds.NewSimpleFIN(made)
	t.Cleanup(func() {
		server.Close()
		if faults := made.Faults(); len(faults) > 0 {
			t.Error(faults)
		}
	})
	access, err := simplefin.Claim(t.Context(), server.SetupToken())
	if err != nil {
		t.Fatal(err)
	}
	source, err := simplefin.New(access)
	if err != nil {
		t.Fatal(err)
	}
	return made, server, source
}

func TestEachBookedLineComesOnceInBothVersions(t *testing.T) {
	for _, version1 := range []bool{false, true} {
		made, server, source := connect(t)
		made.Locked(func() { server.Version1, server.AlwaysPending = version1, true })
		made.Change("Checking", func(a *fakefeeds.Account) {
			a.Lines = append(a.Lines, fakefeeds.Line{Day: today.Add(-3), Minor: -500, Text: "MISDATED", YearOut: true})
		})
		result, err := source.Fetch(t.Context(), request)
		if err != nil || len(result.Accounts) != 1 || len(result.Problems) > 0 {
			t.Fatal(result, err)
		}
		a := result.Accounts[0]
		if len(a.Lines) != 122 || bank.Total(a.Lines).String() != "-126" || a.Balance.Amount.String() != "-155" || a.Name != "Fake Bank Checking" {
			t.Errorf("%s has %d lines of %s, and the balance %v", a.Name, len(a.Lines), bank.Total(a.Lines), a.Balance)
		}
		for _, line := range a.Lines {
			if line.Description == "MISDATED" && line.Day != today.Add(-3) {
				t.Errorf("the misdated line is on %s", line.Day)
			}
		}
		if cost, _ := source.Cost(request.Days); cost != server.Requests {
			t.Errorf("it cost %d requests, and %d were counted", server.Requests, cost)
		}
	}
}

func TestAFailureGivesNoLines(t *testing.T) {
	type quirk func(*fakefeeds.SimpleFIN, *fakefeeds.Account)
	for name, c := range map[string]struct {
		quirk quirk
		want  feed.Fault
	}{
		"unpaid":     {func(s *fakefeeds.SimpleFIN, _ *fakefeeds.Account) { s.Unpaid = true }, feed.Unpaid},
		"revoked":    {func(s *fakefeeds.SimpleFIN, _ *fakefeeds.Account) { s.Revoked = true }, feed.Ended},
		"login lost": {func(s *fakefeeds.SimpleFIN, _ *fakefeeds.Account) { s.LoginLost = true }, feed.BankLogin},
		"failing":    {func(_ *fakefeeds.SimpleFIN, a *fakefeeds.Account) { a.Failing = true }, feed.Outage},
		"incomplete": {func(_ *fakefeeds.SimpleFIN, a *fakefeeds.Account) { a.Incomplete = true }, feed.Outage},
	} {
		made, server, source := connect(t)
		made.Change("Checking", func(a *fakefeeds.Account) { c.quirk(server, a) })
		result, err := source.Fetch(t.Context(), request)
		if err == nil && result.Accounts[0].Err != nil && len(result.Accounts[0].Lines) == 0 {
			err = result.Accounts[0].Err
		}
		if err == nil || feed.AsError(err).Fault != c.want || strings.Contains(err.Error(), server.Password) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestHalfAnAnswerIsNoAnswer(t *testing.T) {
	made, _, source := connect(t)
	made.CutOff(1)
	if _, err := source.Fetch(t.Context(), request); !errors.Is(err, feed.ErrGarbled) {
		t.Fatal(err)
	}
}

func TestAnErrorDoesNotHoldTheAddress(t *testing.T) {
	_, server, source := connect(t)
	server.Close()
	if err := source.Check(t.Context()); err == nil || strings.Contains(err.Error(), "household") {
		t.Fatal(err)
	}
}

func TestAnUnknownCodeCountsAsItsPrefix(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"errlist": [{"code": "act.novel", "msg": "?", "account_id": "a"}],
			"accounts": [{"id": "a", "currency": "USD"}, {"id": "b", "currency": "USD"}]}`)
	}))
	defer server.Close()
	source, err := simplefin.New(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	result, err := source.Fetch(t.Context(), request)
	if err != nil || result.Accounts[0].Err == nil || result.Accounts[1].Err != nil {
		t.Fatal(result, err)
	}
}

func TestClaiming(t *testing.T) {
	_, server, _ := connect(t)
	token := server.SetupToken()
	if _, err := simplefin.Claim(t.Context(), " "+token[:20]+"\r\n"+strings.TrimRight(token[20:], "=")); err != nil {
		t.Errorf("a wrapped token: %v", err)
	}
	if _, err := simplefin.Claim(t.Context(), token); !errors.Is(err, simplefin.ErrClaimed) {
		t.Errorf("a used token: %v", err)
	}
	if _, err := simplefin.Claim(t.Context(), "hello"); err == nil {
		t.Error("a word was taken for a token")
	}
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/redirect":
			http.Redirect(w, r, "/followed", http.StatusTemporaryRedirect)
		case "/plain":
			fmt.Fprint(w, "http://user:secret@bridge.example/simplefin")
		default:
			t.Error("a redirect was followed")
		}
	}))
	defer other.Close()
	for _, path := range []string{"/redirect", "/plain"} {
		_, err := simplefin.Claim(t.Context(), base64.StdEncoding.EncodeToString([]byte(other.URL+path)))
		if err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s: %v", path, err)
		}
	}
}
