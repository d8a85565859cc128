package report

import (
	"fmt"

	"tuppence/models"
	"tuppence/models/store"
)

// UnsavedIn is Unsaved for only the entries and bank lines that are dated within some days. No days means all.
func (r Reader) UnsavedIn(days models.Days) (Unsaved, error) {
	all, err := r.Unsaved()
	if days == (models.Days{}) || days == models.AllDays || all == (Unsaved{}) || err != nil {
		return all, err
	}
	var within Unsaved
	if all.Lines > 0 {
		_, err := r.conn.One(`SELECT count(*) FROM waiting_lines WHERE household_id = ? AND day >= ? AND day <= ?`,
			store.Args{r.id, days.From, days.To}, &within.Lines)
		if err != nil {
			return within, fmt.Errorf("count the waiting bank lines: %w", err)
		}
	}
	condition, args := r.countsAsUnsaved()
	ids, err := store.Column[models.ProposalID](r.conn, `SELECT id FROM `+r.openProposals()+` WHERE new_entries > 0 AND `+condition, args...)
	if err != nil {
		return within, fmt.Errorf("list the open proposals: %w", err)
	}
	for _, id := range ids {
		p, err := UnmaskedProposal(r.conn, r.id, id)
		if err != nil {
			return within, fmt.Errorf("read proposal %d: %w", id, err)
		}
		if p == nil {
			continue
		}
		if err := p.Unpack(); err != nil {
			return within, err
		}
		within.add(&p.Plan, days)
	}
	return within, nil
}

// add counts a plan's new entries that are dated within the days, or that have no date yet.
func (u *Unsaved) add(plan *models.Plan, days models.Days) {
	for _, change := range plan.Entries {
		mayBeWithin := change.After.Day == "" || days.Holds(change.After.Day)
		if change.Before != nil || !mayBeWithin {
			continue
		}
		u.Entries++
		u.WorthMinor += change.After.Worth.Abs().Minor
		if !plan.Ready() {
			u.Unready++
		}
	}
}
