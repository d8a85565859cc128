package main

import (
	"os"

	"tuppence/internal/app"
	"tuppence/internal/ops"
)

type mcpCommand struct{}

func (mcpCommand) Run(s *session) error {
	return s.with(func(a *app.App) error { return ops.MCP(s.ctx, a, s.line.Household, os.Stdin, os.Stdout) })
}
