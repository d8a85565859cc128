package store

// Session names this opening of the database, for Evict.
func (db *DB) Session() string { return db.session }

// Evict ends another session's open transactions on PostgreSQL, and so frees their locks.
// Left to time out, those of a frozen process would each take a household's lock in turn.
func (tx *Tx) Evict(session string) error {
	if !tx.db.postgres || session == tx.db.session {
		return nil
	}
	return tx.Do(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
		WHERE application_name = ? AND datname = current_database() AND usename = current_user AND xact_start IS NOT NULL`, session)
}
