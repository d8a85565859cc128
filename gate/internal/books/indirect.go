package books

import (
	"fmt"

	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/report"
)

// fillIn turns changes to redacted private entries into changes to the entries themselves, whose words never enter a plan.
func (w *writer) fillIn(redacted []models.Change[models.Entry]) *models.Changes {
	var whole models.Changes
	for _, change := range redacted {
		before := w.read(change.After.Number)
		if before == nil {
			break
		}
		if before.Version != change.Before.Version {
			w.err = fmt.Errorf("entry #%d: %w", before.Number, ErrMovedOn)
			break
		}
		after := *before
		after.Version, after.Charged, after.Worth = change.After.Version, change.After.Charged, change.After.Worth
		after.Rates, after.Bank, after.Sources = change.After.Rates, change.After.Bank, change.After.Sources
		after.Account = change.After.Account
		plan.Reprice(&after, change.After.Paid)
		whole.Entries = append(whole.Entries, models.Change[models.Entry]{Before: before, After: &after})
	}
	return &whole
}

// rebalance turns rebalances into the next versions of their adjustments.
func (w *writer) rebalance(rebalances []models.Rebalance) *models.Changes {
	var whole models.Changes
	for _, rebalance := range rebalances {
		before := w.read(rebalance.Number)
		if before == nil {
			break
		}
		after, err := rebalance.Apply(*before)
		if err != nil {
			w.err = fmt.Errorf("rebalance #%d: %w", before.Number, err)
			break
		}
		after.Version++
		whole.Entries = append(whole.Entries, models.Change[models.Entry]{Before: before, After: &after})
	}
	return &whole
}

// read gives an entry's current version, unmasked, or nil once the writer has failed.
func (w *writer) read(number models.Number) *models.Entry {
	if w.err != nil {
		return nil
	}
	e, err := report.Unmasked(w.tx.Conn, w.house).Entry(number)
	if err != nil {
		w.err = fmt.Errorf("read entry #%d: %w", number, err)
	}
	return e
}
