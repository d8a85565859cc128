package store

import (
	"time"

	"tuppence/models"
)

// Mark reads something that the bot remembers outside the books, or "" if it is absent or has expired.
func (c Conn) Mark(household models.HouseholdID, name string, now time.Time) (value string, err error) {
	_, err = c.One(`SELECT value FROM marks WHERE household_id = ? AND name = ? AND expires_at > ?`,
		Args{household, name, now.UnixMilli()}, &value)
	return value, err
}

// Never is the expiry of a mark that lasts.
var Never = time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)

// SetMark remembers a value until it expires. The server's own marks are household 0's.
func (tx *Tx) SetMark(household models.HouseholdID, name, value string, expires time.Time) error {
	return tx.Do(`INSERT INTO marks (household_id, name, value, expires_at) VALUES (?, ?, ?, ?)
		ON CONFLICT (household_id, name) DO UPDATE SET value = excluded.value, expires_at = excluded.expires_at`,
		household, name, value, expires.UnixMilli())
}

// Once sets a mark and reports whether this transaction was the first to do so.
// A mark that has expired counts until it is pruned.
func (tx *Tx) Once(household models.HouseholdID, name string, expires time.Time) (bool, error) {
	added, err := tx.Exec(`INSERT INTO marks (household_id, name, value, expires_at) VALUES (?, ?, 'done', ?) ON CONFLICT DO NOTHING`,
		household, name, expires.UnixMilli())
	return added > 0, err
}

// TakeMark reads a mark and removes it, so that only one transaction gets it.
func (tx *Tx) TakeMark(household models.HouseholdID, name string, now time.Time) (value string, err error) {
	_, err = tx.One(`DELETE FROM marks WHERE household_id = ? AND name = ? AND expires_at > ? RETURNING value`,
		Args{household, name, now.UnixMilli()}, &value)
	return value, err
}

// DropMarks removes the marks whose names have a prefix.
func (tx *Tx) DropMarks(household models.HouseholdID, prefix string) error {
	return tx.Do(`DELETE FROM marks WHERE household_id = ? AND substr(name, 1, ?) = ?`, household, len(prefix), prefix)
}

// PruneMarks removes the marks that have expired.
func (tx *Tx) PruneMarks(now time.Time) error {
	return tx.Do(`DELETE FROM marks WHERE expires_at <= ?`, now.UnixMilli())
}
