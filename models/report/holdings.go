package report

import (
	"tuppence/models"
	"tuppence/models/store"
)

// Holdings counts what erasing the household would remove. It gives away only counts.
func (r Reader) Holdings() (*models.Erasure, error) {
	held := &models.Erasure{Accounts: int64(len(models.Live(r.House.Accounts))), Members: int64(len(models.Live(r.House.Members)))}
	_, err := r.conn.One(`SELECT (SELECT count(*) FROM entries WHERE household_id = ? AND NOT void), (SELECT count(*) FROM pictures WHERE household_id = ?)`,
		store.Args{r.id, r.id}, &held.Entries, &held.Pictures)
	return held, err
}
