package main

import (
	"fmt"
	"strings"

	"github.com/alecthomas/kong"
	mangokong "github.com/alecthomas/mango-kong"
	"github.com/muesli/roff"

	"tuppence/internal/app"
	"tuppence/models/store"
)

func versionLine() string {
	return fmt.Sprintf("tuppence %s, database format %d", app.Version, store.LatestVersion())
}

type versionCommand struct{}

func (versionCommand) Run() error {
	_, err := fmt.Println(versionLine())
	return err
}

type helpCommand struct {
	Command []string `arg:"" optional:"" help:"The command to explain."`
}

func (c helpCommand) Run(parser *kong.Kong) error {
	_, err := parser.Parse(append(c.Command, "--help"))
	return err
}

type manCommand struct{}

func (manCommand) Run(parser *kong.Kong) error {
	var examples []string
	for _, command := range parser.Model.Leaves(true) {
		command.Detail = "" // The man page would run it into the command's name.
		examples = append(examples, example(command))
	}
	page := mangokong.NewManPage(1, parser.Model).WithSection("Examples", strings.Join(examples, "\n"))
	_, err := fmt.Println(page.Build(roff.NewDocument()))
	return err
}

// showExamples adds each command's "example" tag to its help.
func showExamples(parser *kong.Kong) error {
	for _, command := range parser.Model.Leaves(true) {
		command.Detail = strings.TrimSpace(command.Detail + "\n\nExample:\n\n    " + example(command))
	}
	return nil
}

func example(command *kong.Node) string {
	return strings.TrimSpace(command.FullPath() + " " + command.Tag.Get("example"))
}
