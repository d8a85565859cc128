package store

import (
	"context"
	"database/sql"
	"strings"
	"sync"

	"gorm.io/gorm"
)

// direct runs each statement at once, through database/sql.
type direct struct {
	on       gorm.ConnPool
	postgres bool
	// compiled, if set, keeps each SQLite statement, since compiling one costs more than
	// running it. Queries are constants of the program, so their number is bounded.
	compiled *sync.Map
}

func (d *direct) plain(context.Context) (gorm.ConnPool, error) { return d.on, nil }

func (d *direct) compile(query string) (*sql.Stmt, error) {
	if known, ok := d.compiled.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	// SQLite compiles a statement again on every run if its plan looked at a value, as it
	// does for LIMIT and for a partial index. It does not look behind a plus sign.
	fresh, err := d.on.PrepareContext(context.Background(), strings.ReplaceAll(query, "?", "+?"))
	if err != nil {
		return nil, err
	}
	known, raced := d.compiled.LoadOrStore(query, fresh)
	if raced {
		fresh.Close()
	}
	return known.(*sql.Stmt), nil
}

// query gives SQLite a context that cannot end, since one that can costs a goroutine for each statement.
func (d *direct) query(ctx context.Context, query string, args Args) (*sql.Rows, error) {
	switch {
	case d.postgres:
		return d.on.QueryContext(ctx, numbered(query), args...)
	case d.compiled == nil:
		return d.on.QueryContext(context.Background(), query, args...)
	}
	statement, err := d.compile(query)
	if err != nil {
		return nil, err
	}
	return statement.Query(args...)
}

func (d *direct) each(ctx context.Context, query string, args Args, scan func(Row) error) error {
	rows, err := d.query(ctx, query, args)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

func (d *direct) exec(query string, args ...any) (sql.Result, error) {
	statement, err := d.compile(query)
	if err != nil {
		return nil, err
	}
	return statement.Exec(args...)
}

// write is for SQLite's writer alone, which has no round trip to save by waiting.
func (d *direct) write(ctx context.Context, w write) error {
	if strings.HasPrefix(w.query, "SELECT") { // SQLite counts only the rows that change.
		var found int64
		if err := d.each(ctx, w.query, w.args, func(Row) error { found++; return nil }); err != nil {
			return err
		}
		return w.counted(found)
	}
	result, err := d.exec(w.query, w.args...)
	if err != nil {
		return err
	}
	if w.id != nil {
		*w.id, err = result.LastInsertId()
		return err
	}
	changed, err := result.RowsAffected()
	if err != nil {
		return err
	}
	return w.counted(changed)
}

func (d *direct) flush(context.Context) error { return nil }

func (d *direct) close() {
	for query, statement := range d.compiled.Range {
		d.compiled.Delete(query)
		statement.(*sql.Stmt).Close()
	}
}
