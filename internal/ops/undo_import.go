package ops

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/google/uuid"

	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/internal/app"
	"tuppence/models"
)

// UndoImportJob takes back an import that was saved in one batch or in several.
type UndoImportJob struct {
	Household models.HouseholdID
	// Cards holds each batch's proposal, as the import printed them.
	Cards []models.ProposalID
	// Yes is the operator's tap. Without it, nothing changes.
	Yes bool
	Out io.Writer
}

// UndoImport takes the batches back, newest first, each in a transaction of its own so that a running server keeps answering.
// It passes over a batch that is undone already, so running it again finishes it.
func UndoImport(ctx context.Context, a *app.App, job UndoImportJob) error {
	s, err := importSession(ctx, a, job.Household)
	if err != nil {
		return err
	}
	bar := progress("Undoing", int64(len(job.Cards)))
	defer bar.Close()
	var changed int64
	for _, id := range slices.Backward(slices.Compact(slices.Sorted(slices.Values(job.Cards)))) {
		card, err := undoBatch(s, id, job.Yes)
		refusal, refused := errors.AsType[*models.Refusal](err)
		switch {
		case refused && refusal.Reason == "void":
			continue
		case refused:
			return fmt.Errorf("card %d was not undone: %s", id, s.View.Refusal(refusal))
		case err != nil:
			return fmt.Errorf("undo card %d: %w", id, err)
		}
		changed += int64(len(card.Plan.Entries) + len(card.Plan.RedactedEntries))
		_ = bar.Add(1)
	}
	summary := "The import is undone, which removed or restored %s.\n"
	if !job.Yes {
		summary = "This would remove or restore %s. Nothing was changed. To do it, run the same command with --yes.\n"
	}
	_, err = fmt.Fprintf(job.Out, summary, count(changed, "entry", "entries"))
	return err
}

func undoBatch(s *session.Session, id models.ProposalID, save bool) (gate.Card, error) {
	undo := &action.UndoImport{Proposal: id}
	if !save {
		return s.Gate.Try(s.Ctx, s.House, s.Request, undo)
	}
	ask := s.Request
	ask.Cause = "undo-import:" + uuid.NewString()
	var outcome gate.Outcome
	err := s.Commit(func(responder *session.Responder) (err error) {
		outcome, err = s.Gate.AutoConfirm(responder.Tx, ask, undo)
		return err
	})
	if err == nil && outcome.Verdict != gate.Saved {
		err = errors.New("it needs an answer; undo it in the chat")
	}
	return outcome.Card, err
}

func howToUndo(cards []models.ProposalID) string {
	if len(cards) == 1 {
		return "send the bot /undo " + view.UndoArgs(cards[0])
	}
	return "run tuppence undo-import --yes " + strings.Trim(fmt.Sprint(cards), "[]")
}
