package queue

import (
	"slices"
	"time"
)

// A report changes nothing, so its reader need not wait for the disk. It is sent
// first and its event settled afterwards; a kill in between only has it sent again.

// claim takes a chat's route for a report of one message, if nothing else is on it and the platform has room.
func (t *term) claim(a *arrival, report []OutboxMessage) *route {
	last := len(report) - 1
	if last < 0 || report[last].Answers != nil || a.warned ||
		slices.ContainsFunc(report[:last], func(l OutboxMessage) bool { return l.Answers == nil }) {
		return nil
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	r := t.route(report[last].Chat)
	if r.running || !t.lettersLoaded || t.stale || !t.hasRoom(r, report[last].Chat) {
		return nil
	}
	r.running, r.showing = true, make(chan struct{})
	return r
}

// sendAhead makes one attempt at a report, and returns what must be queued after all.
func (t *term) sendAhead(r *route, report []OutboxMessage) (unsent []OutboxMessage) {
	last := len(report) - 1
	for _, answer := range report[:last] {
		t.mu.Lock()
		answering := t.startAnswer(&parcel{OutboxMessage: answer, taken: time.Now()})
		t.mu.Unlock()
		<-answering
	}
	if !t.pace(r, report[last].Chat) {
		return report[last:]
	}
	_, err := t.send(&parcel{OutboxMessage: report[last]})
	t.mu.Lock()
	defer t.mu.Unlock()
	if r.recent.landed(time.Now()); err == nil {
		return nil
	}
	r.resumeAt = time.Now().Add(retryPause(err, 1))
	return report[last:]
}

// release gives a claimed route back, once the report's buttons are stored or have failed to be.
func (t *term) release(r *route) {
	t.mu.Lock()
	defer t.mu.Unlock()
	close(r.showing)
	r.showing = nil
	if r.running = len(r.waiting) > 0 || time.Now().Before(r.resumeAt); r.running {
		t.start(func() { t.runRoute(r) })
	}
}
