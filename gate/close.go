package gate

import (
	"encoding/json"
	"errors"
	"fmt"

	"tuppence/gate/action"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/store"
)

var errClosed = errors.New("the proposal was closed by another transaction")

// outcomes gives the audit log's word for each state that a proposal can end in.
var outcomes = map[models.State]models.Outcome{
	models.Saved: models.Accepted, models.Cancelled: models.Rejected, models.Conflicted: models.Conflict, models.Lapsed: models.Expired,
}

// close takes a proposal out of Open, which only one transaction can do, and audits that.
func (g *Gate) close(tx *store.Tx, p *models.Proposal, state models.State, by models.MemberID, reason models.Reason) error {
	p.State, p.ClosedAt, p.ClosedBy = state, g.options.Now(), by
	changed, err := tx.Exec(`UPDATE proposals SET state = ?, settled_at = ?, settled_by = ?, first_number = ?
		WHERE household_id = ? AND id = ? AND state = 'open' AND revision = ?`,
		state, p.ClosedAt.UnixMilli(), by, p.FirstNumber, p.Household, p.ID, p.Revision)
	if err != nil {
		return fmt.Errorf("close proposal %d: %w", p.ID, err)
	}
	if changed == 0 {
		return errClosed
	}
	if state != models.Saved {
		if err := forget(tx, p); err != nil {
			return fmt.Errorf("clear proposal %d: %w", p.ID, err)
		}
	}
	return g.Audit(tx, about(p, outcomes[state], by, reason))
}

// forget removes from the database all that an unsaved proposal said: its words, amounts, file and picture.
// What stays is who could have confirmed it, and the numbers of the entries that it would have
// changed, so that replying to its card, or editing its message again, corrects those and does not enter them twice.
func forget(tx *store.Tx, p *models.Proposal) error {
	kept := models.Proposal{Household: p.Household, ID: p.ID, Action: p.Action, Args: []byte(noArgs)}
	kept.Plan = models.Plan{Approver: p.Plan.Approver, Newcomer: p.Plan.Newcomer}
	numbers, err := changedNumbers(p)
	if err != nil {
		return err
	}
	if len(numbers) > plan.MaxOptions {
		numbers = nil
	}
	var changes models.Changes
	var edits []action.Action
	for _, number := range numbers {
		edits = append(edits, &action.Edit{Number: number})
		changes.Entries = append(changes.Entries, models.Change[models.Entry]{Before: &models.Entry{Number: number}, After: &models.Entry{Number: number}})
	}
	if len(edits) > 0 && !isUndo(p) {
		if kept.Args, err = json.Marshal(action.Together(edits...)); err != nil {
			return err
		}
	}
	if kept.Shown, err = changes.Pack(); err != nil {
		return err
	}
	if err := storePlan(tx, &kept); err != nil {
		return err
	}
	return tx.Do(`DELETE FROM pictures WHERE household_id = ? AND proposal_id = ?`, p.Household, p.ID)
}

func isUndo(p *models.Proposal) bool { return p.Action == action.Name(&action.Undo{}) }

// changedNumbers lists the saved entries that an edit or an undo is about.
func changedNumbers(p *models.Proposal) ([]models.Number, error) {
	if !isUndo(p) {
		return action.EditedNumbers(p.Action, p.Args), nil
	}
	shown, err := models.UnpackChanges(p.Shown)
	if err != nil {
		return nil, fmt.Errorf("read what an undo would change: %w", err)
	}
	var numbers []models.Number
	for _, change := range shown.Entries {
		numbers = append(numbers, change.After.Number)
	}
	return numbers, nil
}
