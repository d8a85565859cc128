package books

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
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
	id++
	if err == nil {
		err = marks.Set(tx, marks.Founded(), fmt.Sprint(id), marks.Never)
	}
	if err == nil {
		err = marks.Set(tx, marks.Founding(id), fmt.Sprint(founding), marks.Never)
	}
	return id, err
}

// Fingerprint tells a household from one with the same number on another server. It is the random
// seed of the proposal that founded it, so it says nothing about the household. It is empty if that is lost.
func Fingerprint(c store.Conn, house models.HouseholdID) (string, error) {
	mark, err := marks.Get(c, marks.Founding(house), time.Time{})
	if err != nil {
		return "", err
	}
	proposal, _ := strconv.ParseInt(mark, 10, 64) // No proposal has the ID zero.
	var frame []byte
	found, err := c.One(`SELECT frame FROM plans WHERE household_id = 0 AND proposal_id = ?`, store.Args{proposal}, &frame)
	if err != nil || !found {
		return "", err
	}
	var founding models.PlanContext
	if err := json.Unmarshal(frame, &founding); err != nil {
		return "", fmt.Errorf("decode the founding of household %d: %w", house, err)
	}
	return founding.Seed.String(), nil
}

// Erased lists the fingerprints of the erased households.
func Erased(c store.Conn) ([]string, error) {
	list, err := marks.Get(c, marks.Erased(), time.Time{})
	return strings.Fields(list), err
}

// AddErased adds fingerprints to that list, so that restoring a backup does not bring their households back.
func AddErased(tx *store.Tx, fingerprints ...string) error {
	erased, err := Erased(tx.Conn)
	if err != nil || len(fingerprints) == 0 {
		return err
	}
	erased = append(erased, fingerprints...)
	slices.Sort(erased)
	return marks.Set(tx, marks.Erased(), strings.Join(slices.Compact(erased), " "), marks.Never)
}

// Erase removes a household's rows from every table that has any, and what household 0 holds of its beginnings.
func Erase(tx *store.Tx, house *models.Household) error {
	if err := tx.Lock(0); err != nil {
		return err
	}
	fingerprint, err := Fingerprint(tx.Conn, house.ID)
	if err != nil {
		return err
	}
	if err := AddErased(tx, fingerprint); err != nil {
		return err
	}
	tables, err := tx.Tables()
	if err != nil {
		return err
	}
	w := &writer{tx: tx, house: house, err: tx.Shred()}
	w.eraseBeginnings(tables)
	// A bank's consent outlives its row, so the secret stays until the provider has been told to end it.
	w.exec(`INSERT INTO feed_endings (secret, provider, tries, next_at) SELECT secret, provider, 0, 0 FROM feeds WHERE household_id = ?`, house.ID)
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
