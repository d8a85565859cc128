package store

import (
	"context"
	"strings"

	"gorm.io/gorm"
)

// Args are the values of a query's placeholders.
type Args = []any

// Row is one row of a result.
type Row interface{ Scan(into ...any) error }

// Conn runs queries, written with ? placeholders, on either database. Query text
// comes from the program alone; every value goes in Args.
type Conn struct {
	ctx      context.Context
	db       *DB
	executor executor
}

// Context is the context that the connection was made for.
func (c Conn) Context() context.Context { return c.ctx }

// Postgres reports which database this is.
func (c Conn) Postgres() bool { return c.db.postgres }

// Each calls scan for every row. Scan must not start another query.
func (c Conn) Each(query string, args Args, scan func(Row) error) error {
	rows, err := c.executor.query(c.ctx, query, args)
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
	err = c.Each(query, args, func(row Row) error {
		found = true
		return row.Scan(into...)
	})
	return found, err
}

// All scans every row into a new T, through the pointers that fields gives.
func All[T any](c Conn, query string, args Args, fields func(*T) Args) ([]T, error) {
	var all []T
	err := c.Each(query, args, func(row Row) error {
		var zero T
		all = append(all, zero)
		return row.Scan(fields(&all[len(all)-1])...)
	})
	return all, err
}

// Column scans a query of one column.
func Column[T any](c Conn, query string, args ...any) ([]T, error) {
	return All(c, query, args, func(value *T) Args { return Args{value} })
}

// Placeholders is n placeholders with commas between them.
func Placeholders(n int) string { return strings.TrimSuffix(strings.Repeat("?,", n), ",") }

// Using names a table and the index to read it by, since SQLite keeps no statistics and might walk a household's every row.
func (c Conn) Using(table, index string) string {
	if c.db.postgres {
		return table
	}
	return table + " INDEXED BY " + index
}

// ORM is GORM on this same connection and transaction.
func (c Conn) ORM() *gorm.DB {
	session := c.db.orm.Session(&gorm.Session{NewDB: true, Context: c.ctx})
	session.Statement.ConnPool = c.executor.raw()
	return session
}
