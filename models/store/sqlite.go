package store

import (
	"context"
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"modernc.org/sqlite"
)

const (
	sqliteDriver = "sqlite"
	// A few readers keep two cores busy; each one costs its own page cache.
	sqliteReaders = 4
	sqliteCommon  = "?_pragma=busy_timeout(30000)&_pragma=foreign_keys(1)&_timezone=UTC&_texttotime=0"
	sqliteRead    = "&mode=ro"
	// An event changes a few bytes in each of about twenty pages, and each is written whole, so pages are small.
	// A file that exists keeps the page size that it has.
	sqliteWrite = "&_pragma=page_size(2048)&_journal_mode=WAL&_synchronous=FULL" +
		"&_pragma=temp_store(MEMORY)&_pragma=wal_autocheckpoint(2000)&_pragma=journal_size_limit(16777216)&_txlock=immediate"
)

func (db *DB) openSQLite(ctx context.Context) error {
	if err := db.createPrivateFile(); err != nil {
		return fmt.Errorf("create the database: %w", err)
	}
	// With fdatasync, a commit does not wait for the file's timestamps. Systems that lack it keep using fsync.
	_, _ = sqlite.Fdatasync(true)
	dsn := "file:" + (&url.URL{Path: filepath.ToSlash(db.url)}).EscapedPath() + sqliteCommon

	writePool, err := sql.Open(sqliteDriver, dsn+sqliteWrite)
	if err != nil {
		return fmt.Errorf("open %s: %w", db.url, err)
	}
	db.writer, err = newSQLiteWriter(ctx, writePool)
	if err != nil {
		return fmt.Errorf("open %s: %w", db.url, err)
	}
	db.pool, err = sql.Open(sqliteDriver, dsn+sqliteRead)
	if err != nil {
		return fmt.Errorf("open %s for reading: %w", db.url, err)
	}
	db.pool.SetMaxOpenConns(sqliteReaders)
	db.pool.SetMaxIdleConns(sqliteReaders)
	db.pool.SetConnMaxIdleTime(time.Minute)
	return nil
}

// createPrivateFile makes sure that the file exists and that only its owner can read it.
// SQLite would make it readable by all. Its log files copy the file's mode.
func (db *DB) createPrivateFile() error {
	if err := os.MkdirAll(filepath.Dir(db.url), 0o700); err != nil {
		return err
	}
	// An existing file is not opened, since closing it would drop this process's locks on it.
	file, err := os.OpenFile(db.url, os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		return file.Close()
	}
	if !os.IsExist(err) {
		return err
	}
	info, err := os.Stat(db.url)
	if err == nil && info.Mode().IsRegular() && !db.options.AsIs {
		// A copied file is often open to all. Where the mode cannot be changed, doctor says so.
		_ = os.Chmod(db.url, info.Mode().Perm()&0o700)
	}
	return nil
}
