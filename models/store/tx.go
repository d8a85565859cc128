package store

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"tuppence/models"
)

// Tx is a transaction that writes. No network call may happen inside one.
type Tx struct {
	Conn
	locked []models.HouseholdID
	after  []func()
}

// Write runs a transaction, and returns nil only once it is safely on disk.
// The work must use tx for everything, and must not call Write.
func (db *DB) Write(ctx context.Context, work func(tx *Tx) error) error {
	if !db.postgres {
		return db.writer.write(&job{tx: Tx{Conn: Conn{ctx, db, db.writer.prepared}}, work: work})
	}
	sqlTx, err := db.reads.BeginTx(ctx, nil)
	if err != nil {
		return fmt.Errorf("begin: %w", err)
	}
	defer sqlTx.Rollback() //nolint:errcheck // After a commit there is nothing to roll back.
	tx := &Tx{Conn: Conn{ctx, db, sqlTx}}
	if err := tx.do(work); err != nil {
		return err
	}
	if err := db.commit(sqlTx.Commit); err != nil {
		return err
	}
	tx.committed()
	return nil
}

func (db *DB) commit(commit func() error) (err error) {
	if db.options.BeforeCommit != nil {
		err = db.options.BeforeCommit()
	}
	if err == nil {
		err = commit()
	}
	if err != nil {
		return fmt.Errorf("commit: %w", err)
	}
	return nil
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
	_, err := tx.Exec(`SELECT pg_advisory_xact_lock(?, ?)`, int32(householdLocks), int32(household))
	return err
}

// Exec runs a statement and counts the rows that it changed.
func (tx *Tx) Exec(query string, args ...any) (int64, error) {
	ctx, query := tx.bind(query)
	result, err := tx.run.ExecContext(ctx, query, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// Rows gathers rows for one table and inserts them many to a statement.
type Rows struct {
	tx         *Tx
	head, tail string
	width      int
	limit      int
	full       string
	args       Args
	err        error
}

// Insert starts an insert into "table (columns)", with an optional ON CONFLICT
// clause. Two rows of one insert must not conflict with each other.
func (tx *Tx) Insert(into, onConflict string) *Rows {
	rows := &Rows{tx: tx, head: "INSERT INTO " + into + " VALUES ", tail: " " + onConflict, width: strings.Count(into, ",") + 1}
	// SQLite gains little past a few rows; PostgreSQL saves a round trip for each.
	if rows.limit = 8; tx.db.postgres {
		rows.limit = 500
	} else {
		// Any failure undoes the whole transaction, so SQLite need not copy each page in order to undo one statement.
		rows.head = "INSERT OR FAIL" + strings.TrimPrefix(rows.head, "INSERT")
	}
	return rows
}

// Add adds a row. Any error waits for Done.
func (r *Rows) Add(values ...any) {
	if r.args = append(r.args, values...); len(r.args) == r.limit*r.width {
		if r.full == "" {
			r.full = r.statement()
		}
		r.flush(r.full)
	}
}

// Done inserts the last rows and reports the first error.
func (r *Rows) Done() error {
	if len(r.args) > 0 {
		r.flush(r.statement())
	}
	return r.err
}

func (r *Rows) statement() string {
	row := "(" + Marks(r.width) + ")"
	return r.head + row + strings.Repeat(","+row, len(r.args)/r.width-1) + r.tail
}

func (r *Rows) flush(statement string) {
	if r.err == nil {
		_, r.err = r.tx.Exec(statement, r.args...)
	}
	r.args = r.args[:0]
}
