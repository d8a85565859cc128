// Package fakefeeds runs stand-ins for the SimpleFIN Bridge and for Enable Banking on loopback, in front of a
// made-up bank. They follow the providers' documentation and users' reports, and were never compared with the live services.
package fakefeeds

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"time"

	"tuppence/models"
)

// Account is one account at the made-up bank.
type Account struct {
	Name string
	// Currency has two decimals, or is a URL for points.
	Currency     string
	OpeningMinor int64
	Lines        []Line
	// Reversed turns the signs of the lines round, and BalanceReversed that of the balance, as for a loan.
	Reversed, BalanceReversed bool
	// Failing makes the bank fail for this account, and Incomplete makes it give half of the lines.
	Failing, Incomplete bool
}

// Line is a payment. The bank shows it from its Day, or from Appears if that is set.
type Line struct {
	Day, Appears models.Day
	// Minor is negative for money out.
	Minor int64
	Text  string
	// Status is Enable Banking's word for a line that is not booked, such as PDNG.
	Status string
	// YearOut makes the bank date it a year late.
	YearOut bool
}

// Bank holds the accounts that both stand-ins serve.
type Bank struct {
	Now func() time.Time
	// OnRequest, if set, is called once, when the next request arrives.
	OnRequest func()

	mu       sync.Mutex
	accounts []*Account
	down     bool
	// cutOff is how many of the next answers end halfway.
	cutOff int
	faults []string
	serial int
}

// Change runs a change to the account with a name, which it first opens in euros if there is none.
func (b *Bank) Change(name string, change func(*Account)) {
	b.Locked(func() {
		i := slices.IndexFunc(b.accounts, func(a *Account) bool { return a.Name == name })
		if i < 0 {
			i, b.accounts = len(b.accounts), append(b.accounts, &Account{Name: name, Currency: "EUR"})
		}
		change(b.accounts[i])
	})
}

// Locked runs work while no request is being answered. A stand-in's quirks are set this way.
func (b *Bank) Locked(work func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	work()
}

// SetDown makes every request fail with 503, or ends that.
func (b *Bank) SetDown(down bool) { b.Locked(func() { b.down = down }) }

// CutOff makes the next answers end halfway.
func (b *Bank) CutOff(answers int) { b.Locked(func() { b.cutOff = answers }) }

// Faults lists the requests that broke a provider's rules or limits.
func (b *Bank) Faults() (faults []string) {
	b.Locked(func() { faults = slices.Clone(b.faults) })
	return faults
}

func (b *Bank) fault(format string, args ...any) {
	b.faults = append(b.faults, fmt.Sprintf(format, args...))
}

// newID is different at every call, as the real services' IDs may be.
func (b *Bank) newID(prefix string) string {
	b.serial++
	return fmt.Sprintf("%s-%d", prefix, b.serial)
}

func (b *Bank) today() models.Day { return models.DayOf(b.Now().UTC()) }

func (a *Account) shown(today models.Day) []Line {
	return slices.DeleteFunc(slices.Clone(a.Lines), func(l Line) bool { return max(l.Day, l.Appears) > today })
}

func (a *Account) balance(today models.Day) int64 {
	minor := a.OpeningMinor
	for _, line := range a.shown(today) {
		if line.Status == "" {
			minor += line.Minor
		}
	}
	if a.BalanceReversed {
		return -minor
	}
	return minor
}

func (a *Account) signed(line Line) int64 {
	if a.Reversed {
		return -line.Minor
	}
	return line.Minor
}

func (l Line) dated() models.Day {
	if l.YearOut {
		return l.Day.Add(365)
	}
	return l.Day
}

func figure(minor int64) string {
	if minor < 0 {
		return "-" + figure(-minor)
	}
	return fmt.Sprintf("%d.%02d", minor/100, minor%100)
}

// object is JSON as a provider sends it. The stand-ins share no types with the clients that they test.
type object = map[string]any

// serve answers one request at a time.
func (b *Bank) serve(handler http.Handler) *httptest.Server {
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		b.Locked(func() {
			if b.OnRequest != nil {
				b.OnRequest()
				b.OnRequest = nil
			}
			if b.down {
				http.Error(w, "<html>Service Unavailable</html>", http.StatusServiceUnavailable)
				return
			}
			handler.ServeHTTP(w, r)
		})
	}))
}

func (b *Bank) answer(w http.ResponseWriter, status int, body object) {
	data, err := json.Marshal(body)
	if err != nil {
		panic(err)
	}
	if b.cutOff > 0 {
		b.cutOff, data = b.cutOff-1, data[:len(data)/2]
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(data)
}

// lastDay keeps the times of the last 24 hours.
func (b *Bank) lastDay(times []time.Time) []time.Time {
	return slices.DeleteFunc(times, func(t time.Time) bool { return b.Now().Sub(t) >= 24*time.Hour })
}
