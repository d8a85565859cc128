package books

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"tuppence/models"
	"tuppence/models/report"
	"tuppence/models/store"
)

func (w *writer) putEntries(proposal models.ProposalID, c *models.Changes) (first models.Number) {
	if w.err != nil || len(c.Entries) == 0 {
		return 0
	}
	_, w.err = w.tx.One(`SELECT coalesce(max(number), 0) + 1 FROM entries WHERE household_id = ?`, store.Args{w.house.ID}, &first)
	c.Number(first)
	for _, change := range c.Entries {
		if err := w.house.Validate(change.After); err != nil && w.err == nil {
			w.err = fmt.Errorf("entry #%d: %w", change.After.Number, err)
		}
	}
	w.supersede(c.Entries)
	if w.err != nil {
		return 0
	}

	rows := w.tx.Insert(`entries (household_id, `+report.EntryColumns+`)`, "")
	for _, change := range c.Entries {
		e := change.After
		e.Proposal = proposal
		extra, err := json.Marshal(e.Extra)
		if err != nil {
			w.err = err
		}
		if len(extra) == len("{}") {
			extra = nil
		}
		rows.Add(int64(w.house.ID), int64(e.Number), int64(e.Version), e.ID[:], int64(proposal), e.Void, string(e.Day), string(e.Kind),
			e.Description, int64(e.Member), e.Private, int64(e.Account), int64(e.Category),
			e.Paid.Minor, string(e.Paid.Currency), e.Charged.Minor, e.Worth.Minor, string(extra))
	}
	w.finish(rows)
	w.addTotals(c.Totals(w.house.Payday))
	w.index(c.Entries)
	w.putLines(c.Entries)
	w.learn(c.Entries)
	w.teachPayees(c.Entries)
	return first
}

func (w *writer) index(changes []models.Change[models.Entry]) {
	lines := w.tx.Insert(`bank_lines (household_id, account_id, day, line_key, number)`, "")
	byTerm := map[string][]*models.Entry{}
	for _, change := range changes {
		e := change.After
		if e.Void {
			continue
		}
		for _, term := range termsOnlyIn(e, change.Before) {
			byTerm[term] = append(byTerm[term], e)
		}
		for _, line := range e.Bank {
			lines.Add(int64(w.house.ID), int64(line.Account), string(line.Day), line.Key, int64(e.Number))
		}
	}
	w.finish(lines)
	// In the index's own order, a large batch visits each of its pages once.
	words := w.tx.Insert(`words (household_id, word, day, number, member_id, private, spent)`, "")
	for _, term := range slices.Sorted(maps.Keys(byTerm)) {
		for _, e := range byTerm[term] {
			words.Add(int64(w.house.ID), term, string(e.Day), int64(e.Number), int64(e.Member), e.Private, e.SpentMinor())
		}
	}
	w.finish(words)
}
