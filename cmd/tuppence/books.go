package main

import (
	"errors"
	"io"
	"os"
	"time"

	"golang.org/x/term"

	"tuppence/internal/app"
	"tuppence/internal/ops"
	"tuppence/models/export"
	"tuppence/models/report"
)

type privacyFlag struct {
	IncludePrivate bool `help:"Show private entries unmasked."`
}

func (f privacyFlag) print(s *session, write func(io.Writer, report.Reader) error) error {
	return s.with(func(a *app.App) error {
		read := ops.Read
		if f.IncludePrivate {
			read = ops.ReadUnmasked
		}
		return read(s.ctx, a, s.line.Household, func(r report.Reader) error { return write(os.Stdout, r) })
	})
}

type exportCommand struct {
	Format  export.Format `help:"One of ${enum}." enum:"jsonl,csv,xlsx,hledger" default:"jsonl"`
	Filter  string        `help:"Only the entries that these words pick, as after /find." placeholder:"WORDS"`
	Privacy privacyFlag   `embed:""`
}

func (c exportCommand) Run(s *session) error {
	if c.Format == export.XLSX && term.IsTerminal(int(os.Stdout.Fd())) {
		return errors.New("a workbook is not text; send it to a file, as in `tuppence export --format xlsx > books.xlsx`")
	}
	return c.Privacy.print(s, func(out io.Writer, r report.Reader) error {
		return ops.Export(out, r, c.Format, c.Filter, r.House.DayAt(time.Now()))
	})
}

type auditCommand struct {
	Privacy privacyFlag `embed:""`
}

func (c auditCommand) Run(s *session) error { return c.Privacy.print(s, export.Audit) }

type reviewCommand struct{}

func (reviewCommand) Run(s *session) error { return privacyFlag{}.print(s, export.Waiting) }

type checkCommand struct{}

func (checkCommand) Run(s *session) error {
	return s.with(func(a *app.App) error { return ops.Check(s.ctx, a, s.line.Household, os.Stdout) })
}
