package fakeslack

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"tuppence/internal/testing/fakes"
	"tuppence/models"
)

// EnvelopeKind is what Socket Mode calls a payload.
type EnvelopeKind string

// The kinds of envelope.
const (
	EventsAPI    EnvelopeKind = "events_api"
	Interactive  EnvelopeKind = "interactive"
	SlashCommand EnvelopeKind = "slash_commands"
)

// httpRetryPause stands in for Slack's minutes.
const httpRetryPause = 25 * time.Millisecond

type envelope struct {
	kind    EnvelopeKind
	payload json.RawMessage
	sender  string
	// chat is where the answer to a command is shown.
	chat     models.ChatID
	order    int
	attempts int
	// copiesLeft is shared by an act's envelopes. It is nil in an echo, which is nobody's act.
	copiesLeft *int
}

// deliveries is all that is on its way to the bot.
type deliveries struct {
	eventsURL      string
	queue          []*envelope
	lanes          map[string][]*envelope
	sockets        []*socket
	tickets        map[string]bool
	mentions       int
	unacknowledged int
}

func newEnvelope(kind EnvelopeKind, payload object) *envelope {
	data, _ := json.Marshal(payload)
	return &envelope{kind: kind, payload: data}
}

// SetEventsURL sends events to that address from now on, instead of by Socket Mode.
func (s *Server) SetEventsURL(address string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.eventsURL = address
	s.nudge()
}

// Unacknowledged counts the acts with a copy that the bot has yet to acknowledge.
func (s *Server) Unacknowledged() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.unacknowledged
}

// act queues the copies of one act, passing over nil ones.
func (s *Server) act(sender string, copies ...*envelope) {
	copies = slices.DeleteFunc(copies, func(e *envelope) bool { return e == nil })
	left := len(copies)
	if left > 0 {
		s.unacknowledged++
	}
	for _, e := range copies {
		e.copiesLeft = &left
		s.enqueue(sender, e)
	}
}

// echo tells the bot of its own doing.
func (s *Server) echo(c *conversation, event object) {
	if e := s.messageEvent(c, event); e != nil {
		s.enqueue(BotUser, e)
	}
}

func (s *Server) enqueue(sender string, e *envelope) {
	s.serial++
	e.sender, e.order = sender, s.serial
	s.requeue(e)
}

func (s *Server) requeue(e *envelope) {
	s.queue = append(s.queue, e)
	s.nudge()
}

func (s *Server) nudge() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// acknowledged takes the lock, after showing any answer to a command.
func (s *Server) acknowledged(e *envelope, answer []byte) {
	var note struct{ Text string }
	if e.kind == SlashCommand && json.Unmarshal(answer, &note) == nil && note.Text != "" {
		var v view
		v.addMarkup(note.Text, parsing{marks: true, addresses: true})
		s.screen.Show(fakes.Shown{Chat: e.chat, Note: true, Text: v.text(), Live: v.live})
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if e.copiesLeft != nil {
		*e.copiesLeft--
		if *e.copiesLeft == 0 {
			s.unacknowledged--
		}
	}
}

// pump hands the queue, oldest first, to whichever route is open.
func (s *Server) pump() {
	for {
		select {
		case <-s.ctx.Done():
			return
		case <-s.wake:
		}
		s.mu.Lock()
		var frames []frame
		if s.eventsURL != "" || len(s.sockets) > 0 {
			slices.SortFunc(s.queue, func(a, b *envelope) int { return a.order - b.order })
			for _, e := range s.queue {
				if s.eventsURL != "" {
					s.joinLane(e)
				} else {
					frames = append(frames, s.frame(e))
				}
			}
			s.queue = nil
		}
		s.mu.Unlock()
		for _, f := range frames {
			f.to.write(f.body)
		}
	}
}

func (s *Server) joinLane(e *envelope) {
	lane, busy := s.lanes[e.sender]
	s.lanes[e.sender] = append(lane, e)
	if !busy {
		s.workers.Go(func() { s.drainLane(e.sender) })
	}
}

// drainLane posts one person's envelopes, each until it is acknowledged.
func (s *Server) drainLane(sender string) {
	for s.ctx.Err() == nil {
		s.mu.Lock()
		lane, address := s.lanes[sender], s.eventsURL
		if len(lane) == 0 {
			delete(s.lanes, sender)
			s.mu.Unlock()
			return
		}
		s.lanes[sender] = lane[1:]
		s.mu.Unlock()
		for e := lane[0]; !s.postEnvelope(address, e) && s.ctx.Err() == nil; e.attempts++ {
			time.Sleep(httpRetryPause)
			s.mu.Lock()
			address = s.eventsURL
			s.mu.Unlock()
		}
	}
}

func (s *Server) postEnvelope(address string, e *envelope) bool {
	contentType, body := e.httpBody()
	request, err := http.NewRequestWithContext(s.ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return false
	}
	request.Header = Sign(s.SigningSecret, time.Now(), body)
	request.Header.Set("Content-Type", contentType)
	if e.attempts > 0 {
		request.Header.Set("X-Slack-Retry-Num", strconv.Itoa(e.attempts))
	}
	response, err := s.client.Do(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode/100 != 2 {
		return false
	}
	s.acknowledged(e, answer)
	return true
}

func (e *envelope) httpBody() (contentType string, body []byte) {
	form := url.Values{}
	switch e.kind {
	case Interactive:
		form.Set("payload", string(e.payload))
	case SlashCommand:
		var fields map[string]string
		_ = json.Unmarshal(e.payload, &fields)
		for name, value := range fields {
			form.Set(name, value)
		}
	default:
		return "application/json", e.payload
	}
	return "application/x-www-form-urlencoded", []byte(form.Encode())
}

// Sign gives the headers with which Slack would send a body at a given time.
func Sign(secret string, at time.Time, body []byte) http.Header {
	mac := hmac.New(sha256.New, []byte(secret))
	fmt.Fprintf(mac, "v0:%d:%s", at.Unix(), body)
	return http.Header{
		"X-Slack-Request-Timestamp": {strconv.FormatInt(at.Unix(), 10)},
		"X-Slack-Signature":         {"v0=" + hex.EncodeToString(mac.Sum(nil))},
	}
}
