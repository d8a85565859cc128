package fakeslack

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"tuppence/internal/testing/fakes"
)

// refusal is Slack's error code for a well-formed request that cannot be met.
type refusal string

func (r refusal) Error() string { return string(r) }

// fault is a refusal that only a mistake in the bot can earn.
func fault(code refusal, detail string) error { return fmt.Errorf("%w: %s", code, detail) }

// call is one request to the Web API.
type call struct {
	url.Values
	// shown is put on the screen once the lock is released.
	shown []fakes.Shown
}

type method struct {
	serve     func(*Server, *call) (object, error)
	scope     string
	perMinute int
}

func methodNamed(name string) (method, bool) {
	m, ok := map[string]method{
		"auth.test":                    {(*Server).authTest, "", 100},
		"apps.connections.open":        {(*Server).connectionsOpen, "", 50},
		"users.info":                   {(*Server).usersInfo, "users:read", 100},
		"conversations.info":           {(*Server).conversationsInfo, "", 50},
		"conversations.open":           {(*Server).conversationsOpen, "im:write", 50},
		"chat.postMessage":             {(*Server).postMessage, "chat:write", 60},
		"chat.update":                  {(*Server).update, "chat:write", 50},
		"chat.postEphemeral":           {(*Server).postEphemeral, "chat:write", 100},
		"files.info":                   {(*Server).filesInfo, "files:read", 100},
		"files.getUploadURLExternal":   {(*Server).startUpload, "files:write", 100},
		"files.completeUploadExternal": {(*Server).completeUpload, "files:write", 100},
	}[name]
	return m, ok
}

// Failure is a way for one call to go wrong.
type Failure struct {
	// Code is sent as Slack's "error", with status 200.
	Code string
	// Status is an HTTP status, such as 500 or 429.
	Status     int
	RetryAfter time.Duration
	// Hangup closes the connection with no answer.
	Hangup bool
}

// Fail makes a method's next calls, such as those of "chat.postMessage", fail in turn.
func (s *Server) Fail(method string, failures ...Failure) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failures[method] = append(s.failures[method], failures...)
}

// Calls counts the requests for a method, failed ones included.
func (s *Server) Calls(method string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.calls[method]
}

func (s *Server) serveAPI(w http.ResponseWriter, r *http.Request) {
	token := cmp.Or(r.PostFormValue("token"), bearer(r))
	c := &call{Values: r.Form}
	answer, failure := s.answer(r.PathValue("method"), token, c)
	for _, shown := range c.shown {
		s.screen.Show(shown)
	}
	if failure.Hangup {
		panic(http.ErrAbortHandler)
	}
	if failure.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(failure.RetryAfter.Seconds()))))
	}
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	w.Header().Set("X-OAuth-Scopes", strings.Join(s.options.Scopes, ","))
	w.WriteHeader(cmp.Or(failure.Status, http.StatusOK))
	if answer == nil {
		answer = object{"ok": false, "error": failure.Code}
	} else {
		answer["ok"] = true
	}
	_ = json.NewEncoder(w).Encode(answer)
}

func bearer(r *http.Request) string {
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

// answer takes the lock.
func (s *Server) answer(name, token string, c *call) (object, Failure) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.calls[name]++
	if planned := s.failures[name]; len(planned) > 0 {
		s.failures[name] = planned[1:]
		return nil, planned[0]
	}
	m, known := methodNamed(name)
	switch {
	case !known:
		s.faults = append(s.faults, name+": unknown_method")
		return nil, Failure{Code: "unknown_method"}
	case token == "":
		return nil, Failure{Code: "not_authed"}
	case token != s.BotToken && token != s.AppToken:
		return nil, Failure{Code: "invalid_auth"}
	case (token == s.AppToken) != (name == "apps.connections.open"):
		return nil, Failure{Code: "not_allowed_token_type"}
	case m.scope != "" && !s.granted(m.scope):
		return nil, Failure{Code: "missing_scope"}
	}
	if wait := s.limit(name, m, c); wait > 0 {
		return nil, Failure{Code: "ratelimited", Status: http.StatusTooManyRequests, RetryAfter: wait}
	}
	answer, err := m.serve(s, c)
	code, _ := errors.AsType[refusal](err)
	if err != nil && err.Error() != string(code) {
		s.faults = append(s.faults, name+": "+err.Error())
	}
	return answer, Failure{Code: string(code)}
}

// postBurst is a guess: Slack allows "short bursts" and gives no figure.
const postBurst = 5

// limit is how long a call must wait. Posts are counted for each channel, and all else for the workspace.
func (s *Server) limit(name string, m method, c *call) time.Duration {
	if !s.options.RateLimits {
		return 0
	}
	burst := m.perMinute
	if name == "chat.postMessage" {
		name, burst = name+c.Get("channel"), postBurst
	}
	interval := time.Minute / time.Duration(m.perMinute)
	if s.limiters[name] == nil {
		s.limiters[name] = rate.NewLimiter(rate.Every(interval), burst)
	}
	if s.limiters[name].AllowN(s.options.Now(), 1) {
		return 0
	}
	return interval
}
