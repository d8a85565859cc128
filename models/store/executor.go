package store

import (
	"context"
	"database/sql"
	"errors"
	"strconv"
	"strings"
	"sync"

	"gorm.io/gorm"
)

// executor runs statements on a pool, a connection or a transaction.
type executor interface {
	query(ctx context.Context, query string, args Args) (*sql.Rows, error)
	exec(ctx context.Context, query string, args Args) (sql.Result, error)
	// raw is the same connection, for scripts and for libraries that use database/sql.
	raw() gorm.ConnPool
}

// postgresExecutor runs statements on PostgreSQL, whose driver keeps them prepared.
type postgresExecutor struct{ conn gorm.ConnPool }

func (e postgresExecutor) raw() gorm.ConnPool { return e.conn }

func (e postgresExecutor) query(ctx context.Context, query string, args Args) (*sql.Rows, error) {
	return e.conn.QueryContext(ctx, numberPlaceholders(query), args...)
}

func (e postgresExecutor) exec(ctx context.Context, query string, args Args) (sql.Result, error) {
	return e.conn.ExecContext(ctx, numberPlaceholders(query), args...)
}

// numberPlaceholders spells a query's placeholders as PostgreSQL does: $1, $2 and so on.
// A question mark inside a quoted string or name is not a placeholder.
func numberPlaceholders(query string) string {
	var numbered strings.Builder
	var openQuote rune
	count := 0
	for _, r := range query {
		switch {
		case openQuote != 0:
			if r == openQuote {
				openQuote = 0
			}
		case r == '\'' || r == '"':
			openQuote = r
		case r == '?':
			count++
			numbered.WriteString("$" + strconv.Itoa(count))
			continue
		}
		numbered.WriteRune(r)
	}
	return numbered.String()
}

// sqliteExecutor runs statements on SQLite and keeps them prepared, since preparing one
// costs more than running it. Queries come from the program, so their number is bounded.
//
// A statement is never interrupted when its context ends. SQLite would roll back the
// whole transaction, which other callers may share.
type sqliteExecutor struct {
	conn gorm.ConnPool
	// statements maps a query to its *sql.Stmt.
	statements sync.Map
}

func (e *sqliteExecutor) raw() gorm.ConnPool { return e.conn }

func (e *sqliteExecutor) query(_ context.Context, query string, args Args) (*sql.Rows, error) {
	statement, err := e.prepare(query)
	if err != nil {
		return nil, err
	}
	return statement.Query(args...)
}

func (e *sqliteExecutor) exec(_ context.Context, query string, args Args) (sql.Result, error) {
	statement, err := e.prepare(query)
	if err != nil {
		return nil, err
	}
	return statement.Exec(args...)
}

func (e *sqliteExecutor) prepare(query string) (*sql.Stmt, error) {
	if known, ok := e.statements.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	fresh, err := e.conn.PrepareContext(context.Background(), query)
	if err != nil {
		return nil, err
	}
	known, raced := e.statements.LoadOrStore(query, fresh)
	if raced {
		fresh.Close()
	}
	return known.(*sql.Stmt), nil
}

// close is needed only on a single connection. A pool or a transaction closes its own statements.
func (e *sqliteExecutor) close() error {
	var errs []error
	for _, statement := range e.statements.Range {
		errs = append(errs, statement.(*sql.Stmt).Close())
	}
	return errors.Join(errs...)
}

func (db *DB) newExecutor(conn gorm.ConnPool) executor {
	if db.postgres {
		return postgresExecutor{conn}
	}
	return &sqliteExecutor{conn: conn}
}
