package action

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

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
func (a *Undo) Plan(s *Planner) error {
	if a.Number != 0 {
		return a.planEntry(s)
	}
	p, err := s.Reader.Proposal(a.Proposal)
	if err != nil {
		return err
	}
	if p == nil || p.State != models.Saved || !p.Plan.Undoable() {
		return models.Refuse("nothing_to_undo")
	}
	done := p.Plan.Changes
	for _, change := range done.Entries {
		version := 0
		current, err := s.entryToChange(change.After.Number, &version)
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
		s.revertEntry(current, change.Before)
	}
	if err := s.unlinkOutlines(done.RedactedEntries); err != nil {
		return err
	}
	if len(done.Entries) > 0 && len(s.Entries)+len(s.RedactedEntries) == 0 {
		return models.Refuse("void", models.NumberArg(done.Entries[0].After.Number))
	}
	return s.revertRecords(done)
}

// sameButForVersion recognises an entry whose later changes have all been undone.
func sameButForVersion(a, b models.Entry) bool {
	a.Version = b.Version
	first, _ := json.Marshal(a)
	second, _ := json.Marshal(b)
	return bytes.Equal(first, second)
}

func (a *Undo) planEntry(s *Planner) error {
	current, err := s.entryToChange(a.Number, &a.Version)
	if err != nil {
		return err
	}
	history, err := s.Reader.History(a.Number)
	if err != nil {
		return err
	}
	var before *models.Entry
	if len(history) > 1 {
		if before = history[len(history)-2]; before.Masked {
			return models.Refuse("private_entry", models.NumberArg(a.Number))
		}
	}
	s.revertEntry(current, before)
	return nil
}

func (s *Planner) revertEntry(current, before *models.Entry) {
	next := *current
	if next.Void = true; before != nil {
		next = *before
	}
	s.changeEntry(current, next)
}

func (s *Planner) revertRecords(done models.Changes) error {
	moves := s.Totals(s.House.Payday)
	// used reports whether entries would still point to a record that the undone change had made.
	used := func(ledgers ...models.Ledger) func(int64) (bool, error) {
		return func(id int64) (bool, error) {
			var postings int64
			for key, move := range moves {
				if key.Target == id && slices.Contains(ledgers, key.Ledger) {
					postings += move.Count
				}
			}
			for _, ledger := range ledgers {
				stored, err := s.Reader.Postings(ledger, id)
				if err != nil {
					return false, err
				}
				postings += stored
			}
			return postings > 0, nil
		}
	}
	err := errors.Join(
		revert(&s.Accounts, &s.House.Accounts, done.Accounts, used(models.AccountLedger)),
		revert(&s.Categories, &s.House.Categories, done.Categories, used(models.SpendingLedger, models.IncomeLedger)),
		revert(&s.Tags, &s.House.Tags, done.Tags, used(models.SpentByTag)),
		revert(&s.Debts, &s.House.Debts, done.Debts, used(models.DebtLedger)),
		revert(&s.Budgets, &s.House.Budgets, done.Budgets, used()),
		revert(&s.Rules, &s.House.Rules, done.Rules, used()),
		revert(&s.Goals, &s.House.Goals, done.Goals, used()),
		revert(&s.Trips, &s.House.Trips, done.Trips, used()),
	)
	if err == nil && len(done.Entries) == 0 {
		return s.require(models.Adult)
	}
	return err
}

// revert puts records back as they were, and retires those that were new unless something now uses them.
func revert[T comparable, P models.Row[T]](changes *[]models.Change[T], records *[]T, done []models.Change[T], used func(int64) (bool, error)) error {
	for _, change := range done {
		_, id, doneVersion, _ := P(change.After).Head()
		current := *models.Find[T, P](*records, id)
		house, _, version, retired := P(&current).Head()
		if change.Before == nil {
			if inUse, err := used(id); err != nil {
				return err
			} else if !inUse {
				*retired = true
				put[T, P](changes, records, current)
			}
			continue
		}
		if *version != *doneVersion {
			return models.Refuse("record_changed_since")
		}
		restored := *change.Before
		restoredHouse, _, restoredVersion, _ := P(&restored).Head()
		*restoredHouse, *restoredVersion = *house, *version
		put[T, P](changes, records, restored)
	}
	return nil
}
