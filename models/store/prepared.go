package store

import (
	"context"
	"database/sql"
	"sync"

	"gorm.io/gorm"
)

// preparedRunner compiles each SQLite statement once: compiling costs more than
// running. Queries are constants of the program, so the cache is bounded.
type preparedRunner struct {
	on         gorm.ConnPool
	statements sync.Map
}

func (p *preparedRunner) statement(ctx context.Context, query string) (*sql.Stmt, error) {
	if known, ok := p.statements.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	fresh, err := p.on.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	known, raced := p.statements.LoadOrStore(query, fresh)
	if raced {
		fresh.Close()
	}
	return known.(*sql.Stmt), nil
}

func (p *preparedRunner) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	statement, err := p.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(ctx, args...)
}

func (p *preparedRunner) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, err := p.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.QueryContext(ctx, args...)
}

func (p *preparedRunner) close() {
	for _, statement := range p.statements.Range {
		statement.(*sql.Stmt).Close()
	}
}
