package queue

import (
	"slices"
	"time"

	"tuppence/bot/chat"
)

const (
	// fairBacklog is how many of one sender's replies may wait, in a chat at its limit, before others' go first.
	fairBacklog = 5
	// A backlog of more than floodWindows times the chat's limit is a flood, and not a burst of entries.
	floodWindows = 2
)

// next takes a route's next letter once the chat has room for it. It gives nil
// when there is none, and also if the term ends first, which leaves the route marked as running.
func (t *term) next(r *route) *parcel {
	for {
		t.mu.Lock()
		if len(r.waiting) == 0 {
			r.waiting, r.running = nil, false
			t.mu.Unlock()
			return nil
		}
		place, wait := 0, time.Duration(0)
		if !t.q.options.Unpaced {
			each, _ := t.adapter.Pace(r.waiting[0].Chat)
			place, wait = r.choose(each, time.Now())
		}
		if wait <= 0 {
			p := r.waiting[place]
			copy(r.waiting[1:], r.waiting[:place])
			r.waiting[0], r.waiting = nil, r.waiting[1:]
			t.mu.Unlock()
			return p
		}
		t.mu.Unlock()
		free := time.Now().Add(wait)
		select {
		case <-time.After(wait):
		case <-r.arrived:
		case <-t.open.Done():
			if !t.sleep(time.Until(free)) {
				return nil
			}
		}
	}
}

// choose says which letter goes next, and how soon. That is the oldest, unless
// the chat is at its limit and one sender's backlog is the cause: then others'
// letters pass it. A flood also leaves a tenth of the limit free for them.
func (r *route) choose(pace chat.Pace, now time.Time) (place int, wait time.Duration) {
	if pace.Messages <= 0 || len(r.waiting) <= pace.Messages && r.recent.wait(pace, len(r.waiting), now) <= 0 {
		return 0, 0
	}
	backlog := map[string]int{}
	for _, p := range r.waiting {
		backlog[p.Sender]++
	}
	if backlog[r.waiting[0].Sender] > fairBacklog {
		passed := map[string]bool{}
		for i, p := range r.waiting {
			if !passed[p.Sender] && backlog[p.Sender] < backlog[r.waiting[place].Sender] && !slices.ContainsFunc(r.waiting[:i], p.sameCard) {
				place = i
			}
			passed[p.Sender] = true
		}
	}
	slots := 1
	if sender := r.waiting[place].Sender; sender != "" && backlog[sender] > floodWindows*pace.Messages {
		slots += pace.Messages / 10
	}
	return place, r.recent.wait(pace, slots, now)
}

// sameCard reports whether two letters may show in the same message, so that their order matters.
func (p *parcel) sameCard(other *parcel) bool {
	return p.Replace != "" && p.Replace == other.Replace || p.Proposal != 0 && p.Proposal == other.Proposal
}
