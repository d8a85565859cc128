package main

import (
	"os"

	"tuppence/internal/app"
	"tuppence/internal/ops"
	"tuppence/models"
)

type undoImportCommand struct {
	Cards []models.ProposalID `arg:"" help:"The numbers that the import printed when it ended."`
	Yes   bool                `help:"Do it. Without this, it only says what it would do." short:"y"`
}

func (c undoImportCommand) Run(s *session) error {
	job := ops.UndoImportJob{Household: s.line.Household, Cards: c.Cards, Yes: c.Yes, Out: os.Stdout}
	return s.with(func(a *app.App) error { return ops.UndoImport(s.ctx, a, job) })
}
