package store

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"

	"tuppence/models"
)

// Tx is a transaction that writes. No network call may happen inside one.
//
// On both databases, a statement runs when it is called and returns its own error.
// Once a write has failed, the transaction cannot commit.
type Tx struct {
	Conn
	locked      []models.HouseholdID
	afterCommit []func()
	// failed is the error of the first write that failed.
	failed error
}

// Write runs a transaction, and returns nil only once it is safely on disk.
// The work must use tx for everything, and must not call Write.
func (db *DB) Write(ctx context.Context, work func(tx *Tx) error) error {
	if db.postgres {
		return db.writePostgres(ctx, work)
	}
	return db.writer.write(&Tx{Conn: Conn{ctx, db, db.writer.executor}}, work)
}

func (db *DB) beforeCommit() error {
	if db.options.BeforeCommit == nil {
		return nil
	}
	return asOutage("commit", db.options.BeforeCommit())
}

// run does a transaction's work. It turns a panic into an error, since on SQLite the work may run on another caller's goroutine.
func (tx *Tx) run(work func(*Tx) error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic in a transaction: %v\n%s", p, debug.Stack())
		}
	}()
	if err := work(tx); err != nil {
		return err
	}
	return tx.failed
}

// AfterCommit runs a quick function once the transaction is on disk, and never if it fails.
func (tx *Tx) AfterCommit(f func()) { tx.afterCommit = append(tx.afterCommit, f) }

func (tx *Tx) committed() {
	for _, f := range tx.afterCommit {
		f()
	}
}

// Exec runs an INSERT, an UPDATE or a DELETE, and counts the rows that it changed.
func (tx *Tx) Exec(query string, args ...any) (changed int64, err error) {
	if tx.failed != nil {
		return 0, tx.failed
	}
	result, err := tx.executor.exec(tx.ctx, query, args)
	if err != nil {
		tx.failed = err
		return 0, err
	}
	return result.RowsAffected()
}

// Do is Exec for a caller that needs no count.
func (tx *Tx) Do(query string, args ...any) error {
	_, err := tx.Exec(query, args...)
	return err
}

// script runs statements that take no values and are not worth keeping prepared.
func (tx *Tx) script(statements string) error {
	_, err := tx.executor.raw().ExecContext(context.WithoutCancel(tx.ctx), statements)
	return err
}

// householdLocks keeps household locks apart from the database's other advisory locks.
const householdLocks = 0x74757070

// Lock makes this the only transaction that is writing to a household, until it ends.
func (tx *Tx) Lock(household models.HouseholdID) error {
	if !tx.db.postgres {
		return nil // SQLite has one writer at a time.
	}
	if slices.Contains(tx.locked, household) {
		return nil
	}
	if err := tx.Do(`SELECT pg_advisory_xact_lock(?, ?)`, int32(householdLocks), int32(household)); err != nil {
		return fmt.Errorf("lock household %d: %w", household, err)
	}
	tx.locked = append(tx.locked, household)
	return nil
}
