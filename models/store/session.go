package store

import "fmt"

// Session names this opening of the database, for Evict.
func (db *DB) Session() string { return db.session }

// Evict ends another session's open transactions on PostgreSQL, and so frees their locks.
// Without it, each transaction of a frozen process would hold a household's lock until it timed out.
func (tx *Tx) Evict(session string) error {
	if !tx.db.postgres || session == tx.db.session {
		return nil
	}
	err := tx.Do(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
		WHERE application_name = ? AND datname = current_database() AND usename = current_user AND xact_start IS NOT NULL`, session)
	if err != nil {
		return fmt.Errorf("end another session's transactions: %w", err)
	}
	return nil
}
