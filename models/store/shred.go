package store

import (
	"errors"
	"fmt"
)

// Shred leaves nothing that the transaction deletes, or that was deleted before
// it, in SQLite's files. It rewrites the database, so it is for rare occasions.
// PostgreSQL reuses the space in its own time.
func (tx *Tx) Shred() error {
	if tx.db.postgres {
		return nil
	}
	// AfterCommit functions run before the writing connection is given up, so this one can still use it.
	tx.AfterCommit(func() {
		err := tx.rewriteFiles()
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

// rewriteFiles rewrites the database and empties its log. It tries each step, whichever others fail.
func (tx *Tx) rewriteFiles() error {
	vacuumErr := tx.script(`PRAGMA temp_store = FILE; VACUUM`)
	resetErr := tx.script(`PRAGMA temp_store = MEMORY; PRAGMA secure_delete = OFF`)
	var busy bool
	_, logErr := tx.One(`PRAGMA wal_checkpoint(TRUNCATE)`, nil, &busy, new(int), new(int))
	if busy {
		logErr = errors.New("the log could not be emptied")
	}
	return errors.Join(vacuumErr, resetErr, logErr)
}
