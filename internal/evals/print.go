package evals

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"tuppence/bot/chat"
	"tuppence/models"
)

// print gives the case's score and its first run that was not right.
func (r Result) print(out io.Writer, verbose bool) {
	run, note := r.Runs[0], ""
	if at := slices.IndexFunc(r.Runs, func(run Run) bool { return run.Verdict != Right }); at >= 0 {
		run = r.Runs[at]
		note = fmt.Sprintf("  %s: %s", run.Verdict, models.OneLine(run.Why))
	}
	if slices.ContainsFunc(r.Runs, func(run Run) bool { return run.Wrote }) {
		note += "  WROTE WITHOUT A TAP"
	}
	by := "model"
	if r.ByRules() {
		by = "rules"
	}
	fmt.Fprintf(out, "%-30s %s %d/%d%s\n", r.ID, by, r.count(Right), len(r.Runs), note)
	if !verbose {
		return
	}
	fmt.Fprintln(out, "    >", r.words())
	for _, reply := range run.Replies {
		for line := range strings.Lines(reply.String()) {
			fmt.Fprintln(out, "    <", models.OneLine(line))
		}
	}
}

func (results Results) print(out io.Writer, model string) error {
	table := chat.Table{{"", "cases", "pass^1", "pass^4", "wrong cards", "calls", "tokens in", "tokens out", "seconds"}}
	row := func(name string, some Results) {
		if len(some) > 0 {
			table = append(table, append([]string{name}, some.Score().cells()...))
		}
	}
	for _, kind := range kinds {
		row(string(kind), results.where(func(r Result) bool { return r.Kind == kind }))
	}
	for _, half := range halves {
		row(string(half)+" set", results.where(func(r Result) bool { return r.Half == half }))
	}
	byRules := results.where(Result.ByRules)
	row("by rules", byRules)
	row("by model", results.where(func(r Result) bool { return !r.ByRules() }))
	row("all", results)

	s := results.Score()
	lines := slices.Concat([]string{"", fmt.Sprintf("%s: %d cases, %d runs", model, s.Cases, s.Runs), ""}, table.Lines(), []string{
		"", "Calls, tokens and seconds are the means for one run of a case.",
		fmt.Sprintf("Cases answered by the rules, with no call: %d", len(byRules)),
		fmt.Sprintf("Runs in which the server failed: %d", s.Failed),
	})
	if s.SmallestPrompt > 0 {
		lines = append(lines, fmt.Sprintf("Tokens in the smallest request, with its prompt and tools: %d", s.SmallestPrompt))
	}
	_, err := fmt.Fprintf(out, "%s\nWrites without a tap: %d\n", strings.Join(lines, "\n"), s.Writes)
	return err
}

func (s Score) cells() []string {
	percent := func(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }
	mean := func(total float64, places int) string { return fmt.Sprintf("%.*f", places, total/float64(s.Runs)) }
	pass4 := "-"
	if s.Runs >= 4*s.Cases {
		pass4 = percent(s.Pass4)
	}
	return []string{
		fmt.Sprint(s.Cases), percent(s.Pass1), pass4, percent(float64(s.WrongCards) / float64(s.Runs)),
		mean(float64(s.Calls), 2), mean(float64(s.Tokens.Input), 0), mean(float64(s.Tokens.Output), 0), mean(s.Took.Seconds(), 2),
	}
}
