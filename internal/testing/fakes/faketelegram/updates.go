package faketelegram

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"time"
)

// updates is what waits for the bot's acknowledgement.
type updates struct {
	waiting []queued
	nextID  int64
	// allowed is the last list of kinds that the bot asked for. Empty means all.
	allowed []string
	// polls counts getUpdates calls, so that one can tell that another has begun.
	polls int
	// changed is closed, and replaced, to wake whoever waits.
	changed chan struct{}
}

type queued struct {
	id      int64
	chat    int64
	json    json.RawMessage
	expires time.Time
}

func (u *updates) wake() {
	close(u.changed)
	u.changed = make(chan struct{})
}

func (s *Server) enqueue(kind string, in *room, update wireUpdate) {
	if len(s.updates.allowed) > 0 && !slices.Contains(s.updates.allowed, kind) {
		return
	}
	update.ID = s.updates.nextID
	encoded, err := json.Marshal(update)
	if err != nil {
		panic(err)
	}
	life := 24 * time.Hour
	if update.Tap != nil {
		life = 150 * time.Second
	}
	s.push(in.ID, encoded, life)
}

func (s *Server) push(chat int64, encoded []byte, life time.Duration) {
	u := &s.updates
	u.waiting = append(u.waiting, queued{u.nextID, chat, encoded, s.options.Now().Add(life)})
	u.nextID++
	u.wake()
}

// Inject queues an update of any kind, such as "channel_post", from its object's JSON.
func (s *Server) Inject(kind, object string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.push(0, []byte(`{"update_id":`+toText(s.updates.nextID)+`,"`+kind+`":`+object+`}`), 24*time.Hour)
}

// Renumber makes update IDs go on from another number, as they do after a quiet week.
func (s *Server) Renumber(from int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.updates.nextID = from
}

// Unacknowledged counts the updates that Telegram would still deliver.
func (s *Server) Unacknowledged() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.live())
}

// live drops the updates that have waited too long, and gives the rest.
func (s *Server) live() []queued {
	now := s.options.Now()
	s.updates.waiting = slices.DeleteFunc(s.updates.waiting, func(q queued) bool { return now.After(q.expires) })
	return s.updates.waiting
}

func (s *Server) rememberAllowed(c *call) *refusal {
	if list, given := c.params["allowed_updates"]; given && json.Unmarshal([]byte(list), &s.updates.allowed) != nil {
		return malformed("can't parse allowed_updates")
	}
	return nil
}

func (s *Server) getUpdates(ctx context.Context, c *call) ([]json.RawMessage, *refusal) {
	if s.webhook.url != "" {
		return nil, refuse(http.StatusConflict, "can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first")
	}
	if refused := s.rememberAllowed(c); refused != nil {
		return nil, refused
	}
	u := &s.updates
	if offset := c.number("offset"); offset < 0 {
		u.waiting = u.waiting[max(len(u.waiting)+int(offset), 0):]
	} else {
		u.waiting = slices.DeleteFunc(u.waiting, func(q queued) bool { return q.id < offset })
	}
	u.polls++
	u.wake()
	poll := u.polls
	ctx, cancel := context.WithTimeout(ctx, time.Duration(min(c.number("timeout"), 50))*time.Second)
	defer cancel()
	for len(s.live()) == 0 && s.awaitChange(ctx) {
		if s.webhook.url != "" {
			return nil, refuse(http.StatusConflict, "terminated by setWebhook request")
		}
		if u.polls != poll {
			return nil, refuse(http.StatusConflict, "terminated by other getUpdates request; make sure that only one bot instance is running")
		}
	}
	limit := int(c.number("limit"))
	if limit < 1 || limit > 100 {
		limit = 100
	}
	batch := make([]json.RawMessage, min(limit, len(u.waiting)))
	for i := range batch {
		batch[i] = u.waiting[i].json
	}
	return batch, nil
}

// awaitChange gives up the lock until the updates change, and is false if the wait ended otherwise.
func (s *Server) awaitChange(ctx context.Context) bool {
	changed := s.updates.changed
	s.mu.Unlock()
	defer s.mu.Lock()
	select {
	case <-changed:
		return true
	case <-ctx.Done():
	case <-s.closing.Done():
	}
	return false
}
