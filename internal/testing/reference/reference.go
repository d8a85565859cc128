// Package reference keeps the manual's reference pages equal to the tables in the code that they are made from.
package reference

import (
	"os"
	"strings"
	"testing"
)

const (
	// updateVariable is not a flag, so that one run can rewrite the pages of several packages.
	updateVariable = "UPDATE_REFERENCE"
	command        = updateVariable + "=1 go test ./... -run Reference"
)

// Check fails unless the page at path holds this text. When asked to, it rewrites the page first.
func Check(t *testing.T, path, text string) {
	t.Helper()
	text = "<!-- This page is made from the code. To rewrite it, run: " + command + " -->\n\n" + text
	if os.Getenv(updateVariable) != "" {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if page, err := os.ReadFile(path); err != nil || string(page) != text {
		t.Errorf("%s is out of date; run %s", path, command)
	}
}

// Table writes a Markdown table.
func Table(header []string, rows [][]string) string {
	var table strings.Builder
	line := func(cells []string) {
		for _, cell := range cells {
			table.WriteString("| " + strings.ReplaceAll(cell, "|", `\|`) + " ")
		}
		table.WriteString("|\n")
	}
	line(header)
	table.WriteString(strings.Repeat("| --- ", len(header)) + "|\n")
	for _, row := range rows {
		line(row)
	}
	return table.String()
}
