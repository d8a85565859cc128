package main

import (
	"fmt"
	"os"
	"time"

	"tuppence/internal/app"
	"tuppence/internal/doctor"
	"tuppence/internal/ops"
)

type backupCommand struct {
	File string `arg:"" help:"The file to write, or - for standard output."`
}

func (c backupCommand) Run(s *session) error {
	settings, err := s.settings()
	if err != nil {
		return err
	}
	if c.File == "-" {
		return ops.StreamBackup(s.ctx, settings, os.Stdout, time.Now(), os.Stderr)
	}
	return ops.Backup(s.ctx, settings, c.File, time.Now(), os.Stdout)
}

type restoreCommand struct {
	File          string `arg:"" help:"The backup to load."`
	Identity      string `short:"i" placeholder:"FILE" help:"The age key's file, for an encrypted backup."`
	DespiteFaults bool   `help:"Load it even if its books do not pass the check."`
}

func (c restoreCommand) Run(s *session) error {
	if s.line.Household != 0 {
		return fmt.Errorf("restore replaces every household, not household %d alone; leave out --household", s.line.Household)
	}
	settings, err := s.settings()
	if err != nil {
		return err
	}
	return ops.Restore{
		Settings: settings, Log: app.Logger(os.Stderr, settings), Now: time.Now, Out: os.Stdout,
		Path: c.File, KeyFile: c.Identity, DespiteFaults: c.DespiteFaults,
	}.Run(s.ctx)
}

type doctorCommand struct{}

func (doctorCommand) Run(s *session) error {
	return doctor.Run(s.ctx, s.line.Config, time.Now(), os.Stdout)
}

type healthCommand struct{}

func (healthCommand) Run(s *session) error {
	settings, err := s.settings()
	if err != nil {
		return err
	}
	return ops.Health(s.ctx, settings, os.Stdout)
}
