// Package fakellm is an OpenAI-compatible server on loopback, for chat and
// transcription. It gives scripted answers in order, records what it is sent,
// and refuses whatever one of the real servers would. It needs no *testing.T.
package fakellm

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"time"
)

// Server is a running fake.
type Server struct {
	// URL is the value for llm.base_url or speech.base_url.
	URL string

	http       *httptest.Server
	mu         sync.Mutex
	quirks     Quirks
	queue      []Answer
	otherwise  *Answer
	requests   []Request
	refusals   []string
	signatures map[string]string
	calls      int
}

// New starts a server with nothing scripted.
func New() *Server {
	s := &Server{signatures: map[string]string{}}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /v1/chat/completions", s.handle(readChat))
	mux.HandleFunc("POST /v1/audio/transcriptions", s.handle(readAudio))
	s.http = httptest.NewServer(mux)
	s.URL = s.http.URL + "/v1"
	return s
}

// Close stops the server.
func (s *Server) Close() {
	s.http.CloseClientConnections()
	s.http.Close()
}

func locked[T any](s *Server, work func() T) T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return work()
}

// Act sets the server's quirks.
func (s *Server) Act(quirks Quirks) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.quirks = quirks
}

// Script queues answers. Each request that is not refused takes one, and a client's retry is a request.
func (s *Server) Script(answers ...Answer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queue = append(s.queue, answers...)
}

// Otherwise sets the answer for whenever the queue is empty. Without one, such a request is refused.
func (s *Server) Otherwise(answer Answer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.otherwise = &answer
}

// Unused counts the answers still in the queue.
func (s *Server) Unused() int { return locked(s, func() int { return len(s.queue) }) }

// Requests lists every request, refused ones included.
func (s *Server) Requests() []Request {
	return locked(s, func() []Request { return slices.Clone(s.requests) })
}

// Refusals says what was wrong with each malformed or unscripted request. A test should expect none.
func (s *Server) Refusals() []string {
	return locked(s, func() []string { return slices.Clone(s.refusals) })
}

func (s *Server) handle(read func(*http.Request) (Request, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		request, err := read(r)
		answer := locked(s, func() Answer { return s.next(request, r.Header.Get("Authorization"), err) })
		select {
		case <-time.After(answer.Delay):
		case <-r.Context().Done():
			return
		}
		w.Header().Set("Content-Type", "application/json")
		if answer.RetryAfter != "" {
			w.Header().Set("Retry-After", answer.RetryAfter)
		}
		w.WriteHeader(max(answer.Status, http.StatusOK))
		switch {
		case answer.Body != "":
			_, _ = io.WriteString(w, answer.Body)
		case request.Audio != nil:
			_ = json.NewEncoder(w).Encode(object{"text": answer.Text})
		default:
			_ = json.NewEncoder(w).Encode(answer.completion(request.Model))
		}
	}
}

func (s *Server) next(request Request, authorization string, err error) Answer {
	s.requests = append(s.requests, request)
	if refusal, refused := s.quirks.refuse(request, authorization); refused {
		return refusal
	}
	if err == nil {
		err = request.check(s.signatures)
	}
	if err == nil && len(s.queue) == 0 && s.otherwise == nil {
		err = errors.New("no answer is scripted")
	}
	if err != nil {
		s.refusals = append(s.refusals, err.Error())
		return Fail(http.StatusBadRequest, err.Error())
	}
	if len(s.queue) == 0 {
		return s.numberCalls(*s.otherwise)
	}
	answer := s.queue[0]
	s.queue = s.queue[1:]
	return s.numberCalls(answer)
}
