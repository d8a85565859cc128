package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
)

// Absent reports whether a URL names a SQLite file that Open would have to create.
func Absent(url string) bool {
	_, err := os.Stat(url)
	return !IsPostgres(url) && errors.Is(err, fs.ErrNotExist)
}

// Alone is DB.Alone for a database that is not open, and that may be too damaged to be.
func Alone(ctx context.Context, url string) (*Lock, error) {
	db := &DB{url: url, postgres: IsPostgres(url)}
	if !db.postgres {
		if err := os.MkdirAll(filepath.Dir(url), 0o700); err != nil {
			return nil, err
		}
	}
	return db.Alone(ctx)
}

var errDamaged = errors.New("the database file is damaged")

// Damaged reports whether an error means that a SQLite file is corrupt, or no database at all.
func Damaged(err error) bool {
	const corrupt, notADatabase = 11, 26
	cause, ok := errors.AsType[*sqlite.Error](err)
	return errors.Is(err, errDamaged) || ok && (cause.Code()&0xff == corrupt || cause.Code()&0xff == notADatabase)
}

// Sound has SQLite read every page of its file. PostgreSQL has no such check.
func (c Conn) Sound() error {
	if c.db.postgres {
		return nil
	}
	var verdict string
	if _, err := c.One(`SELECT * FROM pragma_quick_check`, nil, &verdict); err != nil || verdict == "ok" {
		return err
	}
	return errDamaged
}

// Move renames a closed SQLite file, with its log, over any that has the new name.
func Move(from, to string) error {
	for _, suffix := range []string{"-wal", "-shm", ""} {
		err := os.Rename(from+suffix, to+suffix)
		if errors.Is(err, fs.ErrNotExist) {
			// Another database's log would corrupt this one.
			err = os.Remove(to + suffix)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// Shred leaves nothing that the transaction deletes, or that was deleted before
// it, in SQLite's files. It rewrites the database, so it is for rare occasions.
// PostgreSQL reuses the space in its own time.
func (tx *Tx) Shred() error {
	if tx.db.postgres {
		return nil
	}
	// The writer is still this transaction's while what follows a commit runs.
	tx.AfterCommit(func() {
		err := errors.Join(tx.script(`PRAGMA temp_store = FILE; VACUUM`), tx.script(`PRAGMA temp_store = MEMORY; PRAGMA secure_delete = OFF`))
		var busy bool
		if _, failed := tx.One(`PRAGMA wal_checkpoint(TRUNCATE)`, nil, &busy, new(int), new(int)); failed != nil || busy {
			err = errors.Join(err, failed, errors.New("the log could not be emptied"))
		}
		if err != nil && tx.db.options.Log != nil {
			tx.db.options.Log.Warn("erased text may stay in the database's free space until it is reused", "error", err)
		}
	})
	// This covers most of it even if the disk has no room for the rewrite.
	if err := tx.script(`PRAGMA secure_delete = ON`); err != nil {
		return fmt.Errorf("shred: %w", err)
	}
	return nil
}
