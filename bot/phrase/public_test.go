package phrase_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/shopspring/decimal"

	"tuppence/bot/phrase"
	"tuppence/internal/testing/fakes/shareddata"
	"tuppence/models"
	"tuppence/models/money"
)

func readLines[T any](t *testing.T, path string) []T {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var rows []T
	for line := range bytes.Lines(text) {
		var row T
		if err := json.Unmarshal(line, &row); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		t.Fatalf("%s is empty", path)
	}
	return rows
}

func sameAmount(a, b string) bool {
	x, errX := decimal.NewFromString(a)
	y, errY := decimal.NewFromString(b)
	return errX == nil && errY == nil && x.Equal(y)
}

// Only the known lines may go unread, or raise a question that offers the right answer. None may be misread.
func TestPublicAmounts(t *testing.T) {
	type row struct {
		Text, Amount, Locale string
		Currency             money.Currency
	}
	rows := readLines[row](t, shareddata.Path(t, "money.jsonl"))
	right, asked := 0, 0
	var misses []string
	for n, r := range rows {
		got, _, ok := phrase.For(r.Locale).Money(r.Text, phrase.Context{Today: today})
		hasAmount := slices.ContainsFunc(got.Amounts, func(a string) bool { return sameAmount(a, r.Amount) })
		switch {
		case !ok:
			t.Logf("unread: %q (%s)", r.Text, r.Locale)
			misses = append(misses, fmt.Sprintf("unread: line %d", n+1))
		case !hasAmount || r.Currency != "" && !slices.Contains(got.Currencies, r.Currency):
			t.Errorf("misread %q (%s) as %v, want %s %s", r.Text, r.Locale, got, r.Amount, r.Currency)
		case len(got.Amounts) > 1 || r.Currency != "" && len(got.Currencies) > 1:
			asked++
			misses = append(misses, fmt.Sprintf("asked: line %d", n+1))
		default:
			right++
		}
	}
	t.Logf("%d of %d right, %d asked about", right, len(rows), asked)
	checkMisses(t, "public-amounts", misses)
}

func TestPublicDates(t *testing.T) {
	type row struct {
		Text, Locale string
		Now, Date    models.Day
	}
	rows := readLines[row](t, shareddata.Path(t, "dates.jsonl"))
	right, asked := 0, 0
	var misses []string
	for n, r := range rows {
		got := phrase.For(r.Locale).Day(r.Text, phrase.Context{Today: r.Now}, phrase.Past)
		switch {
		case got == nil:
			t.Logf("unread: %q (%s)", r.Text, r.Locale)
			misses = append(misses, fmt.Sprintf("unread: line %d", n+1))
		case !slices.Contains(got, r.Date):
			t.Errorf("misread %q (%s) on %s as %v, want %s", r.Text, r.Locale, r.Now, got, r.Date)
		case len(got) > 1:
			asked++
			misses = append(misses, fmt.Sprintf("asked: line %d", n+1))
		default:
			right++
		}
	}
	t.Logf("%d of %d right, %d asked about", right, len(rows), asked)
	checkMisses(t, "public-dates", misses)
}
