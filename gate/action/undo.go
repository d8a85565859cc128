package action

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"tuppence/gate/plan"
	"tuppence/models"
)

// Undo proposes the inverse of one change: all that a proposal did or, given a
// number instead, the last change to that entry.
type Undo struct {
	Proposal models.ProposalID `json:"proposal,omitempty"`
	Number   models.Number     `json:"number,omitempty"`
	Version  int               `json:"version,omitempty"`
}

// Plan implements Action.
func (a *Undo) Plan(p *plan.Planner) error {
	if err := p.Require(models.Child); err != nil {
		return err
	}
	if a.Number != 0 {
		return a.planEntry(p)
	}
	saved, err := p.Reader.Proposal(a.Proposal)
	if err != nil {
		return err
	}
	if saved == nil || saved.State != models.Saved || !saved.Plan.Undoable() {
		return models.Refuse("nothing_to_undo")
	}
	done := saved.Plan.Changes
	for _, change := range done.Entries {
		version := 0
		current, err := p.EntryToChange(change.After.Number, &version)
		if err != nil {
			return err
		}
		if version != change.After.Version {
			if current.Void && change.Before == nil {
				continue // Already taken back on its own.
			}
			if !sameButForVersion(*current, *change.After) {
				return models.Refuse("changed_since", models.NumberArg(current.Number))
			}
		}
		revertEntry(p, current, change.Before)
	}
	if err := unlinkOutlines(p, done.RedactedEntries); err != nil {
		return err
	}
	if len(done.Entries) > 0 && len(p.Entries)+len(p.RedactedEntries) == 0 {
		return models.Refuse("void", models.NumberArg(done.Entries[0].After.Number))
	}
	return revertRecords(p, done)
}

// sameButForVersion recognises an entry whose later changes have all been undone.
func sameButForVersion(a, b models.Entry) bool {
	a.Version = b.Version
	first, _ := json.Marshal(a)
	second, _ := json.Marshal(b)
	return bytes.Equal(first, second)
}

func (a *Undo) planEntry(p *plan.Planner) error {
	current, err := p.EntryToChange(a.Number, &a.Version)
	if err != nil {
		return err
	}
	history, err := p.Reader.History(a.Number)
	if err != nil {
		return err
	}
	var before *models.Entry
	if len(history) > 1 {
		if before = history[len(history)-2]; before.Masked {
			return models.Refuse("private_entry", models.NumberArg(a.Number))
		}
	}
	revertEntry(p, current, before)
	return nil
}

func revertEntry(p *plan.Planner, current, before *models.Entry) {
	next := *current
	if next.Void = true; before != nil {
		next = *before
	}
	p.ChangeEntry(current, next)
}

func revertRecords(p *plan.Planner, done models.Changes) error {
	moves := p.Totals(p.House.Payday)
	for _, recordType := range models.RecordTypes {
		if !recordType.Undoable {
			continue
		}
		inUse := func(id int64) (bool, error) { return keepsPostings(p, moves, recordType.Ledgers, id) }
		if err := recordType.Revert(p.House, &p.Changes, &done, inUse); err != nil {
			return err
		}
	}
	if len(done.Entries) == 0 {
		return p.Require(models.Adult)
	}
	return nil
}

// keepsPostings reports whether entries would still point to a record after the plan's moves.
func keepsPostings(p *plan.Planner, moves models.Totals, ledgers []models.Ledger, id int64) (bool, error) {
	var postings int64
	for key, move := range moves {
		if key.Target == id && slices.Contains(ledgers, key.Ledger) {
			postings += move.Count
		}
	}
	for _, ledger := range ledgers {
		stored, err := p.Reader.Postings(ledger, id)
		if err != nil {
			return false, fmt.Errorf("count a record's postings: %w", err)
		}
		postings += stored
	}
	return postings > 0, nil
}

// unlinkOutlines takes back what an import did to private entries.
func unlinkOutlines(p *plan.Planner, done []models.Change[models.Entry]) error {
	for _, change := range done {
		current, err := p.Reader.Outline(change.After.Number)
		if err != nil {
			return err
		}
		next := *change.Before
		if current.Version != change.After.Version {
			if slices.Equal(current.Bank, next.Bank) {
				continue
			}
			next = *current // Its author has changed it since, and that stands.
			next.Bank = change.Before.Bank
		}
		next.Version = current.Version + 1
		p.RedactedEntries = append(p.RedactedEntries, models.Change[models.Entry]{Before: current, After: &next})
	}
	return nil
}
