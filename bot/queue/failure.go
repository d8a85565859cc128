package queue

import (
	"fmt"
	"runtime/debug"
	"time"
)

// guarded turns a panic into an error.
func guarded[T any](call func() (T, error)) (result T, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	return call()
}

// backoff is the pause after so many failures in a row.
func backoff(failures int, longest time.Duration) time.Duration {
	return min(100*time.Millisecond<<min(failures-1, 20), longest)
}
