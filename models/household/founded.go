package household

import (
	"strconv"
	"time"

	"tuppence/models"
	"tuppence/models/marks"
	"tuppence/models/store"
)

// Founded counts the households ever founded, erased ones included.
func Founded(c store.Conn) (models.HouseholdID, error) {
	var highest models.HouseholdID
	if _, err := c.One(`SELECT coalesce(max(household_id), 0) FROM households`, nil, &highest); err != nil {
		return 0, err
	}
	mark, err := marks.Get(c, marks.Founded(), time.Time{})
	counted, _ := strconv.ParseInt(mark, 10, 64)
	return max(highest, models.HouseholdID(counted)), err
}
