package main

import (
	"os"

	"tuppence/internal/app"
	"tuppence/internal/ops"
	"tuppence/models"
)

type keyCommand struct {
	Purpose models.KeyPurpose `arg:"" enum:"alerts,mcp" help:"What the key is for: alerts or mcp."`
	Member  string            `help:"Whom the key acts as. The default is the first owner." placeholder:"NAME"`
	Name    string            `help:"What the key is called on its cards and in /keys."`
}

func (c keyCommand) Run(s *session) error {
	job := ops.KeyJob{Household: s.line.Household, Purpose: c.Purpose, Member: c.Member, Name: c.Name, Out: os.Stdout}
	return s.with(func(a *app.App) error { return ops.Key(s.ctx, a, job) })
}
