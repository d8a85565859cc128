package books

import (
	"fmt"
	"strconv"
	"time"

	"tuppence/models"
	"tuppence/models/household"
	"tuppence/models/store"
)

// foundingMark names the proposal, under household 0, that founded a household.
const foundingMark = "founding"

// Enrol gives a new household its number. An erased household's is never given
// again, since messages may still be on their way to it. The caller holds household 0's lock.
func Enrol(tx *store.Tx, founding models.ProposalID) (models.HouseholdID, error) {
	id, err := household.Founded(tx.Conn)
	if id++; err == nil {
		err = tx.SetMark(0, household.FoundedMark, fmt.Sprint(id), store.Never)
	}
	if err == nil {
		err = tx.SetMark(id, foundingMark, fmt.Sprint(founding), store.Never)
	}
	return id, err
}

// Erase removes a household's rows from every table that has any, and what household 0 holds of its beginnings.
func Erase(tx *store.Tx, house *models.Household) error {
	if err := tx.Lock(0); err != nil {
		return err
	}
	tables, err := tx.Tables()
	if err != nil {
		return err
	}
	w := &writer{tx: tx, house: house, err: tx.Shred()}
	w.eraseBeginnings(tables)
	// The append-only tables let rows go only once this one has gone.
	w.exec(`DELETE FROM households WHERE household_id = ?`, house.ID)
	for _, table := range tables {
		if table.Has("household_id") {
			w.exec(`DELETE FROM `+table.Name+` WHERE household_id = ?`, house.ID)
		}
	}
	return w.err
}

// eraseBeginnings removes the founding proposal, and any that came to nothing in the household's chats.
func (w *writer) eraseBeginnings(tables []store.Table) {
	const itsChats = `chat_id IN (SELECT chat_id FROM chats WHERE household_id = ? AND NOT retired)`
	var mark string
	var proposals []models.ProposalID
	if w.err == nil {
		mark, w.err = w.tx.Mark(w.house.ID, foundingMark, time.Time{})
	}
	if founding, _ := strconv.ParseInt(mark, 10, 64); w.err == nil {
		proposals, w.err = store.Column[models.ProposalID](w.tx.Conn,
			`SELECT id FROM proposals WHERE household_id = 0 AND (id = ? OR state <> 'saved' AND `+itsChats+`)`, founding, w.house.ID)
	}
	for _, id := range proposals {
		w.exec(`DELETE FROM proposals WHERE household_id = 0 AND id = ?`, id)
		for _, table := range tables {
			if table.Has("household_id") && table.Has("proposal_id") {
				w.exec(`DELETE FROM `+table.Name+` WHERE household_id = 0 AND proposal_id = ?`, id)
			}
		}
	}
	w.exec(`DELETE FROM tokens WHERE household_id = 0 AND `+itsChats, w.house.ID)
	w.exec(`DELETE FROM audit_repeats WHERE household_id = 0 AND audit_id NOT IN (SELECT id FROM audit WHERE household_id = 0)`)
}
