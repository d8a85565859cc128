package queue

import (
	"slices"
	"time"

	"tuppence/bot/chat"
	"tuppence/models"
)

// window holds the times of the sends that still count against a pace.
type window struct {
	times []time.Time
	per   time.Duration
}

// book takes the first time at which one more send keeps within the pace.
func (w *window) book(pace chat.Pace, now time.Time) time.Time {
	if pace.Messages <= 0 {
		return now
	}
	w.per = pace.Per
	at := now
	if over := len(w.times) - pace.Messages; over >= 0 {
		if free := w.times[over].Add(pace.Per); free.After(now) {
			at = free
		}
		w.times = slices.Delete(w.times, 0, over+1)
	}
	w.times = append(w.times, at)
	return at
}

// wait is how long it is until so many more sends, at most the pace's own number, would keep within it.
func (w *window) wait(pace chat.Pace, sends int, now time.Time) time.Duration {
	if over := len(w.times) + sends - 1 - pace.Messages; pace.Messages > 0 && over >= 0 {
		return w.times[over].Add(pace.Per).Sub(now)
	}
	return 0
}

// landed moves the last send to when it ended, the latest that the platform can have counted it.
func (w *window) landed(now time.Time) {
	if len(w.times) > 0 {
		w.times[len(w.times)-1] = now
	}
}

func (w *window) lapsed(now time.Time) bool {
	return len(w.times) == 0 || now.Sub(w.times[len(w.times)-1]) >= w.per
}

// pace waits until a chat and the platform have room, and reports false if the term ends first.
func (t *term) pace(r *route, to models.ChatID) bool {
	if t.q.options.Unpaced {
		return t.ctx.Err() == nil
	}
	each, all := t.adapter.Pace(to)
	// Sends to different chats overlap, so theirs are counted from their starts, with a margin for the journey.
	all.Per += all.Per / 20
	return t.awaitRoom(&r.recent, each) && t.awaitRoom(&t.allChats, all)
}

// hasRoom reports whether a letter could go at once. The caller holds mu.
func (t *term) hasRoom(r *route, to models.ChatID) bool {
	each, all := t.adapter.Pace(to)
	now := time.Now()
	return r.recent.wait(each, 1, now) <= 0 && t.allChats.wait(all, 1, now) <= 0
}

func (t *term) awaitRoom(w *window, pace chat.Pace) bool {
	t.mu.Lock()
	now := time.Now()
	at := w.book(pace, now)
	t.mu.Unlock()
	return t.sleep(at.Sub(now))
}
