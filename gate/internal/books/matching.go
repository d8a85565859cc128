package books

import (
	"encoding/json"
	"fmt"

	"tuppence/models"
	"tuppence/models/payee"
)

// putWaiting keeps the list of bank lines that wait for an answer.
func (w *writer) putWaiting(c *models.Changes) {
	for _, line := range c.Answered {
		w.exec(`DELETE FROM waiting_lines WHERE household_id = ? AND day = ? AND account_id = ? AND line_key = ?`,
			w.house.ID, line.Day, line.Account, line.Key)
	}
	if len(c.Waiting) == 0 || w.err != nil {
		return
	}
	rows := w.tx.Insert(`waiting_lines (household_id, day, account_id, line_key, line)`, "")
	for _, line := range c.Waiting {
		stored, err := json.Marshal(line)
		if err != nil {
			w.err = fmt.Errorf("encode a waiting line: %w", err)
		}
		rows.Add(int64(w.house.ID), string(line.Day), int64(line.Account), line.Key, string(stored))
	}
	w.finish(rows)
}

// teachPayees keeps the names of payees in step with the entries, so that taking a join back takes its lesson too.
func (w *writer) teachPayees(changes []models.Change[models.Entry]) {
	moves := models.PayeeNames{}
	for _, change := range changes {
		payee.Teach(moves, change.Before, -1)
		payee.Teach(moves, change.After, +1)
	}
	if len(moves) == 0 {
		return
	}
	rows := w.tx.Insert(`payee_names (household_id, payee, name, same, apart)`, `ON CONFLICT (household_id, payee, name)
		DO UPDATE SET same = payee_names.same + excluded.same, apart = payee_names.apart + excluded.apart`)
	for pair, move := range moves {
		rows.Add(int64(w.house.ID), pair.Payee, pair.Name, move.Same, move.Apart)
	}
	w.finish(rows)
	for pair, move := range moves {
		if move.Same < 0 || move.Apart < 0 {
			// The words may be those of an entry that has become private.
			w.exec(`DELETE FROM payee_names WHERE household_id = ? AND payee = ? AND name = ? AND same <= 0 AND apart <= 0`,
				w.house.ID, pair.Payee, pair.Name)
		}
	}
}
