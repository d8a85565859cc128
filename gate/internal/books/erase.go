package books

import (
	"fmt"
	"strconv"
	"time"

	"tuppence/models"
	"tuppence/models/household"
	"tuppence/models/marks"
	"tuppence/models/store"
)

// Enrol gives a new household its number. An erased household's is never given
// again, since messages may still be on their way to it. The caller holds household 0's lock.
func Enrol(tx *store.Tx, founding models.ProposalID) (models.HouseholdID, error) {
	id, err := household.Founded(tx.Conn)
	if id++; err == nil {
		err = marks.Set(tx, marks.Founded(), fmt.Sprint(id), marks.Never)
	}
	if err == nil {
		err = marks.Set(tx, marks.Founding(id), fmt.Sprint(founding), marks.Never)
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
		mark, w.err = marks.Get(w.tx.Conn, marks.Founding(w.house.ID), time.Time{})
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
