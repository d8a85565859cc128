package ops

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"tuppence/bank"
	"tuppence/bank/child"
	"tuppence/models"
)

// readFile reads the job's file in a child process, and asks for a password if it needs one.
func (job *ImportJob) readFile(ctx context.Context, opts bank.Options) (*bank.Statement, error) {
	limits := child.LimitsFor(job.File, job.Size)
	if job.Large {
		limits = child.LargeLimits
	}
	statement, err := child.Read(ctx, io.NewSectionReader(job.File, 0, job.Size), job.Size, opts, limits)
	if isRefusal(err, bank.PDFLocked) {
		statement, err = job.readLocked(ctx, opts, limits)
	}
	if _, isInvoice := errors.AsType[*bank.Invoice](err); isInvoice {
		return nil, models.Refuse("pdf_invoice")
	}
	return statement, err
}

func (job *ImportJob) readLocked(ctx context.Context, opts bank.Options, limits child.Limits) (*bank.Statement, error) {
	if job.Password == nil {
		return nil, models.Refuse("pdf_needs_password")
	}
	password, err := job.Password()
	if err != nil {
		return nil, fmt.Errorf("read the PDF's password: %w", err)
	}
	unlocked, err := child.Unlock(ctx, io.NewSectionReader(job.File, 0, job.Size), job.Size, password, limits)
	if err != nil {
		return nil, err
	}
	return child.Read(ctx, bytes.NewReader(unlocked), int64(len(unlocked)), opts, limits)
}

func isRefusal(err error, reason models.Reason) bool {
	refusal, ok := errors.AsType[*models.Refusal](err)
	return ok && refusal.Reason == reason
}
