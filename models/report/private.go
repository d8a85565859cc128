package report

import (
	"fmt"

	"tuppence/models"
	"tuppence/models/store"
)

// HasPrivate reports whether a member has a private entry, even a deleted one, or a private card that is open or saved.
func (r Reader) HasPrivate(member models.MemberID) (has bool, err error) {
	_, err = r.conn.One(`SELECT EXISTS (SELECT 1 FROM entries WHERE household_id = ? AND member_id = ? AND private)
		OR EXISTS (SELECT 1 FROM proposals WHERE household_id = ? AND asker_id = ? AND private AND state IN ('open', 'saved'))`,
		store.Args{r.id, member, r.id, member}, &has)
	if err != nil {
		return false, fmt.Errorf("look for private entries: %w", err)
	}
	return has, nil
}
