// Package fakerates runs an ECB and a Frankfurter server on loopback, with
// made-up rates for every working day of 2026. It needs no *testing.T.
package fakerates

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"time"

	"tuppence/models"
	"tuppence/models/money"
)

// Server is one rate source.
type Server struct {
	// URL is the value for fx.ecb_url or fx.wide_url.
	URL string

	http     *httptest.Server
	mu       sync.Mutex
	rates    map[models.Day]map[money.Currency]string
	through  models.Day
	history  []byte
	down     bool
	delay    time.Duration
	requests []string
}

func start(currencies []money.Currency, answer func(*Server, http.ResponseWriter, *http.Request)) *Server {
	s := &Server{rates: madeUp(currencies), through: models.LastDay}
	s.http = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var delay time.Duration
		s.locked(func() { s.requests, delay = append(s.requests, r.URL.RequestURI()), s.delay })
		select {
		case <-time.After(delay):
		case <-r.Context().Done():
			return
		}
		s.locked(func() {
			if s.down {
				http.Error(w, "down", http.StatusServiceUnavailable)
			} else {
				answer(s, w, r)
			}
		})
	}))
	s.URL = s.http.URL
	return s
}

func (s *Server) locked(work func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	work()
}

// Close stops the server.
func (s *Server) Close() {
	s.http.CloseClientConnections()
	s.http.Close()
}

// Down makes every request fail with 503.
func (s *Server) Down() { s.locked(func() { s.down = true }) }

// Up undoes Down.
func (s *Server) Up() { s.locked(func() { s.down = false }) }

// Delay makes every answer wait.
func (s *Server) Delay(d time.Duration) { s.locked(func() { s.delay = d }) }

// PublishThrough hides the rates after a day, as if they were not out yet.
func (s *Server) PublishThrough(day models.Day) { s.locked(func() { s.through = day }) }

// Set publishes a currency's units per euro for a day. An empty figure withdraws it.
func (s *Server) Set(day models.Day, currency money.Currency, figure string) {
	s.locked(func() {
		if s.rates[day] == nil {
			s.rates[day] = map[money.Currency]string{}
		}
		s.rates[day][currency] = figure
	})
}

// Figure is a currency's units per euro on a day, or "".
func (s *Server) Figure(day models.Day, currency money.Currency) (figure string) {
	s.locked(func() { figure = s.rates[day][currency] })
	return figure
}

// Requests counts the requests so far, failed ones included.
func (s *Server) Requests() int { return len(s.Paths()) }

// Paths lists each request's path and query.
func (s *Server) Paths() (paths []string) {
	s.locked(func() { paths = slices.Clone(s.requests) })
	return paths
}

// published lists the days that are out, newest first.
func (s *Server) published() []models.Day {
	days := slices.DeleteFunc(slices.Sorted(maps.Keys(s.rates)), func(day models.Day) bool { return day > s.through })
	slices.Reverse(days)
	return days
}

func (s *Server) currencies() []money.Currency {
	all := map[money.Currency]string{}
	for _, quotes := range s.rates {
		maps.Copy(all, quotes)
	}
	return slices.Sorted(maps.Keys(all))
}
