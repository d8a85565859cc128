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
	// UpTo, if set, makes the schema of an earlier version, for a test of upgrades.
	UpTo int64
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
	// pool is PostgreSQL's only pool, or SQLite's read-only one. The reader runs queries on it.
	pool   *sql.DB
	reader executor
	// writer is nil on PostgreSQL.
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
	if err := db.open(ctx); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func (db *DB) open(ctx context.Context) error {
	connect := db.openSQLite
	if db.postgres {
		connect = db.openPostgres
	}
	if err := connect(ctx); err != nil {
		return err
	}
	db.reader = db.newExecutor(db.pool)

	// GORM only reads and writes whole rows, and SQLite accepts PostgreSQL's spelling of those statements.
	orm, err := gorm.Open(postgres.New(postgres.Config{Conn: db.pool}), &gorm.Config{
		Logger: logger.Discard, SkipDefaultTransaction: true, DisableAutomaticPing: true,
	})
	if err != nil {
		return fmt.Errorf("set up GORM: %w", err)
	}
	db.orm = orm
	if db.options.AsIs {
		return nil
	}
	return db.migrate(ctx)
}

// Postgres reports which database this is.
func (db *DB) Postgres() bool { return db.postgres }

// Close closes every connection.
func (db *DB) Close() error {
	var errs []error
	if db.pool != nil {
		errs = append(errs, db.pool.Close())
	}
	if db.writer != nil {
		errs = append(errs, db.writer.close())
	}
	return errors.Join(errs...)
}

// Read gives a connection whose every query sees the latest commit.
func (db *DB) Read(ctx context.Context) Conn { return Conn{ctx, db, db.reader} }

// Snapshot runs several reads against one instant of the database, beside any writer.
func (db *DB) Snapshot(ctx context.Context, read func(Conn) error) error {
	options := &sql.TxOptions{ReadOnly: true}
	if db.postgres {
		options.Isolation = sql.LevelRepeatableRead
	}
	tx, err := db.pool.BeginTx(ctx, options)
	if err != nil {
		return fmt.Errorf("begin a snapshot: %w", err)
	}
	defer tx.Rollback() //nolint:errcheck // It only read.
	if db.postgres {
		// A snapshot holds up no writer, so it may stay idle for as long as the reader of an export takes.
		if _, err := tx.ExecContext(ctx, `SET LOCAL idle_in_transaction_session_timeout = 0`); err != nil {
			return fmt.Errorf("begin a snapshot: %w", err)
		}
	}
	return read(Conn{ctx, db, db.newExecutor(tx)})
}
