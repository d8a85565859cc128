// Package formats tells a file's format from its contents, and reads it.
package formats

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"tuppence/bank"
	"tuppence/models"
)

// Read reads a whole file. Its error is a *bank.Question, a *bank.Invoice, a *models.Refusal, or a failure of file itself.
func Read(file io.Reader, size int64, opts bank.Options) (*bank.Statement, error) {
	opts.MaxBytes = cmp.Or(opts.MaxBytes, bank.DefaultMaxBytes)
	opts.MaxUnzipped = cmp.Or(opts.MaxUnzipped, bank.DefaultMaxUnzipped)
	opts.MaxRows = cmp.Or(opts.MaxRows, bank.DefaultMaxRows)
	if size > opts.MaxBytes {
		return nil, bank.RefuseSize(bank.TooBig, opts.MaxBytes)
	}
	var raw strings.Builder
	raw.Grow(int(size))
	if _, err := io.CopyN(&raw, file, size); err != nil {
		return nil, fmt.Errorf("read statement: %w", err)
	}
	s, err := readAny(raw.String(), opts)
	if err != nil {
		return nil, err
	}
	if len(s.Lines) == 0 && s.Export == nil && len(s.Closing) == 0 &&
		!slices.ContainsFunc(s.Skipped, func(k bank.Skipped) bool { return k.Why != bank.Note }) {
		return nil, models.Refuse(bank.Empty)
	}
	slices.SortStableFunc(s.Skipped, func(a, b bank.Skipped) int { return a.Number - b.Number })
	return s, nil
}
