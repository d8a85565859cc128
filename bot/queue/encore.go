package queue

import (
	"context"
	"time"
)

const (
	maxEncores = 64
	// headStart lets a reply's text set off before its encore takes the processor.
	headStart = 5 * time.Millisecond
)

// startEncore runs encores one at a time, since each may need much memory.
func (t *term) startEncore(encore func(context.Context) ([]OutboxMessage, error)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.encores >= maxEncores {
		t.log.Warn("dropped an encore, as too many are waiting")
		return
	}
	t.encores++
	t.start(func() {
		if pause(t.ctx, headStart) && t.encore.take(t.ctx) {
			letters, err := guarded(func() ([]OutboxMessage, error) { return encore(t.ctx) })
			t.encore.give()
			if err != nil {
				t.log.Warn("an encore failed", "error", err)
			} else {
				t.post(letters)
			}
		}
		t.mu.Lock()
		t.encores--
		t.mu.Unlock()
	})
}
