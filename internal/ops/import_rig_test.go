package ops_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"tuppence/internal/app"
	"tuppence/internal/config"
	"tuppence/internal/ops"
	"tuppence/internal/testing/fakes/fakerates"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/internal/testing/transcript"
	"tuppence/models"
	"tuppence/models/export"
	"tuppence/models/report"
)

// desk is the operator at a terminal, with a household in euros whose books must add up when the test ends.
type desk struct {
	*app.App
	t   testing.TB
	ecb *fakerates.Server
}

func newDesk(t testing.TB, typed ...string) *desk {
	d := &desk{t: t, ecb: fakerates.ECB()}
	t.Cleanup(d.ecb.Close)
	settings := settingsFor(t, testdb.URL(t))
	settings.FX.ECBURL, settings.FX.WideURL, settings.Limits.EventsPerMinute = d.ecb.URL, config.Off, 0
	var err error
	d.App, err = app.Open(t.Context(), settings, slog.New(slog.DiscardHandler), func() time.Time { return transcript.Start })
	must(t, err)
	t.Cleanup(func() { d.Close() })
	d.enter(append([]string{"/start EUR Europe/Berlin"}, typed...)...)
	return d
}

// enter types each line, and confirms its card.
func (d *desk) enter(lines ...string) {
	d.t.Helper()
	for _, line := range lines {
		var out strings.Builder
		must(d.t, ops.Chat(d.t.Context(), d.App, 0, strings.NewReader(line+"\ny\n"), &out))
		if !strings.Contains(out.String(), "✓") {
			d.t.Fatalf("%q was not saved:\n%s", line, &out)
		}
	}
}

func (d *desk) try(file string, job ops.ImportJob) (string, error) {
	var out strings.Builder
	job.File, job.Size, job.Out = strings.NewReader(file), int64(len(file)), &out
	err := ops.Import(d.t.Context(), d.App, job)
	return out.String(), err
}

// bring imports a file, and requires some words in the summary.
func (d *desk) bring(account, file string, want ...string) {
	d.t.Helper()
	out, err := d.try(file, ops.ImportJob{Account: account, Yes: true, List: len(file) < 4096})
	must(d.t, err)
	says(d.t, out, want...)
}

func says(t testing.TB, text string, want ...string) {
	t.Helper()
	for _, words := range want {
		if !strings.Contains(text, words) {
			t.Fatalf("want %q in:\n%s", words, text)
		}
	}
}

func (d *desk) export(format export.Format) string {
	var out bytes.Buffer
	must(d.t, ops.ReadUnmasked(d.t.Context(), d.App, 0, func(r report.Reader) error { return format.All(&out, r) }))
	return out.String()
}

// books checks the books, and gives the named fields of each entry.
func (d *desk) books(fields ...string) (entries []string) {
	d.t.Helper()
	must(d.t, ops.Check(d.t.Context(), d.App, 0, io.Discard))
	for line := range strings.Lines(d.export(export.JSONL)) {
		var row map[string]json.RawMessage
		must(d.t, json.Unmarshal([]byte(line), &row))
		var values []string
		for _, field := range fields {
			values = append(values, strings.Trim(string(row[field]), `"`))
		}
		entries = append(entries, strings.Join(strings.Fields(strings.Join(values, " ")), " "))
	}
	return entries
}

const bankHeader = "date,description,amount\n"

// bankRows makes a statement's rows over some days: a few hundred shops, each line with its own reference.
func bankRows(rows, days int) []string {
	random := rand.New(rand.NewPCG(1, 2))
	shops := []string{"REWE", "Shell station", "Amazon Marketplace", "Corner Bakery", "City Pharmacy", "Deutsche Bahn"}
	for i := range 300 {
		shops = append(shops, fmt.Sprintf("Shop %c%c%cton", 'A'+i%26, 'a'+i/26, 'a'+i%7))
	}
	lines := make([]string, rows)
	for i := range lines {
		lines[i] = fmt.Sprintf("%s,%s %d,-%d.%02d\n", models.Day("2016-01-01").Add(i*days/rows),
			shops[random.IntN(len(shops))], random.IntN(100_000), 1+random.IntN(200), random.IntN(100))
	}
	return lines
}
