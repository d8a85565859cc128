package fx

import (
	"sync"
	"time"
)

const (
	// outageMemory outlasts the rest of a batch, but not a person's reading a card and tapping Retry.
	outageMemory = 2 * time.Second
	// Failures in a row are believed to be an outage once they have cost this much.
	outageWait     = time.Second
	outageFailures = 10
)

// outage spares a batch from waiting for a dead source once for each line.
type outage struct {
	mu       sync.Mutex
	cause    error
	at       time.Time
	failures int
	waited   time.Duration
}

func (o *outage) note(cause error, waited time.Duration, now time.Time) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.cause, o.at = cause, now
	o.failures++
	o.waited += waited
}

// recall gives the last failure, if it is not yet worth trying again.
func (o *outage) recall(now time.Time) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	if now.Sub(o.at).Abs() >= outageMemory {
		o.failures, o.waited = 0, 0
	}
	if o.failures >= outageFailures || o.waited >= outageWait {
		return o.cause
	}
	return nil
}
