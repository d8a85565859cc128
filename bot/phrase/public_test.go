package phrase_test

import (
	"bytes"
	"encoding/json"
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
	return rows
}

func sameAmount(a, b string) bool {
	x, errX := decimal.NewFromString(a)
	y, errY := decimal.NewFromString(b)
	return errX == nil && errY == nil && x.Equal(y)
}

// A line may go unread, or raise a question that offers the right answer. It may never be misread.
func TestPublicAmounts(t *testing.T) {
	type row struct {
		Text, Amount, Locale string
		Currency             money.Currency
	}
	rows := readLines[row](t, shareddata.Path(t, "money.jsonl"))
	right, asked := 0, 0
	for _, r := range rows {
		got, _, ok := phrase.For(r.Locale).Money(r.Text, phrase.Context{Today: today})
		hasAmount := slices.ContainsFunc(got.Amounts, func(a string) bool { return sameAmount(a, r.Amount) })
		switch {
		case !ok:
			t.Logf("unread: %q (%s)", r.Text, r.Locale)
		case !hasAmount || r.Currency != "" && !slices.Contains(got.Currencies, r.Currency):
			t.Errorf("misread %q (%s) as %v, want %s %s", r.Text, r.Locale, got, r.Amount, r.Currency)
		case len(got.Amounts) > 1 || r.Currency != "" && len(got.Currencies) > 1:
			asked++
		default:
			right++
		}
	}
	t.Logf("%d of %d right, %d asked about", right, len(rows), asked)
}

func TestPublicDates(t *testing.T) {
	type row struct {
		Text, Locale string
		Now, Date    models.Day
	}
	rows := readLines[row](t, shareddata.Path(t, "dates.jsonl"))
	right, asked := 0, 0
	for _, r := range rows {
		got := phrase.For(r.Locale).Day(r.Text, phrase.Context{Today: r.Now}, phrase.Past)
		switch {
		case got == nil:
			t.Logf("unread: %q (%s)", r.Text, r.Locale)
		case !slices.Contains(got, r.Date):
			t.Errorf("misread %q (%s) on %s as %v, want %s", r.Text, r.Locale, r.Now, got, r.Date)
		case len(got) > 1:
			asked++
		default:
			right++
		}
	}
	t.Logf("%d of %d right, %d asked about", right, len(rows), asked)
}
