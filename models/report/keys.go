package report

import (
	"fmt"

	"tuppence/models"
	"tuppence/models/store"
)

// Keys lists all of a household's keys, oldest first, with those that have ended.
func Keys(c store.Conn, house models.HouseholdID) ([]models.Key, error) {
	return keysWhere(c, `household_id = ?`, house)
}

// KeyByHash finds a key of any household, or nil.
func KeyByHash(c store.Conn, hash string) (*models.Key, error) {
	keys, err := keysWhere(c, `hash = ?`, hash)
	if len(keys) == 0 {
		return nil, err
	}
	return &keys[0], nil
}

func keysWhere(c store.Conn, condition string, arg any) (keys []models.Key, err error) {
	err = c.Each(`SELECT household_id, id, member_id, purpose, name, login, created_at, ended FROM access_keys WHERE `+condition+` ORDER BY id`,
		store.Args{arg}, func(row store.Row) error {
			var key models.Key
			var createdAt int64
			if err := row.Scan(&key.Household, &key.ID, &key.MemberID, &key.Purpose, &key.Name, &key.Login, &createdAt, &key.Ended); err != nil {
				return err
			}
			key.CreatedAt = instant(createdAt)
			keys = append(keys, key)
			return nil
		})
	if err != nil {
		return nil, fmt.Errorf("read keys: %w", err)
	}
	return keys, nil
}

// OpenCardsOf counts the proposals that a key has made and that are still open.
func OpenCardsOf(c store.Conn, key models.Key) (count int, err error) {
	prefix := key.CausePrefix()
	_, err = c.One(`SELECT count(*) FROM `+c.Using("proposals", "open_proposals")+` WHERE household_id = ? AND state = 'open' AND substr(cause, 1, ?) = ?`,
		store.Args{key.Household, len(prefix), prefix}, &count)
	if err != nil {
		return 0, fmt.Errorf("count the open cards of key %d: %w", key.ID, err)
	}
	return count, nil
}
