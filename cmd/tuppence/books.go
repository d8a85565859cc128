package main

import (
	"io"
	"os"

	"tuppence/internal/app"
	"tuppence/internal/export"
	"tuppence/models/report"
)

type privacyFlag struct {
	IncludePrivate bool `help:"Show private entries unmasked."`
}

func (f privacyFlag) print(s *session, write func(io.Writer, report.Reader) error) error {
	return s.with(func(a *app.App) error {
		return a.Read(s.ctx, s.line.Household, f.IncludePrivate, func(r report.Reader) error { return write(os.Stdout, r) })
	})
}

type exportCommand struct {
	Format  string      `help:"One of ${enum}." enum:"jsonl" default:"jsonl"`
	Privacy privacyFlag `embed:""`
}

func (c exportCommand) Run(s *session) error { return c.Privacy.print(s, export.JSONLines) }

type auditCommand struct {
	Privacy privacyFlag `embed:""`
}

func (c auditCommand) Run(s *session) error { return c.Privacy.print(s, export.Audit) }

type checkCommand struct{}

func (checkCommand) Run(s *session) error {
	return s.with(func(a *app.App) error { return a.Check(s.ctx, s.line.Household, os.Stdout) })
}
