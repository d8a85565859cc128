// Package fakeslack is a Slack workspace on loopback: the Web API, a Socket Mode
// WebSocket and signed HTTP events. It refuses what Slack refuses. It is kinder
// in two ways: it never gives up on a delivery, even of a tap or a command, and
// over HTTP it keeps each person's acts in order. It shares no code with the adapter.
package fakeslack

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"tuppence/internal/testing/fakes"
	"tuppence/models"
)

// The IDs of the bot's own user and of its workspace.
const (
	BotUser = "U0TUPPENCE"
	Team    = "T0HOME"
)

const (
	botID                    = "B0TUPPENCE"
	platform models.Platform = "slack"
)

// Options' zero value suits transcripts.
type Options struct {
	// Scopes are those granted to the bot token; all of them by default.
	Scopes []string
	// RateLimits answers 429 to a bot that posts too fast.
	RateLimits bool
	// AckTimeout is how long a delivery waits before it is repeated; Slack's three seconds by default.
	AckTimeout time.Duration
	// Now dates whatever has no time of its own; the real clock by default.
	Now func() time.Time
}

// Server is a running workspace with the app installed.
type Server struct {
	APIURL, BotToken, AppToken, SigningSecret string

	options Options
	http    *httptest.Server
	client  *http.Client
	screen  fakes.Screen
	ctx     context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup
	wake    chan struct{}

	mu       sync.Mutex
	serial   int
	ids      map[named]string
	people   map[string]string
	chats    map[string]*conversation
	messages map[string]*message
	nextTS   map[int64]int64
	files    map[string]*storedFile
	faults   []string
	failures map[string][]Failure
	calls    map[string]int
	limiters map[string]*rate.Limiter
	deliveries
}

var _ fakes.Platform = (*Server)(nil)

// New starts a server, which the caller must Close.
func New(options Options) *Server {
	options.AckTimeout = cmp.Or(options.AckTimeout, 3*time.Second)
	if options.Now == nil {
		options.Now = time.Now
	}
	if options.Scopes == nil {
		options.Scopes = allScopes()
	}
	s := &Server{
		BotToken: "xoxb-fake-bot-token", AppToken: "xapp-fake-app-token", SigningSecret: "fake-signing-secret",
		options:    options,
		client:     &http.Client{Timeout: options.AckTimeout, Transport: &http.Transport{MaxIdleConnsPerHost: 256}},
		wake:       make(chan struct{}, 1),
		ids:        map[named]string{},
		people:     map[string]string{BotUser: "Tuppence"},
		chats:      map[string]*conversation{},
		messages:   map[string]*message{},
		nextTS:     map[int64]int64{},
		files:      map[string]*storedFile{},
		failures:   map[string][]Failure{},
		calls:      map[string]int{},
		limiters:   map[string]*rate.Limiter{},
		deliveries: deliveries{tickets: map[string]bool{}, lanes: map[string][]*envelope{}},
	}
	s.ctx, s.stop = context.WithCancel(context.Background())
	mux := http.NewServeMux()
	mux.HandleFunc("/api/{method}", s.serveAPI)
	mux.HandleFunc("GET /link", s.serveSocket)
	mux.HandleFunc("POST /upload/{id}", s.serveUpload)
	mux.HandleFunc("GET /files-pri/{id}", s.serveDownload)
	mux.HandleFunc("GET /signin", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>Sign in</html>") })
	s.http = httptest.NewServer(mux)
	s.APIURL = s.http.URL + "/api/"
	s.workers.Go(s.pump)
	return s
}

// Close stops the server and all its deliveries.
func (s *Server) Close() {
	s.stop()
	s.http.Close()
	s.DropSockets()
	s.workers.Wait()
	s.client.CloseIdleConnections()
}

// Screen holds all that the bot has shown. An empty answer to a tap leaves no trace in Slack.
func (s *Server) Screen() *fakes.Screen { return &s.screen }

// Faults lists the requests that were malformed.
func (s *Server) Faults() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.faults)
}

// newID needs the lock, as do all the unexported methods that do not take it.
func (s *Server) newID(prefix string) string {
	s.serial++
	return fmt.Sprintf("%s%08d", prefix, s.serial)
}

// newTS is the first unused ts from a given time on.
func (s *Server) newTS(at time.Time) string {
	if at.IsZero() {
		at = s.options.Now()
	}
	second, micro := at.Unix(), int64(at.Nanosecond()/1000)
	for s.nextTS[second] == 1e6 {
		second, micro = second+1, 0
	}
	micro = max(micro, s.nextTS[second])
	s.nextTS[second] = micro + 1
	return fmt.Sprintf("%d.%06d", second, micro)
}

func (s *Server) granted(scope string) bool { return slices.Contains(s.options.Scopes, scope) }

func allScopes() []string {
	return []string{
		"app_mentions:read", "chat:write", "commands", "files:read", "files:write", "im:write", "users:read",
		"channels:history", "groups:history", "im:history", "mpim:history",
		"channels:read", "groups:read", "im:read", "mpim:read",
	}
}

// object is JSON on its way out.
type object map[string]any
