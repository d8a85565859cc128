// Package marks is what the bot remembers outside the books, such as a digest that
// was sent or a one-time code. Each mark is a short text that expires. Its key comes
// from one of the functions in keys.go, so two features cannot share one by accident.
package marks

import (
	"fmt"
	"time"

	"tuppence/models/store"
)

// Never is the expiry of a mark that lasts.
var Never = time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)

// Get reads a mark, or "" if it is absent or has expired.
func Get(c store.Conn, key Key, now time.Time) (string, error) {
	var value string
	_, err := c.One(`SELECT value FROM marks WHERE household_id = ? AND name = ? AND expires_at > ?`,
		store.Args{key.household, key.name, now.UnixMilli()}, &value)
	if err != nil {
		return "", fmt.Errorf("read a mark: %w", err)
	}
	return value, nil
}

// Set remembers a value until it expires.
func Set(tx *store.Tx, key Key, value string, expires time.Time) error {
	err := tx.Do(`INSERT INTO marks (household_id, name, value, expires_at) VALUES (?, ?, ?, ?)
		ON CONFLICT (household_id, name) DO UPDATE SET value = excluded.value, expires_at = excluded.expires_at`,
		key.household, key.name, value, expires.UnixMilli())
	if err != nil {
		return fmt.Errorf("set a mark: %w", err)
	}
	return nil
}

// Once sets a mark and reports whether this transaction was the first to do so.
// A mark that has expired counts until it is pruned.
func Once(tx *store.Tx, key Key, expires time.Time) (first bool, err error) {
	added, err := tx.Exec(`INSERT INTO marks (household_id, name, value, expires_at) VALUES (?, ?, 'done', ?) ON CONFLICT DO NOTHING`,
		key.household, key.name, expires.UnixMilli())
	if err != nil {
		return false, fmt.Errorf("set a mark: %w", err)
	}
	return added > 0, nil
}

// Renew is Once, except that a mark which has expired counts no longer.
func Renew(tx *store.Tx, key Key, now, expires time.Time) (first bool, err error) {
	err = tx.Do(`DELETE FROM marks WHERE household_id = ? AND name = ? AND expires_at <= ?`, key.household, key.name, now.UnixMilli())
	if err != nil {
		return false, fmt.Errorf("drop an expired mark: %w", err)
	}
	return Once(tx, key, expires)
}

// Take reads a mark and removes it, so that only one transaction gets it.
func Take(tx *store.Tx, key Key, now time.Time) (string, error) {
	var value string
	_, err := tx.One(`DELETE FROM marks WHERE household_id = ? AND name = ? AND expires_at > ? RETURNING value`,
		store.Args{key.household, key.name, now.UnixMilli()}, &value)
	if err != nil {
		return "", fmt.Errorf("take a mark: %w", err)
	}
	return value, nil
}

// Prune removes the marks that have expired.
func Prune(tx *store.Tx, now time.Time) error {
	if err := tx.Do(`DELETE FROM marks WHERE expires_at <= ?`, now.UnixMilli()); err != nil {
		return fmt.Errorf("prune marks: %w", err)
	}
	return nil
}

// DropCodes removes every Code.
func DropCodes(tx *store.Tx) error { return dropServerMarks(tx, codePrefix) }

// DropLeaders removes every Leader.
func DropLeaders(tx *store.Tx) error { return dropServerMarks(tx, leaderPrefix) }

func dropServerMarks(tx *store.Tx, prefix string) error {
	if err := tx.Do(`DELETE FROM marks WHERE household_id = 0 AND substr(name, 1, ?) = ?`, len(prefix), prefix); err != nil {
		return fmt.Errorf("drop the marks that start with %q: %w", prefix, err)
	}
	return nil
}
