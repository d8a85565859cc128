package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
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

// IntegrityCheck has SQLite read every page of its file. PostgreSQL has no such check.
func (c Conn) IntegrityCheck() error {
	if c.db.postgres {
		return nil
	}
	var verdict string
	if _, err := c.One(`SELECT * FROM pragma_quick_check`, nil, &verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return errDamaged
	}
	return nil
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
