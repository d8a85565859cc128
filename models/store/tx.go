package store

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"

	"tuppence/models"
)

// Tx is a transaction that writes. No network call may happen inside one.
type Tx struct {
	Conn
	writer writeLink
	locked []models.HouseholdID
	after  []func()
}

// writeLink may hold writes back until the next read or flush.
type writeLink interface {
	link
	write(ctx context.Context, w write) error
	flush(ctx context.Context) error
}

// write is a statement, and what its caller wants to know of it.
type write struct {
	query       string
	args        Args
	id, changed *int64
	unmet       error
}

func (w write) counted(rows int64) error {
	if w.changed != nil {
		*w.changed = rows
	}
	if rows == 0 {
		return w.unmet
	}
	return nil
}

func newTx(ctx context.Context, db *DB, link writeLink) *Tx {
	return &Tx{Conn: Conn{ctx, db, link}, writer: link}
}

// Write runs a transaction, and returns nil only once it is safely on disk.
// The work must use tx for everything, and must not call Write.
func (db *DB) Write(ctx context.Context, work func(tx *Tx) error) error {
	if db.postgres {
		return db.writePostgres(ctx, work)
	}
	return db.writer.write(&job{tx: newTx(ctx, db, db.writer.link), work: work})
}

func (db *DB) beforeCommit() error {
	if db.options.BeforeCommit == nil {
		return nil
	}
	return unwritten("commit", db.options.BeforeCommit())
}

// do turns a panic into an error, since the work may run on another caller's goroutine.
func (tx *Tx) do(work func(*Tx) error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic in a transaction: %v\n%s", p, debug.Stack())
		}
	}()
	return work(tx)
}

// AfterCommit runs a quick function once the transaction is on disk, and never if it fails.
func (tx *Tx) AfterCommit(f func()) { tx.after = append(tx.after, f) }

func (tx *Tx) committed() {
	for _, f := range tx.after {
		f()
	}
}

// householdLocks keeps household locks apart from the database's other advisory locks.
const householdLocks = 0x74757070

// Lock makes this the only transaction that is writing to a household, until it ends.
func (tx *Tx) Lock(household models.HouseholdID) error {
	if !tx.db.postgres || slices.Contains(tx.locked, household) {
		return nil // SQLite has one writer at a time.
	}
	tx.locked = append(tx.locked, household)
	return tx.Do(`SELECT pg_advisory_xact_lock(?, ?)`, int32(householdLocks), int32(household))
}

// Do runs a statement before any later one. Its failure may show only in a later call, or in Write's own error.
func (tx *Tx) Do(query string, args ...any) error {
	return tx.writer.write(tx.ctx, write{query: query, args: args})
}

// Require is Do for a statement that must find or change a row, or else fail the transaction with unmet.
func (tx *Tx) Require(unmet error, query string, args ...any) error {
	return tx.writer.write(tx.ctx, write{query: query, args: args, unmet: unmet})
}

// Serial is Do for the insert of one row whose id the database picks. That is known once the transaction commits.
func (tx *Tx) Serial(id *int64, insert string, args ...any) error {
	return tx.writer.write(tx.ctx, write{query: insert, args: args, id: id})
}

// Exec runs a statement at once, and counts the rows that it changed.
func (tx *Tx) Exec(query string, args ...any) (changed int64, err error) {
	if err = tx.writer.write(tx.ctx, write{query: query, args: args, changed: &changed}); err == nil {
		err = tx.writer.flush(tx.ctx)
	}
	return changed, err
}

// script runs statements that take no values and are not worth keeping prepared.
func (tx *Tx) script(statements string) error {
	conn, err := tx.link.plain(tx.ctx)
	if err == nil {
		_, err = conn.ExecContext(context.WithoutCancel(tx.ctx), statements)
	}
	return err
}
