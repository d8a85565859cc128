// Package store opens, migrates and locks the database, SQLite or PostgreSQL,
// and runs transactions on it. It knows no finance.
package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"strings"

	"gorm.io/driver/postgres"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"
)

// Options are the hooks that Open takes.
type Options struct {
	// AsIs leaves the schema as it is found, whatever its version.
	AsIs bool
	// Log, if set, hears of the failures that no caller can be told.
	Log *slog.Logger
	// BeforeMigrate runs when an existing database is about to be upgraded.
	BeforeMigrate func(ctx context.Context, db *DB) error
	// BeforeCommit can make a commit fail, as a full disk would.
	BeforeCommit func() error
}

// DB is an open database.
type DB struct {
	url      string
	postgres bool
	session  string
	options  Options
	// reads is PostgreSQL's one pool, or SQLite's read-only one.
	reads  *sql.DB
	link   *direct
	writer *sqliteWriter
	orm    *gorm.DB
}

// IsPostgres reports whether a database URL names a PostgreSQL server rather than a file.
func IsPostgres(url string) bool {
	return strings.HasPrefix(url, "postgres://") || strings.HasPrefix(url, "postgresql://")
}

// Open opens a SQLite file or a PostgreSQL URL, and brings its schema up to date.
func Open(ctx context.Context, url string, options Options) (*DB, error) {
	db := &DB{url: url, postgres: IsPostgres(url), session: "tuppence " + rand.Text(), options: options}
	open := db.openSQLite
	if db.postgres {
		open = db.openPostgres
	}
	err := open(ctx)
	if err == nil {
		// GORM only reads and writes whole rows, and SQLite takes PostgreSQL's spelling of that.
		db.orm, err = gorm.Open(postgres.New(postgres.Config{Conn: db.reads}), &gorm.Config{
			Logger: logger.Discard, SkipDefaultTransaction: true, DisableAutomaticPing: true,
		})
	}
	if err == nil && !options.AsIs {
		err = db.migrate(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// Postgres reports which database this is.
func (db *DB) Postgres() bool { return db.postgres }

// Close closes every connection.
func (db *DB) Close() error {
	var errs []error
	if db.reads != nil {
		errs = append(errs, db.reads.Close())
	}
	if db.writer != nil {
		errs = append(errs, db.writer.close())
	}
	return errors.Join(errs...)
}

// Read gives a connection whose every query sees the latest commit.
func (db *DB) Read(ctx context.Context) Conn { return Conn{ctx, db, db.link} }

// Snapshot runs several reads against one instant of the database, beside any writer.
func (db *DB) Snapshot(ctx context.Context, read func(Conn) error) error {
	options := &sql.TxOptions{ReadOnly: true}
	if db.postgres {
		options.Isolation = sql.LevelRepeatableRead
	}
	tx, err := db.reads.BeginTx(ctx, options)
	if err != nil {
		return fmt.Errorf("begin a snapshot: %w", err)
	}
	defer tx.Rollback() //nolint:errcheck // It only read.
	if db.postgres {
		// It holds up no writer, and an export may wait for whoever reads it.
		if _, err := tx.ExecContext(ctx, `SET LOCAL idle_in_transaction_session_timeout = 0`); err != nil {
			return fmt.Errorf("begin a snapshot: %w", err)
		}
	}
	return read(Conn{ctx, db, &direct{on: tx, postgres: db.postgres}})
}
