package books

import (
	"fmt"

	"tuppence/models"
	"tuppence/models/report"
)

// fillIn turns changes to the outlines of private entries into changes to the
// entries themselves, whose words never enter a plan.
func (w *writer) fillIn(outlines []models.Change[models.Entry]) *models.Changes {
	var whole models.Changes
	reader := report.Unmasked(w.tx.Conn, w.house)
	for i := 0; i < len(outlines) && w.err == nil; i++ {
		outline := outlines[i].After
		before, err := reader.Entry(outline.Number)
		if err == nil && before.Version != outlines[i].Before.Version {
			err = fmt.Errorf("entry #%d: %w", outline.Number, ErrMovedOn)
		}
		if w.err = err; err == nil {
			after := *before
			after.Version, after.Charged, after.Worth = outline.Version, outline.Charged, outline.Worth
			after.Rates, after.Bank = outline.Rates, outline.Bank
			whole.Entries = append(whole.Entries, models.Change[models.Entry]{Before: before, After: &after})
		}
	}
	return &whole
}
