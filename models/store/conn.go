package store

import (
	"context"
	"database/sql"
	"strings"

	"gorm.io/gorm"
)

type runner interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// Args are the values of a query's ? marks.
type Args = []any

// Conn runs queries, written with ? marks, on either database. Query text
// comes from the program alone; every value goes in Args.
type Conn struct {
	ctx context.Context
	db  *DB
	run runner
}

// Context is the context that the connection was made for.
func (c Conn) Context() context.Context { return c.ctx }

// Postgres reports which database this is.
func (c Conn) Postgres() bool { return c.db.postgres }

func (c Conn) bind(query string) (context.Context, string) {
	if c.db.postgres {
		return c.ctx, numbered(query)
	}
	// A context that can end costs SQLite a goroutine for each statement.
	return context.WithoutCancel(c.ctx), query
}

// Each calls scan for every row. Scan must not start another query.
func (c Conn) Each(query string, args Args, scan func(*sql.Rows) error) error {
	ctx, query := c.bind(query)
	rows, err := c.run.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := c.ctx.Err(); err != nil {
			return err
		}
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// One scans a query's only row, and reports whether there was one.
func (c Conn) One(query string, args Args, into ...any) (found bool, err error) {
	err = c.Each(query, args, func(rows *sql.Rows) error {
		found = true
		return rows.Scan(into...)
	})
	return found, err
}

// All scans every row into a new T, through the pointers that fields gives.
func All[T any](c Conn, query string, args Args, fields func(*T) Args) ([]T, error) {
	var all []T
	err := c.Each(query, args, func(rows *sql.Rows) error {
		var row T
		err := rows.Scan(fields(&row)...)
		all = append(all, row)
		return err
	})
	return all, err
}

// Column scans a query of one column.
func Column[T any](c Conn, query string, args ...any) ([]T, error) {
	return All(c, query, args, func(value *T) Args { return Args{value} })
}

// Marks is n ? marks with commas between them.
func Marks(n int) string { return strings.TrimSuffix(strings.Repeat("?,", n), ",") }

// ORM is GORM on this same connection and transaction.
func (c Conn) ORM() *gorm.DB {
	session := c.db.orm.Session(&gorm.Session{NewDB: true, Context: c.ctx})
	if prepared, ok := c.run.(*preparedRunner); ok {
		session.Statement.ConnPool = prepared.on
	} else {
		session.Statement.ConnPool = c.run.(gorm.ConnPool)
	}
	return session
}
