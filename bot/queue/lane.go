package queue

import (
	"errors"
	"time"

	"golang.org/x/time/rate"

	"tuppence/bot/chat"
)

const (
	// backlogMinutes bounds a flooding sender's wait: what their limit would not clear in this time is refused.
	backlogMinutes = 10
	// maxInHand bounds memory. Past it, Receive fails and the platform keeps its events.
	maxInHand = 20_000
)

var errOverloaded = errors.New("too many events are waiting")

// arrival is an event in hand.
type arrival struct {
	event heldEvent
	term  *term
	lane  *lane
	// done is closed once the event is done on disk. It is nil if the event is another leader's to handle.
	done chan struct{}
	// loaded means that it came from the inbox rather than straight from the platform.
	loaded bool
	// fresh means that it was just found not to be done, or is a tap, which costs little to decide twice.
	fresh bool
	// stored means that it is known to be in the inbox. The term's mu guards it.
	stored bool
	// ownStarts is how much of its stored count of starts is this process's, and so no sign of a kill.
	ownStarts int
	// counted is set once it has been counted against its sender's limit, and warned if that earned a warning.
	counted, warned bool
}

type laneKey struct {
	sender string
	taps   bool
	// excess marks the lane that refuses what the sender's own has no room for.
	excess bool
}

// lane is one sender's messages, or their taps, in order. Only its goroutine uses budget and warned while it runs.
type lane struct {
	key     laneKey
	waiting []*arrival
	running bool
	budget  *rate.Limiter
	// warned is when the sender was last told of their flood.
	warned time.Time
}

// rested reports whether a new lane would behave as this one does.
func (l *lane) rested(now time.Time) bool {
	return !l.running && now.Sub(l.warned) >= time.Minute && (l.budget == nil || l.budget.TokensAt(now) >= float64(l.budget.Burst()))
}

// limited reports whether an event counts against its sender. News of who is in a chat never does.
func (t *term) limited(event heldEvent) bool {
	return t.q.options.EventsPerMinute > 0 && (event.Kind == chat.Message || event.Kind == chat.Edit || event.Kind == chat.Tap)
}

// admit puts an event in its lane, unless it is there already. It stays there
// even if Receive fails to store it, and so keeps its place when it comes again.
func (t *term) admit(a *arrival) (*arrival, error) {
	event := a.event
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.open.Err() != nil:
		return &arrival{event: event}, nil
	case t.events[event.Key] != nil:
		return t.events[event.Key], nil
	case len(t.events) >= maxInHand:
		return nil, errOverloaded
	}
	key := laneKey{sender: event.sender(), taps: event.Kind == chat.Tap}
	l := t.lane(key)
	if t.limited(event) && len(l.waiting) >= backlogMinutes*t.q.options.EventsPerMinute {
		key.excess = true
		l = t.lane(key)
	}
	a.term, a.lane, a.done = t, l, make(chan struct{})
	t.events[event.Key] = a
	if l.waiting = append(l.waiting, a); !l.running {
		l.running = true
		t.start(func() { t.runLane(l, a) })
	}
	return a, nil
}

func (t *term) lane(key laneKey) *lane {
	if t.lanes[key] == nil {
		t.lanes[key] = &lane{key: key}
	}
	return t.lanes[key]
}

func (t *term) runLane(l *lane, first *arrival) {
	for a := first; a != nil && t.handle(l, a); {
		close(a.done)
		t.mu.Lock()
		delete(t.events, a.event.Key)
		l.waiting[0] = nil
		if l.waiting = l.waiting[1:]; len(l.waiting) > 0 {
			a = l.waiting[0]
		} else {
			a, l.waiting, l.running = nil, nil, false
		}
		t.mu.Unlock()
	}
}

// slow makes a flooding sender's event wait its turn, and reports false if the term ends first.
func (t *term) slow(l *lane, a *arrival) bool {
	if a.counted || !t.limited(a.event) {
		return true
	}
	a.counted = true
	if perMinute := t.q.options.EventsPerMinute; l.budget == nil {
		l.budget = rate.NewLimiter(rate.Limit(perMinute)/60, perMinute)
	}
	delay := l.budget.Reserve().Delay()
	if delay == 0 {
		return true
	}
	// One warning serves for as long as the flood lasts.
	if time.Since(l.warned) >= time.Minute {
		t.log.Info("slowing a sender who is over the limit", "sender", a.event.From)
		t.post(t.apology(a, Flooding))
		a.warned = true
	}
	l.warned = time.Now().Add(delay)
	return t.sleep(delay)
}

// refuse turns away an event that its sender's lane has no room for. Every tap
// is answered, but messages get one reply a minute, or the replies would be a flood too.
func (t *term) refuse(l *lane, a *arrival) error {
	if !l.key.taps && time.Since(l.warned) < time.Minute {
		return t.settle(a, saying(nil))
	}
	err := t.settle(a, saying(t.apology(a, Failing)))
	if err == nil {
		l.warned = time.Now()
	}
	return err
}
