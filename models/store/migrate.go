package store

import (
	"cmp"
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

// Migrations only append: a released one is never edited.
//
//go:embed migrations/*.sql
var migrations embed.FS

// ErrTooNew means that a later release of Tuppence has upgraded the database.
var ErrTooNew = errors.New("the database is newer than this program; install the newer Tuppence")

// LatestVersion is the schema version that this program writes.
func LatestVersion() int64 {
	names, _ := fs.Glob(migrations, "migrations/*.sql")
	version, _ := goose.NumericComponent(names[len(names)-1])
	return version
}

// Version is the database's schema version, or zero for an empty one.
func (c Conn) Version() (version int64, err error) {
	exists := `SELECT 1 FROM sqlite_master WHERE name = 'goose_db_version'`
	if c.db.postgres {
		exists = `SELECT 1 WHERE to_regclass('goose_db_version') IS NOT NULL`
	}
	found, err := c.One(exists, nil, new(int))
	if err != nil || !found {
		return 0, err
	}
	_, err = c.One(`SELECT coalesce(max(version_id), 0) FROM goose_db_version`, nil, &version)
	return version, err
}

func (db *DB) migrate(ctx context.Context) error {
	have, err := db.Read(ctx).Version()
	switch {
	case err != nil:
		return fmt.Errorf("read the schema version: %w", err)
	case have == LatestVersion():
		return nil
	case have > LatestVersion():
		return fmt.Errorf("schema version %d, and this program knows %d: %w", have, LatestVersion(), ErrTooNew)
	case have > 0 && db.options.BeforeMigrate != nil:
		if err := db.options.BeforeMigrate(ctx, db); err != nil {
			return fmt.Errorf("back up before upgrading: %w", err)
		}
	}

	options := []goose.ProviderOption{goose.WithGoMigrations(db.gooseMigrations()...), goose.WithDisableGlobalRegistry(true)}
	dialect, pool := goose.DialectPostgres, db.pool
	if db.postgres {
		locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
		if err != nil {
			return fmt.Errorf("lock the database to migrate: %w", err)
		}
		options = append(options, goose.WithSessionLocker(locker))
	} else {
		dialect, pool = goose.DialectSQLite3, db.writer.pool
		guard := flock.New(db.url + ".migrate.lock")
		if err := guard.Lock(); err != nil {
			return fmt.Errorf("lock the database to migrate: %w", err)
		}
		defer guard.Close()
	}
	provider, err := goose.NewProvider(dialect, pool, nil, options...)
	if err != nil {
		return fmt.Errorf("prepare the migrations: %w", err)
	}
	if _, err := provider.UpTo(ctx, cmp.Or(db.options.UpTo, LatestVersion())); err != nil {
		return fmt.Errorf("migrate: %w", err)
	}
	return nil
}

func (db *DB) gooseMigrations() (all []*goose.Migration) {
	for _, m := range allMigrations() {
		all = append(all, goose.NewGoMigration(m.version, &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, db.expand(m.text))
			return err
		}}, nil))
	}
	return all
}

type migration struct {
	version int64
	text    string
}

func allMigrations() []migration {
	names, _ := fs.Glob(migrations, "migrations/*.sql")
	all := make([]migration, len(names))
	for i, name := range names {
		version, _ := goose.NumericComponent(name)
		text, _ := migrations.ReadFile(name)
		all[i] = migration{version, string(text)}
	}
	return all
}
