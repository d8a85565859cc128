package action

import (
	"cmp"
	"fmt"
	"slices"

	"tuppence/gate/plan"
	"tuppence/models"
)

// NotAnImport is the reason for refusing an UndoImport.
const NotAnImport models.Reason = "not_an_import"

// UndoImport is Undo for one batch of an import, and for nothing else. That limit lets the operator confirm it with --yes.
type UndoImport struct {
	Proposal models.ProposalID `json:"proposal"`
}

// Plan implements Action.
func (a *UndoImport) Plan(p *plan.Planner) error {
	if err := p.Require(models.Adult); err != nil {
		return err
	}
	saved, err := p.Reader.Proposal(a.Proposal)
	if err != nil {
		return fmt.Errorf("read the import to undo: %w", err)
	}
	if saved == nil || saved.State != models.Saved || saved.Action != importName {
		return models.Refuse(NotAnImport, models.NumberArg(a.Proposal))
	}
	undo := Undo{Proposal: a.Proposal}
	return undo.Plan(p)
}

// unlink takes an import's line off an entry that has been typed, or heard of in another way, since. That much of it stays.
func unlink(p *plan.Planner, current *models.Entry, imported models.Change[models.Entry]) error {
	before := cmp.Or(imported.Before, &models.Entry{})
	isImported := func(s models.Source) bool {
		return slices.Contains(imported.After.AllSources(), s) && (imported.Before == nil || !slices.Contains(before.AllSources(), s))
	}
	sources := current.AllSources()
	at := slices.IndexFunc(sources, isImported)
	if at < 0 || current.Void {
		return models.Refuse("changed_since", models.NumberArg(current.Number))
	}
	rest := *current
	rest.Sources = slices.DeleteFunc(slices.Clone(sources), isImported)
	rest.Bank = slices.DeleteFunc(slices.Clone(current.Bank), func(l models.BankLine) bool {
		return slices.Contains(imported.After.Bank, l) && !slices.Contains(before.Bank, l)
	})
	if err := retell(p, &rest); err != nil {
		return err
	}
	p.ChangeEntry(current, rest)
	if imported.Before != nil {
		return nil
	}
	return freeOtherParts(p, current, sources[at], &models.Entry{})
}
