// Package books is the only writer of the books. It applies a plan's changes
// inside the gate's transaction, and keeps the totals and indexes in step.
package books

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"tuppence/models"
	"tuppence/models/report"
	"tuppence/models/store"
)

// ErrMovedOn means that a record is no longer at the version that a change read.
var ErrMovedOn = errors.New("a record has moved on")

// Apply writes the changes, and numbers the new entries in place. House is the
// household as the changes leave it. It returns the first new entry's number.
func Apply(tx *store.Tx, house *models.Household, proposal models.ProposalID, c *models.Changes) (models.Number, error) {
	w := &writer{tx: tx, house: house, phrases: map[string]string{}}
	for _, change := range c.Settings {
		w.putRecord(models.RecordChange{IsNew: change.Before == nil, After: new(*change.After)})
	}
	for _, recordType := range models.RecordTypes {
		for _, change := range recordType.ChangesIn(c) {
			w.putRecord(change)
		}
	}
	if w.setUpChanged {
		w.exec(`UPDATE households SET stamp = ? WHERE household_id = ?`, rand.Int64()|1, house.ID)
	}
	if len(c.Settings) > 0 && !c.Founds() && c.Settings[0].Before.Payday != house.Payday {
		w.recount()
	}
	for _, phrase := range c.Forget {
		w.exec(`DELETE FROM habits WHERE household_id = ? AND phrase = ?`, house.ID, phrase)
	}
	w.putWaiting(c)
	w.putEntries(proposal, w.fillIn(c.RedactedEntries))
	first := w.putEntries(proposal, c)
	w.putEntries(proposal, w.rebalance(c.Rebalances))
	return first, w.err
}

// writer keeps the first error and then does nothing, since the transaction is lost anyway.
type writer struct {
	tx           *store.Tx
	house        *models.Household
	setUpChanged bool
	// phrases holds the results of payeePhrase.
	phrases map[string]string
	err     error
}

func (w *writer) exec(query string, args ...any) {
	if w.err == nil {
		w.err = w.tx.Do(query, args...)
	}
}

func (w *writer) finish(rows *store.Rows) {
	if w.err == nil {
		w.err = rows.Done()
	}
}

// putRecord writes a new record, or the next version of one that is still at the version before it.
func (w *writer) putRecord(change models.RecordChange) {
	if w.err != nil {
		return
	}
	w.setUpChanged = true
	row := change.After
	household, id, version, _ := row.Head()
	*household = w.house.ID
	if change.IsNew {
		w.err = w.tx.ORM().Create(row).Error
		return
	}
	result := w.tx.ORM().Model(row).Where("household_id = ? AND id = ? AND version = ?", w.house.ID, id, *version-1).Select("*").Updates(row)
	w.err = result.Error
	if w.err == nil && result.RowsAffected != 1 {
		w.err = fmt.Errorf("%T %d: %w", row, id, ErrMovedOn)
	}
}

// recount rebuilds the totals, whose months have just been given a new first day.
func (w *writer) recount() {
	totals := models.Totals{}
	w.exec(`DELETE FROM totals WHERE household_id = ?`, w.house.ID)
	if w.err == nil {
		w.err = report.Unmasked(w.tx.Conn, w.house).EachEntry(func(e *models.Entry) error {
			totals.Add(e, w.house.Payday, +1)
			return nil
		})
	}
	w.addTotals(totals)
}

func (w *writer) addTotals(totals models.Totals) {
	rows := w.tx.Insert(`totals (household_id, ledger, month, target, member_id, private, currency, amount, worth, postings)`,
		`ON CONFLICT (household_id, ledger, month, target, member_id, private, currency) DO UPDATE SET
		amount = totals.amount + excluded.amount, worth = totals.worth + excluded.worth, postings = totals.postings + excluded.postings`)
	for key, total := range totals {
		rows.Add(int64(w.house.ID), int64(key.Ledger), string(key.Month), key.Target, int64(key.Member), key.Private,
			string(key.Currency), total.AmountMinor, total.WorthMinor, total.Count)
	}
	w.finish(rows)
}
