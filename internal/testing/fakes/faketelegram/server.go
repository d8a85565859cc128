// Package faketelegram is a Telegram Bot API server on loopback, with people and
// groups to act out. It refuses what Telegram refuses, shares no code with the
// adapter that it tests, and calls no address but a loopback webhook.
package faketelegram

import (
	"cmp"
	"context"
	"encoding/json"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"time"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes"
)

// The bot that the server knows.
const (
	BotID    = 7000001
	Username = "TuppenceBot"
	token    = "7000001:fake-token_for-loopback"
)

// Options is for a lenient, spec-checking server when zero.
type Options struct {
	// Privacy turns privacy mode on, as it is for a new bot.
	Privacy bool
	// RateLimits answers 429 past 20 messages a minute to a group, 20 in
	// 20 seconds to a person, or 30 a second in all.
	RateLimits bool
	// Now is the clock for dates, rate limits and how long updates are kept.
	Now func() time.Time
	// SkipSpec saves checking each request against the published API, and each text for links, in benchmarks.
	SkipSpec bool
	// LocalDir makes it a self-hosted server run with --local: it saves files under this folder, and serves none.
	LocalDir string
	// Listener takes the place of a loopback port.
	Listener net.Listener
}

// Server is Telegram, for one bot. The first person made is telegram:1001.
type Server struct {
	URL   string
	Token string

	options Options
	http    *httptest.Server
	closing context.Context
	close   context.CancelFunc
	screen  fakes.Screen

	mu       sync.Mutex
	people   map[string]int64
	names    map[int64]string
	groups   map[string]int64
	rooms    map[int64]*room
	files    map[string][]byte
	taps     map[string]fakes.Shown
	menus    map[string][]chat.Command
	calls    map[string]int
	faults   []string
	failures map[string][]int
	sentAll  window
	alerts   int
	lastID   int64
	updates  updates
	webhook  webhook
}

var _ fakes.Platform = (*Server)(nil)

// New starts a server.
func New(options Options) *Server {
	if options.Now == nil {
		options.Now = time.Now
	}
	s := &Server{
		Token: token, options: options,
		people: map[string]int64{}, names: map[int64]string{}, groups: map[string]int64{}, rooms: map[int64]*room{},
		files: map[string][]byte{}, taps: map[string]fakes.Shown{}, menus: map[string][]chat.Command{},
		calls: map[string]int{}, failures: map[string][]int{},
		updates: updates{nextID: 500_000, changed: make(chan struct{})},
	}
	s.closing, s.close = context.WithCancel(context.Background())
	s.http = httptest.NewUnstartedServer(http.HandlerFunc(s.serve))
	if options.Listener != nil {
		s.http.Listener.Close()
		s.http.Listener = options.Listener
	}
	s.http.Start()
	s.URL = s.http.URL
	return s
}

// Close ends polls and deliveries, and stops the server.
func (s *Server) Close() {
	s.close()
	s.http.Close()
	s.webhook.couriers.Wait()
}

// Screen holds all that the bot has shown. A watcher may act on the server.
func (s *Server) Screen() *fakes.Screen { return &s.screen }

// Faults lists the malformed requests so far.
func (s *Server) Faults() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.faults)
}

// Calls counts the requests for a method, such as "sendMessage".
func (s *Server) Calls(method string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.calls[method]
}

// Alerts counts the answers to taps that were shown as a dialog.
func (s *Server) Alerts() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.alerts
}

// Menu is the command menu for a language; "" is the default one.
func (s *Server) Menu(language string) []chat.Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.menus[language]
}

// refusal is the Bot API's answer to a call that failed.
type refusal struct {
	OK          bool   `json:"ok"`
	Code        int    `json:"error_code"`
	Description string `json:"description"`
	Parameters  struct {
		RetryAfter int   `json:"retry_after,omitempty"`
		MigrateTo  int64 `json:"migrate_to_chat_id,omitempty"`
	} `json:"parameters,omitzero"`
	// isFault marks a request that no state of the world would have made right.
	isFault bool
}

func refuse(code int, reason string) *refusal {
	description := http.StatusText(code)
	if reason != "" {
		description += ": " + reason
	}
	return &refusal{Code: code, Description: description}
}

func malformed(reason string) *refusal {
	r := refuse(http.StatusBadRequest, reason)
	r.isFault = true
	return r
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	if path, found := strings.CutPrefix(r.URL.Path, "/file/bot"+token+"/"); found {
		s.serveFile(w, path)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	answer := json.NewEncoder(w)
	answer.SetEscapeHTML(false)
	method, known := strings.CutPrefix(r.URL.Path, "/bot"+token+"/")
	if !known {
		w.WriteHeader(http.StatusUnauthorized)
		_ = answer.Encode(refuse(http.StatusUnauthorized, "")) // Only a caller that has gone makes a write fail.
		return
	}
	result, refused := s.answer(r, method)
	if refused == nil {
		_ = answer.Encode(struct {
			OK     bool `json:"ok"`
			Result any  `json:"result"`
		}{true, result})
		return
	}
	if refused.isFault {
		s.mu.Lock()
		s.faults = append(s.faults, method+": "+refused.Description)
		s.mu.Unlock()
	}
	w.WriteHeader(refused.Code)
	_ = answer.Encode(refused)
}

func (s *Server) answer(r *http.Request, method string) (any, *refusal) {
	c, err := readCall(r)
	if err == nil && !s.options.SkipSpec {
		err = checkSpec(method, c)
	}
	if err != nil {
		return nil, malformed(err.Error())
	}
	s.mu.Lock()
	s.calls[method]++
	var result any
	refused := s.plannedFailure(method)
	if refused == nil {
		result, refused = s.dispatch(r.Context(), method, c)
	}
	s.mu.Unlock()
	if c.shown != nil {
		s.screen.Show(*c.shown)
	}
	return result, refused
}

// dispatch runs a method with the lock held.
func (s *Server) dispatch(ctx context.Context, method string, c *call) (any, *refusal) {
	switch method {
	case "getUpdates":
		return s.getUpdates(ctx, c)
	case "sendMessage":
		return s.send(c, "")
	case "sendPhoto":
		return s.send(c, "photo")
	case "sendDocument":
		return s.send(c, "document")
	case "editMessageText":
		return s.editMessageText(c)
	case "answerCallbackQuery":
		return true, s.answerCallbackQuery(c)
	case "getMe":
		me := botUser
		me.CanJoinGroups, me.CanReadAll = true, !s.options.Privacy
		return me, nil
	case "getChat":
		return s.getChat(c)
	case "getChatMember":
		return s.getChatMember(c)
	case "getFile":
		return s.getFile(c)
	case "setMyCommands":
		return true, s.setMyCommands(c)
	case "setWebhook":
		return true, s.setWebhook(c)
	case "deleteWebhook":
		s.deleteWebhook(c)
		return true, nil
	case "getWebhookInfo":
		return s.getWebhookInfo(), nil
	}
	unknown := refuse(http.StatusNotFound, "")
	unknown.isFault = true
	return nil, unknown
}

// dateOf is a time on the wire, where the zero time means now.
func (s *Server) dateOf(at time.Time) int64 { return cmp.Or(at, s.options.Now()).Unix() }
