package store

import (
	"context"
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"time"

	"modernc.org/sqlite"
)

const (
	sqliteDriver = "sqlite"
	// A few readers keep two cores busy; each one costs its own page cache.
	sqliteReaders = 4
	sqliteCommon  = "?_pragma=busy_timeout(30000)&_pragma=foreign_keys(1)&_timezone=UTC&_texttotime=0"
	// Every commit empties a reader's cache, and SQLite never gives back what its caches once held, so they are small.
	sqliteRead = "&mode=ro&_pragma=cache_size(64)"
	// An event changes a few bytes in each of about twenty pages, and each is written whole. The size binds only a new file.
	sqliteWrite = "&_pragma=page_size(2048)&_pragma=cache_size(256)&_journal_mode=WAL&_synchronous=FULL" +
		"&_pragma=temp_store(MEMORY)&_pragma=wal_autocheckpoint(2000)&_pragma=journal_size_limit(16777216)&_txlock=immediate"
)

func (db *DB) openSQLite(ctx context.Context) error {
	if err := os.MkdirAll(filepath.Dir(db.url), 0o700); err != nil {
		return err
	}
	// SQLite would make the file readable by all; its log files copy this mode.
	// An existing file is not opened, since closing it would drop this process's locks on it.
	if file, err := os.OpenFile(db.url, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		file.Close()
	} else if !os.IsExist(err) {
		return err
	} else if info, err := os.Stat(db.url); err == nil && info.Mode().IsRegular() && !db.options.AsIs {
		// A copy is often open to all. Where the mode cannot be changed, doctor says so.
		_ = os.Chmod(db.url, info.Mode().Perm()&0o700)
	}
	// A commit need not wait for the file's timestamps. Where there is no such call, it does.
	_, _ = sqlite.Fdatasync(true)
	dsn := "file:" + (&url.URL{Path: filepath.ToSlash(db.url)}).EscapedPath() + sqliteCommon

	pool, err := sql.Open(sqliteDriver, dsn+sqliteWrite)
	if err != nil {
		return err
	}
	db.writer = &sqliteWriter{pool: pool}
	if db.writer.conn, err = pool.Conn(ctx); err != nil {
		return fmt.Errorf("open %s: %w", db.url, err)
	}
	db.writer.link = &direct{on: db.writer.conn, compiled: new(sync.Map)}

	if db.reads, err = sql.Open(sqliteDriver, dsn+sqliteRead); err != nil {
		return err
	}
	db.reads.SetMaxOpenConns(sqliteReaders)
	db.reads.SetMaxIdleConns(sqliteReaders)
	db.reads.SetConnMaxIdleTime(time.Minute)
	db.link = &direct{on: db.reads, compiled: new(sync.Map)}
	return nil
}
