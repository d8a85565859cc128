package main

import (
	"os"

	"tuppence/internal/app"
	"tuppence/internal/ops"
)

type recoverCommand struct {
	Member string `help:"Who has lost their account. By default, the only owner." placeholder:"NAME"`
	Yes    bool   `help:"Do it. Without this, it only says what it would do." short:"y"`
}

func (c recoverCommand) Run(s *session) error {
	job := ops.RecoverJob{Household: s.line.Household, Member: c.Member, Yes: c.Yes, Out: os.Stdout}
	return s.with(func(a *app.App) error { return ops.Recover(s.ctx, a, job) })
}
