package action

import (
	"fmt"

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
