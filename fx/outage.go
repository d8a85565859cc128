package fx

import (
	"sync"
	"time"
)

const (
	// outageMemory is how long an outage is assumed to last: long enough for the rest of a batch, and over before a person taps Retry.
	outageMemory = 2 * time.Second
	// Failures in a row are believed to be an outage once they have cost this much.
	outageWait     = time.Second
	outageFailures = 10
)

// outage spares a batch from waiting for a dead source once for each line.
type outage struct {
	mu       sync.Mutex
	lastErr  error
	at       time.Time
	failures int
	waited   time.Duration
}

func (o *outage) record(cause error, waited time.Duration, now time.Time) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.lastErr, o.at = cause, now
	o.failures++
	o.waited += waited
}

// cause gives the last failure, if it is not yet worth trying again.
func (o *outage) cause(now time.Time) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	if now.Sub(o.at).Abs() >= outageMemory {
		o.failures, o.waited = 0, 0
	}
	if o.failures >= outageFailures || o.waited >= outageWait {
		return o.lastErr
	}
	return nil
}
