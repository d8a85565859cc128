package report

import (
	"time"

	"tuppence/models"
	"tuppence/models/store"
)

// Founded is when the household's books were opened.
func (r Reader) Founded() (time.Time, error) {
	var at int64
	_, err := r.conn.One(`SELECT at FROM audit WHERE household_id = ? ORDER BY id LIMIT 1`, store.Args{r.House.ID}, &at)
	return time.UnixMilli(at), err
}

// Waiting is an open proposal, with none of what it says.
type Waiting struct {
	Chat    models.ChatID
	Direct  bool
	AskerID models.MemberID
	Entries int64
}

// WaitingSince lists the proposals that were made before an instant and are still open, for the schedule.
func (r Reader) WaitingSince(before time.Time) ([]Waiting, error) {
	return store.All(r.conn, `SELECT chat_id, direct, asker_id, new_entries FROM `+r.openProposals()+`
		WHERE household_id = ? AND state = 'open' AND created_at < ? ORDER BY created_at, id`,
		store.Args{r.House.ID, before.UnixMilli()}, func(w *Waiting) store.Args { return store.Args{&w.Chat, &w.Direct, &w.AskerID, &w.Entries} })
}
