package report

import (
	"strconv"
	"time"

	"tuppence/models"
	"tuppence/models/store"
)

// FoundedMark is household 0's count of the households ever founded.
const FoundedMark = "founded"

// Founded counts the households ever founded, erased ones included.
func Founded(c store.Conn) (models.HouseholdID, error) {
	var highest models.HouseholdID
	if _, err := c.One(`SELECT coalesce(max(household_id), 0) FROM households`, nil, &highest); err != nil {
		return 0, err
	}
	mark, err := c.Mark(0, FoundedMark, time.Time{})
	counted, _ := strconv.ParseInt(mark, 10, 64)
	return max(highest, models.HouseholdID(counted)), err
}

// Holdings counts what erasing the household would remove. It gives away only counts.
func (r Reader) Holdings() (*models.Erasure, error) {
	held := &models.Erasure{Accounts: int64(len(models.Live(r.House.Accounts))), Members: int64(len(models.Live(r.House.Members)))}
	_, err := r.conn.One(`SELECT (SELECT count(*) FROM entries WHERE household_id = ? AND NOT void), (SELECT count(*) FROM pictures WHERE household_id = ?)`,
		store.Args{r.House.ID, r.House.ID}, &held.Entries, &held.Pictures)
	return held, err
}
