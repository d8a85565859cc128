package outbox

import (
	"slices"
	"sync"
	"time"

	"tuppence/bot/chat"
)

// rateWindow keeps sends within a limit of so many in any period. A token bucket
// would not do: after a full burst, it allows more within the same period.
type rateWindow struct {
	mu sync.Mutex
	// sends holds the times of the sends that may still count against the limit.
	sends  []time.Time
	period time.Duration
}

// book reserves the first moment at which one more send is allowed, and returns how long it is until then.
func (w *rateWindow) book(pace chat.Pace) time.Duration {
	if pace.Messages <= 0 {
		return 0
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.period = pace.Per
	var wait time.Duration
	if len(w.sends) >= pace.Messages {
		oldest := len(w.sends) - pace.Messages
		wait = max(time.Until(w.sends[oldest].Add(pace.Per)), 0)
		w.sends = slices.Delete(w.sends, 0, oldest+1)
	}
	w.sends = append(w.sends, time.Now().Add(wait))
	return wait
}

// sendEnded moves the last send to now, which is the latest that the platform can have counted it.
func (w *rateWindow) sendEnded() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.sends) > 0 {
		w.sends[len(w.sends)-1] = time.Now()
	}
}

// empty reports whether no send counts against the limit any longer.
func (w *rateWindow) empty() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return len(w.sends) == 0 || time.Since(w.sends[len(w.sends)-1]) >= w.period
}
