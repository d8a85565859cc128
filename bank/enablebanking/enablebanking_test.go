package enablebanking_test

import (
	"strings"
	"testing"
	"time"

	"tuppence/bank"
	"tuppence/bank/enablebanking"
	"tuppence/bank/feed"
	"tuppence/internal/testing/fakes/fakefeeds"
	"tuppence/models"
)

const today models.Day = "2026-04-10"

type rig struct {
	*testing.T
	now    time.Time
	bank   *fakefeeds.Bank
	server *fakefeeds.EnableBanking
	client *enablebanking.Client
}

// newRig has an account with a payment of 1.00 on each of 150 days, and one line of each status that is not booked.
func newRig(t *testing.T, pkcs1 bool) *rig {
	r := &rig{T: t, now: today.Time().Add(12 * time.Hour)}
	r.bank = &fakefeeds.Bank{Now: func() time.Time { return r.now }}
	r.bank.Change("Giro", func(a *fakefeeds.Account) {
		for ago := range 150 {
			a.Lines = append(a.Lines, fakefeeds.Line{Day: today.Add(-ago), Minor: -100, Text: "CAFE"})
		}
		for _, status := range []string{"PDNG", "HOLD", "SCHD", "CNCL", "RJCT", "OTHR"} {
			a.Lines = append(a.Lines, fakefeeds.Line{Day: today, Minor: -999, Text: "HOTEL", Status: status})
		}
	})
	r.server = fakefeeds.NewEnableBanking(r.bank)
	t.Cleanup(func() {
		r.server.Close()
		if faults := r.bank.Faults(); len(faults) > 0 {
			t.Error(faults)
		}
	})
	var err error
	r.client, err = enablebanking.NewClient(r.server.URL, enablebanking.Application{ID: fakefeeds.ApplicationID, Key: fakefeeds.KeyPEM(pkcs1)}, r.bank.Now)
	r.must(err)
	return r
}

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) authorise() (enablebanking.Bank, enablebanking.Authorisation) {
	found, err := r.client.FindBank(r.Context(), "de", "fake bank")
	r.must(err)
	started, err := r.client.Authorise(r.Context(), found, fakefeeds.RedirectURL)
	r.must(err)
	return found, started
}

func (r *rig) connect() *enablebanking.Source {
	found, started := r.authorise()
	consent, err := r.client.Finish(r.Context(), found, started, r.server.Consent(started.URL))
	r.must(err)
	source, err := enablebanking.New(r.server.URL, consent, r.bank.Now)
	r.must(err)
	return source
}

func (r *rig) fetch(source *enablebanking.Source) feed.Account {
	result, err := source.Fetch(r.Context(), feed.Request{Days: models.Days{From: today.Add(-120), To: today}})
	r.must(err)
	return result.Accounts[0]
}

func TestEachBookedLineComesOnce(t *testing.T) {
	for name, c := range map[string]struct {
		quirk   func(*rig)
		lines   int
		balance bool
	}{
		"plain":                   {func(*rig) {}, 121, true},
		"filters ignored":         {func(r *rig) { r.server.IgnoresFilters = true }, 121, true},
		"only certain fields":     {func(r *rig) { r.server.Sparse = true }, 121, false},
		"history closed":          {func(r *rig) { r.now = r.now.Add(time.Hour) }, 91, true},
		"history closed, no date": {func(r *rig) { r.now, r.server.HidesEarliest = r.now.Add(time.Hour), true }, 90, true},
	} {
		r := newRig(t, c.balance)
		source := r.connect()
		r.bank.Locked(func() { c.quirk(r) })
		a := r.fetch(source)
		if a.Err != nil || len(a.Lines) != c.lines || bank.Total(a.Lines) != bank.Figure(-c.lines*bank.FigureUnit) {
			t.Errorf("%s: %d lines of %s, %v", name, len(a.Lines), bank.Total(a.Lines), a.Err)
		}
		if (a.Balance != nil) != c.balance || a.Balance != nil && a.Balance.Amount.String() != "-150" {
			t.Errorf("%s: the balance is %v", name, a.Balance)
		}
	}
}

func TestHalfOfThePagesGivesNoLines(t *testing.T) {
	for name, quirk := range map[string]func(*rig){
		"keys rejected":   func(r *rig) { r.bank.Locked(func() { r.server.RejectsKeys = true }) },
		"keys repeated":   func(r *rig) { r.bank.Locked(func() { r.server.RepeatsKeys = true }) },
		"over the limit":  func(r *rig) { r.bank.Locked(func() { r.server.Limited = true }) },
		"a later failure": func(r *rig) { r.bank.Change("Giro", func(a *fakefeeds.Account) { a.Incomplete = true }) },
		"half a page":     func(r *rig) { r.bank.CutOff(1) },
	} {
		r := newRig(t, false)
		source := r.connect()
		quirk(r)
		if a := r.fetch(source); a.Err == nil || a.Err.Fault == feed.Ended || len(a.Lines) > 0 {
			t.Errorf("%s: %d lines, %v", name, len(a.Lines), a.Err)
		}
	}
}

func TestAnAccountKeepsItsKeyFromOneConsentToTheNext(t *testing.T) {
	r := newRig(t, false)
	first := r.connect()
	key := r.fetch(first).Key
	r.must(first.End(t.Context()))
	r.must(first.End(t.Context()))
	if err := first.Check(t.Context()); err == nil || feed.AsError(err).Fault != feed.Ended {
		t.Errorf("a closed session: %v", err)
	}
	second := r.connect()
	if r.fetch(second).Key != key {
		t.Error("the key changed")
	}
	r.bank.Locked(func() { r.server.Revoked = true })
	if _, err := second.Fetch(t.Context(), feed.Request{Days: models.Days{From: today, To: today}}); err == nil || feed.AsError(err).Fault != feed.Ended {
		t.Errorf("a revoked session: %v", err)
	}
}

func TestAConsentThatGoesWrongSaysWhy(t *testing.T) {
	r := newRig(t, false)
	found, started := r.authorise()
	_, other := r.authorise()
	for address, want := range map[string]string{
		r.server.Consent("/consent/refused"): "access_denied",
		r.server.Consent(other.URL):          "another attempt",
		fakefeeds.RedirectURL:                "no code",
	} {
		if _, err := r.client.Finish(t.Context(), found, started, address); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	if _, err := r.client.FindBank(t.Context(), "DE", "Fake"); err == nil || !strings.Contains(err.Error(), fakefeeds.BankName) {
		t.Errorf("part of a name: %v", err)
	}
	stranger, err := enablebanking.NewClient(r.server.URL, enablebanking.Application{ID: "another", Key: fakefeeds.KeyPEM(false)}, r.bank.Now)
	r.must(err)
	if _, err := stranger.FindBank(t.Context(), "DE", fakefeeds.BankName); err == nil || !strings.Contains(err.Error(), "401") {
		t.Errorf("an unknown application: %v", err)
	}
}
