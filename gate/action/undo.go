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
	if err := p.Require(models.Guest); err != nil {
		return err
	}
	if a.Number != 0 {
		return a.planEntry(p)
	}
	saved, err := p.Reader.Proposal(a.Proposal)
	if err != nil {
		return fmt.Errorf("read the proposal to undo: %w", err)
	}
	if saved == nil || saved.State != models.Saved || !saved.Plan.Undoable() {
		return models.Refuse("nothing_to_undo")
	}
	done := saved.Plan.Changes
	p.Many, p.FromFile = saved.Plan.Many, saved.Action == importName
	numbers := make([]models.Number, len(done.Entries))
	for i, change := range done.Entries {
		numbers[i] = change.After.Number
	}
	if err := p.Preload(numbers); err != nil {
		return err
	}
	for _, change := range done.Entries {
		if err := undoChange(p, change); err != nil {
			return err
		}
	}
	if err := unlinkRedacted(p, done.RedactedEntries); err != nil {
		return err
	}
	if len(done.Entries) > 0 && len(p.Entries)+len(p.RedactedEntries) == 0 {
		return models.Refuse("void", models.NumberArg(done.Entries[0].After.Number))
	}
	if err := p.RevertWaiting(&done); err != nil {
		return err
	}
	return revertRecords(p, done)
}

// undoChange takes back what a proposal did to one entry, unless somebody has changed that entry since.
func undoChange(p *plan.Planner, change models.Change[models.Entry]) error {
	before, after := change.Before, change.After
	current, err := p.EntryToChange(after.Number, new(0))
	if err != nil {
		return err
	}
	if current.Void && before == nil {
		return nil // Already taken back on its own.
	}
	if current.Kind == models.Adjustment {
		// Its amount follows the entries before it, which is no change of anybody's.
		if before == nil {
			after = after.WithAmountsOf(current)
		} else if before.Charged == after.Charged && before.Day == after.Day && current.Charged != after.Charged {
			before, after = before.WithAmountsOf(current), after.WithAmountsOf(current)
		}
	}
	if current.Version != after.Version && !sameButForVersion(*current, *after) {
		if p.FromFile && len(current.AllSources()) > len(after.AllSources()) {
			return unlink(p, current, change)
		}
		return models.Refuse("changed_since", models.NumberArg(current.Number))
	}
	revertEntry(p, current, before)
	return nil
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
		return fmt.Errorf("read the history of #%d: %w", a.Number, err)
	}
	if len(history) < current.Version && !p.Actor.Role.Covers(models.Adult) {
		return p.Require(models.Adult) // It was somebody else's before, and a child cannot read that version.
	}
	if len(history) == 1 {
		revertEntry(p, current, nil)
		return nil
	}
	before := history[len(history)-2]
	if before.Masked {
		return models.Refuse("private_entry", models.NumberArg(a.Number))
	}
	if current.Kind == models.Adjustment {
		if err := refuseIfRebalanced(p, current); err != nil {
			return err
		}
	}
	revertEntry(p, current, before)
	return nil
}

// refuseIfRebalanced refuses to take back a rebalance alone, which would make the stated balance untrue.
func refuseIfRebalanced(p *plan.Planner, adjustment *models.Entry) error {
	last, err := p.Reader.Proposal(adjustment.Proposal)
	if err != nil {
		return fmt.Errorf("read the last change to #%d: %w", adjustment.Number, err)
	}
	// A proposal that cannot be seen here is a private one, which can have reached an adjustment in no other way.
	if last == nil || slices.ContainsFunc(last.Plan.Rebalances, func(r models.Rebalance) bool { return r.Number == adjustment.Number }) {
		return models.Refuse("rebalanced", models.NumberArg(adjustment.Number))
	}
	return nil
}

// revertEntry plans an entry's earlier version or, if it has none, voids it.
func revertEntry(p *plan.Planner, current, before *models.Entry) {
	if before != nil {
		p.ChangeEntry(current, *before)
		return
	}
	voided := *current
	voided.Void = true
	p.ChangeEntry(current, voided)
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
	ownGoals := len(done.Goals) > 0 && !slices.ContainsFunc(done.Goals, func(c models.Change[models.Goal]) bool { return c.After.MemberID != p.Actor.ID })
	if len(done.Entries) == 0 && !ownGoals {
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

// unlinkRedacted takes back what an import did to private entries.
func unlinkRedacted(p *plan.Planner, done []models.Change[models.Entry]) error {
	for _, change := range done {
		current, err := p.Reader.RedactedEntry(change.After.Number)
		if err != nil {
			return fmt.Errorf("read a private entry: %w", err)
		}
		next := *change.Before
		if current.Version != change.After.Version {
			if slices.Equal(current.Bank, next.Bank) && slices.Equal(current.Sources, next.Sources) {
				continue
			}
			next = *current // Its author has changed it since, and that stands.
			next.Bank, next.Sources = change.Before.Bank, change.Before.Sources
		}
		next.Version = current.Version + 1
		p.RedactedEntries = append(p.RedactedEntries, models.Change[models.Entry]{Before: current, After: &next})
	}
	return nil
}
