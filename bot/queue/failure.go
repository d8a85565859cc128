package queue

import (
	"database/sql/driver"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"time"
)

// errUnwritten marks the failure of a transaction whose own work went well.
var errUnwritten = errors.New("the database took no write")

// outage reports whether an error is the database's fault rather than an event's.
func outage(err error) bool {
	var sqlite interface{ Code() int }
	var postgres interface{ SQLState() string }
	switch {
	case errors.Is(err, errUnwritten), errors.Is(err, driver.ErrBadConn):
		return true
	case errors.As(err, &sqlite):
		const busy, ioError, full, cannotOpen = 5, 10, 13, 14
		return slices.Contains([]int{busy, ioError, full, cannotOpen}, sqlite.Code()&0xff)
	case errors.As(err, &postgres):
		// The classes for connections, deadlocks, resources, shutdowns and the system.
		return slices.ContainsFunc([]string{"08", "40", "53", "57P", "58"}, func(class string) bool {
			return strings.HasPrefix(postgres.SQLState(), class)
		})
	}
	return false
}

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
