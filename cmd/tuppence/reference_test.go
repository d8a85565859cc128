package main

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"tuppence/internal/app"
	"tuppence/internal/testing/reference"
)

func TestEachExampleIsAValidCommandLine(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("statement.csv", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, command := range newParser(&commandLine{}).Model.Leaves(true) {
		line, _, _ := strings.Cut(example(command), " >")
		if _, err := newParser(&commandLine{}).Parse(strings.Fields(line)[1:]); err != nil {
			t.Errorf("%s: %v", line, err)
		}
	}
}

func TestTheChangelogBeginsWithThisVersion(t *testing.T) {
	changelog, err := os.ReadFile("../../CHANGELOG.md")
	if err != nil {
		t.Fatal(err)
	}
	if newest := regexp.MustCompile(`(?m)^## .*`).Find(changelog); string(newest) != "## "+app.Version {
		t.Errorf("its newest section is %q, and the program is %s", newest, app.Version)
	}
}

func TestTheReferenceListsEveryCommand(t *testing.T) {
	model := newParser(&commandLine{}).Model
	var page strings.Builder
	page.WriteString("# Command line\n\nResults go to standard output, and a command that fails exits with a code other than 0. " +
		"Every command but `restore` works beside a running `serve`. These options work with all of them.\n")
	writeOptions(&page, model.Node)
	for _, command := range model.Leaves(true) {
		fmt.Fprintf(&page, "\n## %s\n\n%s\n\n```sh\n%s\n```\n", command.Path(), command.Help, example(command))
		writeOptions(&page, command)
	}
	reference.Check(t, "../../docs/command-line.md", page.String())
}

func writeOptions(page *strings.Builder, command *kong.Node) {
	var rows [][]string
	for _, argument := range command.Positional {
		rows = append(rows, []string{"`" + strings.ToUpper(argument.Name) + "`", argument.Help})
	}
	for _, flag := range command.Flags {
		rows = append(rows, []string{"`" + flag.String() + "`", flag.Help})
	}
	if len(rows) > 0 {
		page.WriteString("\n" + reference.Table([]string{"Option", "Meaning"}, rows))
	}
}
