package queue

import (
	"database/sql/driver"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
)

// errUnwritten marks the failure of a transaction whose own work went well.
var errUnwritten = errors.New("the database took no write")

// outage reports whether an error is the database's fault rather than an event's.
func outage(err error) bool {
	const busy, ioError, full, cannotOpen = 5, 10, 13, 14
	return errors.Is(err, errUnwritten) || errors.Is(err, driver.ErrBadConn) ||
		sqliteSays(err, busy, ioError, full, cannotOpen) ||
		// The classes for connections, deadlocks, resources, shutdowns and the system.
		postgresSays(err, "08", "40", "53", "57P", "58")
}

// rejected reports whether a commit failed because of what its transaction did.
func rejected(err error) bool {
	const constraint = 19
	return sqliteSays(err, constraint) || postgresSays(err, "23") || errors.Is(err, pgx.ErrTxCommitRollback)
}

func sqliteSays(err error, codes ...int) bool {
	cause, ok := errors.AsType[*sqlite.Error](err)
	return ok && slices.Contains(codes, cause.Code()&0xff)
}

func postgresSays(err error, classes ...string) bool {
	cause, ok := errors.AsType[*pgconn.PgError](err)
	return ok && slices.ContainsFunc(classes, func(class string) bool { return strings.HasPrefix(cause.Code, class) })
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
