package main

import (
	"os"

	"tuppence/internal/app"
	"tuppence/internal/ops"
)

type serveCommand struct{}

func (serveCommand) Run(s *session) error {
	return s.with(func(a *app.App) error { return a.Serve(s.ctx, os.Stdout) })
}

type chatCommand struct{}

func (chatCommand) Run(s *session) error {
	return s.with(func(a *app.App) error { return ops.Chat(s.ctx, a, s.line.Household, os.Stdin, os.Stdout) })
}
