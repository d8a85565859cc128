// Package importer turns the lines of a bank statement, or the rows of an export, into a plan. It only reads the books.
package importer

import (
	"bytes"
	"errors"
	"slices"
	"strconv"

	"github.com/google/uuid"

	"tuppence/bank"
	"tuppence/bank/child"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/report"
)

// MaxFileBytes is the largest file that one card takes, and maxUnzippedBytes the most that it may unpack to.
const (
	MaxFileBytes     = 20 << 20
	maxUnzippedBytes = 100 << 20
)

// NothingNew is the reason for refusing a file all of whose lines are already in the books.
const NothingNew models.Reason = "import_nothing_new"

// Vocabulary names the category that a description suggests, or gives "".
type Vocabulary func(description string, kind models.Kind) string

// Import proposes the lines of a file, or one batch of them.
type Import struct {
	// File is kept only until it has been read for an account: until then, a question is open.
	File []byte `json:"file,omitempty"`
	// Account takes the lines that name none, and remembers the answers.
	Account models.AccountID `json:"account,omitempty"`
	Answers bank.Answers     `json:"answers,omitzero"`
	// Layout is what the answers are remembered under.
	Layout string `json:"layout,omitempty"`

	Format bank.Format `json:"format,omitempty"`
	// Days spans the whole file, and Lines are in the order of their days.
	Days  models.Days  `json:"days,omitzero"`
	Lines []ImportLine `json:"lines,omitempty"`
	// Rows stand in for Lines when the file is Tuppence's own export.
	Rows    []bank.Own     `json:"rows,omitempty"`
	Skipped []bank.Skipped `json:"skipped,omitempty"`
	// Remarks say how far the file's own balances bear its lines out.
	Remarks []models.Message `json:"remarks,omitempty"`
	// Partial marks a batch that holds only some of one day's lines, or some of an export's rows.
	Partial bool `json:"partial,omitempty"`
	// SettledBefore is a day before which every line was found in the books on an earlier card. Those lines only help to recognise the rest.
	SettledBefore models.Day `json:"settled_before,omitempty"`
	// Earlier are entries that the file's earlier batches added, which none of its other lines can be.
	Earlier report.Numbers `json:"earlier,omitzero"`

	Vocabulary Vocabulary `json:"-"`
	// Brief lists only the rows that a person may have to act on: those unclear or skipped.
	Brief bool `json:"-"`
	// Tally and Listing are what the latest plan came to, even if that was nothing new.
	Listing []models.ImportedRow `json:"-"`
	Tally   Tally                `json:"-"`
	// restored holds the IDs of the adjustments in an export's earlier batches.
	restored []uuid.UUID
	ids      *report.IDs
}

// ImportLine is a line of a file, and what was decided about it.
type ImportLine struct {
	*bank.Line
	// Key tells it from the account's other lines of that day.
	Key int64 `json:"key"`
	// Refund marks money that comes back to a category of spending.
	Refund bool `json:"refund,omitempty"`
	// Guess is the category that its description suggested.
	Guess models.CategoryID `json:"guess,omitempty"`
}

// Plan implements Action.
func (a *Import) Plan(s *plan.Planner) error {
	if err := s.Require(models.Adult); err != nil {
		return err
	}
	if a.Format == "" {
		if err := a.read(s); err != nil || s.Ask != nil {
			return err
		}
	}
	s.FromFile = true
	p := newImporter(s, a)
	planFile := p.planLines
	if a.Format == bank.Tuppence {
		planFile = p.planRows
	} else if !a.hasAccounts(s) { // A stored card may hold lines that were read before its account was chosen.
		return nil
	}
	if err := planFile(); errors.Is(err, errHeld) {
		s.Changes, s.Notes, s.Summary = models.Changes{}, nil, []models.Message{models.NewMessage("import.title")}
		return nil
	} else if err != nil {
		return err
	}
	for _, row := range a.Skipped {
		p.listing = append(p.listing, models.ImportedRow{Line: row.Number, Status: models.RowStatus(row.Why)})
	}
	a.Tally, a.Listing = p.tally(), p.listing
	if a.Brief {
		// The copy lets go of the whole list before the batch is written.
		a.Listing = slices.Clone(slices.DeleteFunc(p.listing, func(row models.ImportedRow) bool { return row.Status != models.Unclear && row.Day != "" }))
	}
	slices.SortFunc(a.Listing, func(a, b models.ImportedRow) int { return a.Line - b.Line })
	s.Listing, s.Summary = a.Listing, append(a.Tally.Notes(), a.Remarks...)
	if len(s.Entries)+len(s.RedactedEntries)+len(s.Waiting) == 0 {
		return models.Refuse(NothingNew, models.NumberArg(a.Tally.Known), models.NumberArg(a.Tally.Skipped))
	}
	if account := s.House.Account(a.Account); account.ID != 0 {
		account.FileAnswers = bank.Remember(account.FileAnswers, a.Layout, a.Answers)
		models.Put(&s.Accounts, &s.House.Accounts, account)
	}
	return nil
}

// read turns the file into lines, or asks what it leaves open.
func (a *Import) read(s *plan.Planner) error {
	accounts := models.Live(s.House.Accounts)
	if a.Account == 0 && len(accounts) == 1 {
		a.Account = accounts[0].ID
	}
	options := bank.For(s.House.Account(a.Account), a.Answers)
	options.MaxBytes, options.MaxUnzipped, options.MaxRows = MaxFileBytes, maxUnzippedBytes, models.MaxBatch
	file, err := child.Read(s.Reader.Context(), bytes.NewReader(a.File), int64(len(a.File)), options, child.ChatLimits)
	if refusal, ok := errors.AsType[*models.Refusal](err); ok && refusal.Reason == bank.TooManyRows {
		return models.Refuse("file_over_one_batch", models.NumberArg(models.MaxBatch))
	} else if question, ok := errors.AsType[*bank.Question](err); ok {
		if a.Account == 0 && slices.ContainsFunc(accounts, func(a models.Account) bool { return a.FileAnswers != "" }) {
			askImportAccount(s) // It may know the answer.
		}
		note, labels := Asking(question)
		buttons := make([]models.Option, len(labels))
		for i, label := range labels {
			buttons[i] = s.Option(label, string(question.Topic), question.Choices[i], 0)
		}
		s.AskFor(note, buttons...)
		return nil
	} else if err != nil {
		return err
	}
	for batch, err := range Batches(file, s.House, a.Account, a.Answers) {
		if err != nil {
			return err
		}
		// The account's kind, currency and answers bear on the reading, so the file is kept until there is one.
		batch.Vocabulary = a.Vocabulary
		if batch.hasAccounts(s) {
			*a = *batch
		}
	}
	return nil
}

// hasAccounts reports whether every line has an account, and asks if not.
func (a *Import) hasAccounts(s *plan.Planner) bool {
	if a.Account != 0 || !slices.ContainsFunc(a.Lines, func(l ImportLine) bool { return l.Account == "" }) {
		return true
	}
	askImportAccount(s)
	return false
}

func askImportAccount(s *plan.Planner) {
	s.AskAccount(models.NewMessage("ask.file.account"))
}

// Choose implements Chooser.
func (a *Import) Choose(choice models.Choice) {
	if id, err := strconv.ParseInt(choice.Value, 10, 64); choice.Field == plan.FieldAccount && err == nil {
		a.Account = models.AccountID(id)
	} else {
		a.Answers.Set(bank.Topic(choice.Field), choice.Value)
	}
}
