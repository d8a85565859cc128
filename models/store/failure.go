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
	// errUnwritten marks the failure of a transaction whose own work went well.
	errUnwritten = errors.New("the database took no write")
)

// Damaged reports whether an error means that a SQLite file is corrupt, or no database at all.
func Damaged(err error) bool {
	return errors.Is(err, errDamaged) || sqliteSays(err, codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB)
}

// Outage reports whether an error is the database's fault, so that the same work may succeed later.
func Outage(err error) bool {
	return errors.Is(err, errUnwritten) || errors.Is(err, driver.ErrBadConn) ||
		sqliteSays(err, codes.SQLITE_BUSY, codes.SQLITE_IOERR, codes.SQLITE_FULL, codes.SQLITE_CANTOPEN) ||
		// The classes for connections, deadlocks, resources, shutdowns and the system.
		postgresSays(err, "08", "40", "53", "57P", "58")
}

// unwritten blames a failure on the database, unless the transaction broke a constraint.
func unwritten(doing string, err error) error {
	if err == nil || sqliteSays(err, codes.SQLITE_CONSTRAINT) || postgresSays(err, "23") {
		return err
	}
	return fmt.Errorf("%w: %s: %w", errUnwritten, doing, err)
}

func sqliteSays(err error, primaryCodes ...int) bool {
	cause, ok := errors.AsType[*sqlite.Error](err)
	return ok && slices.Contains(primaryCodes, cause.Code()&0xff)
}

func postgresSays(err error, classes ...string) bool {
	cause, ok := errors.AsType[*pgconn.PgError](err)
	return ok && slices.ContainsFunc(classes, func(class string) bool { return strings.HasPrefix(cause.Code, class) })
}
