package report

import (
	"fmt"
	"time"

	"tuppence/models"
	"tuppence/models/store"
)

// Unsaved is what waits on open cards, and so is in no report.
type Unsaved struct {
	Entries int64
	// WorthMinor adds up the sizes of those whose worth is known.
	WorthMinor int64
	// Unready counts those that still need an answer or a rate.
	Unready int64
	// Lines counts the bank lines that wait for an answer.
	Lines int64
}

// Unsaved adds up the new entries on open cards. It gives away only counts and
// amounts, and nothing of what others have typed in their direct messages.
func (r Reader) Unsaved() (u Unsaved, err error) {
	condition, args := r.countsAsUnsaved()
	_, err = r.conn.One(`SELECT CAST(coalesce(sum(new_entries), 0) AS BIGINT), CAST(coalesce(sum(unsaved), 0) AS BIGINT),
			CAST(coalesce(sum(CASE WHEN ready THEN 0 ELSE new_entries END), 0) AS BIGINT),
			(SELECT count(*) FROM waiting_lines WHERE household_id = ? AND ?)
		FROM `+r.openProposals()+` WHERE `+condition,
		append(store.Args{r.id, r.audience.only() == 0}, args...), &u.Entries, &u.WorthMinor, &u.Unready, &u.Lines)
	return u, err
}

// countsAsUnsaved is the condition on the open proposals that this audience may know of.
func (r Reader) countsAsUnsaved() (string, store.Args) {
	only := r.audience.only()
	return `household_id = ? AND state = 'open' AND (asker_id = ? OR ?) AND (NOT (private OR direct) OR asker_id = ?)`,
		store.Args{r.id, only, only == 0, r.own()}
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
		store.Args{r.id, before.UnixMilli()}, func(w *Waiting) store.Args { return store.Args{&w.Chat, &w.Direct, &w.AskerID, &w.Entries} })
}

func (r Reader) openProposals() string { return r.conn.Using("proposals", "open_proposals") }

// Pending lists, oldest first, up to limit open proposals that the reading
// member may confirm and this chat may see, and counts them all.
func (r Reader) Pending(limit int) (proposals []*models.Proposal, count int, err error) {
	condition, args := r.mayConfirm()
	ids, err := store.Column[models.ProposalID](r.conn, `SELECT id FROM `+r.openProposals()+`
		WHERE household_id = ? AND state = 'open' AND `+condition+` ORDER BY created_at, id`, append(store.Args{r.id}, args...)...)
	if err != nil {
		return nil, 0, fmt.Errorf("list the open proposals: %w", err)
	}
	for _, id := range ids[:min(len(ids), limit)] {
		p, err := r.Proposal(id)
		if err != nil {
			return nil, 0, err
		}
		if p != nil {
			proposals = append(proposals, p)
		}
	}
	return proposals, len(ids), nil
}

// mayConfirm is the condition on the proposals that the reading member may confirm and this chat may see.
func (r Reader) mayConfirm() (string, store.Args) {
	me := r.audience.Member
	return `(NOT direct OR ?) AND (approver = '' AND asker_id = ? OR approver = 'adult' AND ? OR approver = 'owner' AND ?)`,
		store.Args{r.audience.Direct, me.ID, me.Role.Covers(models.Adult), me.Role.Covers(models.Owner)}
}

// Awaited counts the unsaved entries that wait for one member or, if Approver is set, for anyone with that role.
type Awaited struct {
	Approver models.Role
	MemberID models.MemberID
	Entries  int64
}

// AwaitedFromOthers says who must answer the entries that Unsaved counts and Pending leaves out.
func (r Reader) AwaitedFromOthers() ([]Awaited, error) {
	counted, args := r.countsAsUnsaved()
	mine, mineArgs := r.mayConfirm()
	return store.All(r.conn, `SELECT approver, CASE WHEN approver = '' THEN asker_id ELSE 0 END, CAST(sum(new_entries) AS BIGINT)
		FROM `+r.openProposals()+` WHERE `+counted+` AND new_entries > 0 AND NOT (`+mine+`) GROUP BY 1, 2 ORDER BY 1, 2`,
		append(args, mineArgs...), func(a *Awaited) store.Args { return store.Args{&a.Approver, &a.MemberID, &a.Entries} })
}
