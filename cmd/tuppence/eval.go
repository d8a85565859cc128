package main

import (
	"os"

	"tuppence/internal/evals"
)

type evalCommand struct {
	Half    evals.Half `help:"Which cases: ${enum}." enum:"all,tune,held-out,fresh" default:"all"`
	Runs    int        `help:"How often to run each case; pass^4 needs 4." default:"4"`
	Filter  string     `help:"Only the cases whose names match this regular expression." placeholder:"REGEXP"`
	Voice   string     `help:"Run the voice cases instead, with the recordings in this folder." placeholder:"FOLDER" type:"existingdir"`
	Verbose bool       `help:"Print each message and the bot's replies."`
	List    bool       `help:"Print the cases, and run none."`
}

func (c evalCommand) Run(s *session) error {
	cases, err := evals.Cases(c.Half, c.Filter)
	if err != nil {
		return err
	} else if c.List {
		return evals.List(cases, os.Stdout)
	}
	settings, err := s.settings()
	if err != nil {
		return err
	}
	_, err = evals.Measure(s.ctx, settings, cases, evals.Options{Runs: c.Runs, Recordings: c.Voice, Verbose: c.Verbose}, os.Stdout)
	return err
}
