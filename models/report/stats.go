package report

import (
	"tuppence/models"
	"tuppence/models/store"
)

// statsWindow is how many of the audit log's latest rows Stats reads, so that it costs the same at any age.
const statsWindow = 2000

// Answered is what became of the cards of one origin.
type Answered struct {
	Origin                        models.Origin
	Unchanged, Changed, Cancelled int64
}

// Cards counts them all.
func (a Answered) Cards() int64 { return a.Unchanged + a.Changed + a.Cancelled }

// Stats counts the latest cards that somebody answered, the commonest origin first. What posts itself has no card.
func (r Reader) Stats() ([]Answered, error) {
	only := r.audience.only()
	return store.All(r.conn, `SELECT origin, count(CASE WHEN outcome = 'accepted' AND NOT changed THEN 1 END),
			count(CASE WHEN outcome = 'accepted' AND changed THEN 1 END), count(CASE WHEN outcome = 'rejected' THEN 1 END)
		FROM audit WHERE household_id = ? AND id > (SELECT max(id) FROM audit WHERE household_id = ?) - ?
		AND outcome IN ('accepted', 'rejected') AND proposal_id <> 0 AND origin NOT IN ('schedule', 'platform', 'restore') AND (member_id = ? OR ?)
		GROUP BY origin ORDER BY count(*) DESC, origin`,
		store.Args{r.id, r.id, statsWindow, only, only == 0},
		func(a *Answered) store.Args { return store.Args{&a.Origin, &a.Unchanged, &a.Changed, &a.Cancelled} })
}
