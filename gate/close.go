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
// edited, so that editing its message again corrects those and does not enter them twice.
func forget(tx *store.Tx, p *models.Proposal) error {
	kept := models.Proposal{Household: p.Household, ID: p.ID, Action: p.Action, Args: []byte(noArgs)}
	kept.Plan = models.Plan{Approver: p.Plan.Approver, Newcomer: p.Plan.Newcomer}
	var changes models.Changes
	if numbers := action.EditedNumbers(p.Action, p.Args); len(numbers) > 0 && len(numbers) <= plan.MaxOptions {
		edits := make([]action.Action, len(numbers))
		for i, number := range numbers {
			edits[i] = &action.Edit{Number: number}
			changes.Entries = append(changes.Entries, models.Change[models.Entry]{Before: &models.Entry{Number: number}, After: &models.Entry{Number: number}})
		}
		var err error
		if kept.Args, err = json.Marshal(action.Together(edits...)); err != nil {
			return err
		}
	}
	var err error
	if kept.Shown, err = changes.Pack(); err != nil {
		return err
	}
	if err := storePlan(tx, &kept); err != nil {
		return err
	}
	return tx.Do(`DELETE FROM pictures WHERE household_id = ? AND proposal_id = ?`, p.Household, p.ID)
}
