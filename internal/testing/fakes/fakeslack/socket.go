package fakeslack

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

const (
	maxSockets   = 10
	pingInterval = 10 * time.Second
	writeTimeout = 10 * time.Second
)

type socket struct {
	conn    *websocket.Conn
	writing sync.Mutex
	// sent is guarded by the server's lock.
	sent map[string]sentEnvelope
}

type sentEnvelope struct {
	*envelope
	retry *time.Timer
}

type frame struct {
	to   *socket
	body object
}

// write closes the socket on failure, which puts its envelopes back in the queue.
func (k *socket) write(body object) {
	k.writing.Lock()
	defer k.writing.Unlock()
	_ = k.conn.SetWriteDeadline(time.Now().Add(writeTimeout))
	if k.conn.WriteJSON(body) != nil {
		k.conn.Close()
	}
}

// Sockets counts the open Socket Mode connections.
func (s *Server) Sockets() int { return len(s.openSockets()) }

// RecycleSockets asks the bot to reconnect, as Slack does every few hours.
func (s *Server) RecycleSockets() {
	for _, k := range s.openSockets() {
		k.write(object{"type": "disconnect", "reason": "refresh_requested"})
	}
}

// DropSockets cuts the connections without warning.
func (s *Server) DropSockets() {
	for _, k := range s.openSockets() {
		k.conn.Close()
	}
}

func (s *Server) openSockets() []*socket {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.sockets)
}

func (s *Server) connectionsOpen(*call) (object, error) {
	ticket := s.newID("ticket-")
	s.tickets[ticket] = true
	return object{"url": "ws" + strings.TrimPrefix(s.http.URL, "http") + "/link?ticket=" + ticket}, nil
}

// frame gives an envelope to any one socket, and queues it again if no answer comes in time.
func (s *Server) frame(e *envelope) frame {
	k, id := s.sockets[e.order%len(s.sockets)], s.newID("envelope-")
	k.sent[id] = sentEnvelope{e, time.AfterFunc(s.options.AckTimeout, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if e := k.settle(id); e != nil {
			s.requeue(e)
		}
	})}
	e.attempts++
	return frame{k, object{
		"type": e.kind, "envelope_id": id, "payload": e.payload,
		"retry_attempt": e.attempts - 1, "accepts_response_payload": e.kind == SlashCommand,
	}}
}

// settle stops waiting for an envelope. It is nil if the wait was already over.
func (k *socket) settle(id string) *envelope {
	sent, ok := k.sent[id]
	if ok {
		sent.retry.Stop()
		delete(k.sent, id)
	}
	return sent.envelope
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	admitted := s.tickets[r.FormValue("ticket")] && len(s.sockets) < maxSockets
	delete(s.tickets, r.FormValue("ticket"))
	s.mu.Unlock()
	if !admitted {
		http.Error(w, "a used ticket, or too many connections", http.StatusForbidden)
		return
	}
	upgrader := websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }}
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	k := &socket{conn: conn, sent: map[string]sentEnvelope{}}
	k.write(object{"type": "hello"})
	s.mu.Lock()
	s.sockets = append(s.sockets, k)
	s.nudge()
	s.mu.Unlock()

	closed := make(chan struct{})
	go s.ping(k, closed)
	s.readAcknowledgements(k)
	close(closed)

	s.mu.Lock()
	defer s.mu.Unlock()
	s.sockets = slices.DeleteFunc(s.sockets, func(other *socket) bool { return other == k })
	for id := range k.sent {
		s.requeue(k.settle(id))
	}
}

func (s *Server) ping(k *socket, closed <-chan struct{}) {
	for {
		_ = k.conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(writeTimeout))
		select {
		case <-time.After(pingInterval):
		case <-closed:
			return
		case <-s.ctx.Done():
			k.conn.Close()
			return
		}
	}
}

func (s *Server) readAcknowledgements(k *socket) {
	for {
		var ack struct {
			ID      string          `json:"envelope_id"`
			Payload json.RawMessage `json:"payload"`
		}
		if k.conn.ReadJSON(&ack) != nil {
			return
		}
		s.mu.Lock()
		e := k.settle(ack.ID)
		s.mu.Unlock()
		if e != nil {
			s.acknowledged(e, ack.Payload)
		}
	}
}
