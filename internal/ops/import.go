package ops

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/google/uuid"

	"tuppence/bank"
	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/gate/importer"
	"tuppence/internal/app"
	"tuppence/models"
	"tuppence/models/report"
)

// ImportJob is the operator's import of one file.
type ImportJob struct {
	Household models.HouseholdID
	File      io.ReaderAt
	Size      int64
	Account   string
	Answers   bank.Answers
	// Password, if set, is asked for a locked PDF's password.
	Password func() (string, error)
	// Large lifts the caps on the memory and time that reading the file may take.
	Large bool
	// Yes is the operator's tap. Without it, Confirm is asked after the summary; with neither, nothing is saved.
	Yes     bool
	Confirm func() bool
	// List prints what becomes of every row.
	List bool
	Out  io.Writer
	// Progress, if set, is told how many rows have been checked or saved.
	Progress func(stage string, done, total int)
}

// importRun is an ImportJob in progress.
type importRun struct {
	ImportJob
	app     *app.App
	house   *models.Household
	view    view.View
	session *session.Session
	batches iter.Seq2[*importer.Import, error]
	rows    int
}

// Import reads a file into the books, as the household's first owner. A file above one batch is
// checked whole and then saved batch by batch, so running it again finishes it.
func Import(ctx context.Context, a *app.App, job ImportJob) error {
	s, err := importSession(ctx, a, job.Household)
	if err != nil {
		return err
	}
	r := &importRun{ImportJob: job, app: a, house: s.House, view: s.View, session: s}
	if err := r.read(ctx); err != nil {
		return r.refused(ctx, err)
	}
	checked := !job.Yes || r.rows > models.MaxBatch
	if checked {
		seen, err := r.check(ctx)
		if err != nil {
			return r.refused(ctx, err)
		}
		seen.print(r)
		if seen.nothingNew() {
			return r.say("Nothing new to import.")
		}
		agreed := job.Yes || job.Confirm != nil && job.Confirm()
		if !agreed {
			return r.say("Nothing was saved. To save it, run the same command with --yes.")
		}
	}
	r.List = r.List && !checked
	done, err := r.save(ctx)
	if err != nil && done.nothingNew() {
		return r.refused(ctx, err)
	} else if err != nil {
		return fmt.Errorf("%w\nOnly the first part of the file is saved. Run the same command again to finish it", r.explain(err))
	}
	if !checked {
		done.print(r)
	}
	if done.nothingNew() {
		return r.say("Nothing new to import.")
	}
	saved := fmt.Sprintf("Saved: %d added, %d matched", done.New, done.Matched)
	if done.Unclear > 0 {
		saved += fmt.Sprintf(", %d waiting for an answer (see `tuppence review`, and answer with /review)", done.Unclear)
	}
	return r.say(saved + ". To take it back, " + howToUndo(done.cards))
}

// importSession acts as the household's first owner, at the operator's terminal.
func importSession(ctx context.Context, a *app.App, id models.HouseholdID) (*session.Session, error) {
	house, err := Household(a, a.DB.Read(ctx), id)
	if err != nil {
		return nil, err
	}
	s := session.New(ctx, a.Bot.Services, house, house.FirstOwner(), session.Place{Chat: models.Terminal.Chat("import"), Direct: true}, a.Now())
	s.Request.Origin = models.FromImport
	return s, nil
}

func (r *importRun) say(text string) error {
	_, err := fmt.Fprintln(r.Out, text)
	return err
}

func (r *importRun) read(ctx context.Context) error {
	var account models.Account
	var unknown error
	accounts := models.Live(r.house.Accounts)
	if r.Account != "" {
		account, unknown = models.Pick(accounts, "account", r.Account)
	} else if len(accounts) == 1 {
		account = accounts[0]
	}
	file, err := r.readFile(ctx, bank.For(account, r.Answers))
	if err != nil {
		return cmp.Or(unknown, err)
	}
	namesItsAccounts := file.Export != nil || file.Format.IsApp()
	if unknown != nil && !namesItsAccounts {
		return unknown
	}
	r.rows = len(file.Lines)
	if file.Export != nil {
		r.rows = file.Export.Count
	}
	r.batches = importer.Batches(file, r.house, account.ID, r.Answers)
	return nil
}

// check plans every batch, and saves none.
func (r *importRun) check(ctx context.Context) (importOutcome, error) {
	house := r.house
	return r.each(ctx, "checking", func(batch *importer.Import) (gate.Card, error) {
		card, err := r.app.Gate.Try(ctx, house, r.session.Request, batch)
		if err == nil {
			house = card.House
		}
		return card, err
	})
}

func (r *importRun) save(ctx context.Context) (importOutcome, error) {
	var added report.Numbers
	return r.each(ctx, "saving", func(batch *importer.Import) (card gate.Card, err error) {
		batch.Earlier = added
		card, err = r.saveBatch(ctx, batch)
		if err != nil || !card.Plan.Ready() {
			return card, err
		}
		// In a file of several accounts, an earlier batch may hold half of a transfer.
		if count := batch.Tally.New; batch.Tally.Account != "" && count > 0 && batch.Tally.Settled == 0 {
			if card.FirstNumber != added.To+1 || added.From == 0 {
				added.From = card.FirstNumber
			}
			added.To = card.FirstNumber + models.Number(count) - 1
		}
		return card, nil
	})
}

// each runs the batches in turn, and adds up what they come to.
func (r *importRun) each(ctx context.Context, stage string, run func(*importer.Import) (gate.Card, error)) (all importOutcome, err error) {
	done := 0
	for batch, err := range r.batches {
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return all, err
		}
		batch.Brief = !r.List
		card, err := run(batch)
		if refusal, ok := errors.AsType[*models.Refusal](err); ok && refusal.Reason == importer.NothingNew {
			card = gate.Card{Proposal: &models.Proposal{}, House: r.house}
		} else if err != nil {
			return all, err
		} else if err := unready(&card.Plan); err != nil {
			return all, err
		}
		all.add(r, batch, card)
		done += len(batch.Lines) + len(batch.Rows)
		if r.Progress != nil && r.rows > models.MaxBatch {
			r.Progress(stage, done, r.rows)
		}
	}
	return all, nil
}

// saveBatch saves one batch. If that needs rates, it fetches them outside the transaction and tries once more.
func (r *importRun) saveBatch(ctx context.Context, batch *importer.Import) (gate.Card, error) {
	ask := r.session.Request
	ask.Cause = "import:" + uuid.NewString()
	var out gate.Outcome
	confirm := func(responder *session.Responder) (err error) {
		out, err = r.app.Gate.AutoConfirm(responder.Tx, ask, batch)
		return err
	}
	if err := r.session.Commit(confirm); err != nil || len(out.Plan.Held) == 0 {
		return out.Card, err
	}
	house, err := r.app.Gate.Households.Get(r.app.DB.Read(ctx), ask.Household)
	if err != nil || house == nil {
		return gate.Card{}, cmp.Or(err, gate.ErrErased)
	}
	tried, err := r.app.Gate.Try(ctx, house, ask, batch)
	if err != nil || !tried.Plan.Ready() {
		return tried, err
	}
	ask.Quotes = tried.Quotes
	err = r.session.Commit(confirm)
	return out.Card, err
}
