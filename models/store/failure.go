package store

import (
	"database/sql/driver"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

var (
	errDamaged = errors.New("the database file is damaged")
	// errOutage marks a transaction that failed through no fault of its own work.
	errOutage = errors.New("the database took no write")
)

// Damaged reports whether an error means that a SQLite file is corrupt, or no database at all.
func Damaged(err error) bool {
	return errors.Is(err, errDamaged) || hasSQLiteCode(err, codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB)
}

// Outage reports whether an error is the database's fault, so that the same work may succeed later.
func Outage(err error) bool {
	return errors.Is(err, errOutage) || errors.Is(err, driver.ErrBadConn) ||
		hasSQLiteCode(err, codes.SQLITE_BUSY, codes.SQLITE_IOERR, codes.SQLITE_FULL, codes.SQLITE_CANTOPEN) ||
		// The classes for connections, deadlocks, resources, shutdowns and the system.
		hasPostgresClass(err, "08", "40", "53", "57P", "58")
}

// asOutage marks a failure as the database's fault, unless the transaction broke a constraint.
func asOutage(doing string, err error) error {
	brokeConstraint := hasSQLiteCode(err, codes.SQLITE_CONSTRAINT) || hasPostgresClass(err, "23")
	if err == nil || brokeConstraint {
		return err
	}
	return fmt.Errorf("%w: %s: %w", errOutage, doing, err)
}

func hasSQLiteCode(err error, primaryCodes ...int) bool {
	cause, ok := errors.AsType[*sqlite.Error](err)
	return ok && slices.Contains(primaryCodes, cause.Code()&0xff)
}

func hasPostgresClass(err error, classes ...string) bool {
	cause, ok := errors.AsType[*pgconn.PgError](err)
	return ok && slices.ContainsFunc(classes, func(class string) bool { return strings.HasPrefix(cause.Code, class) })
}
