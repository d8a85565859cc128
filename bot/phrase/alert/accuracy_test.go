package alert_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bojanz/currency"
	"github.com/shopspring/decimal"

	"tuppence/bot/phrase"
	"tuppence/bot/phrase/alert"
	"tuppence/internal/testing/fakes/shareddata"
	"tuppence/models"
	"tuppence/models/money"
)

const today models.Day = "2026-11-18"

func readerFor(locale string) alert.Reader {
	code, _ := currency.ForCountryCode(currency.NewLocale(locale).Territory)
	home := money.Currency(code)
	return alert.Reader{Locale: locale, Context: phrase.Context{Today: today, Currency: home, Known: []money.Currency{home}, Addressed: true}}
}

// sample is a labelled text. The kind "none" is no payment, and an empty label is not checked.
type sample struct {
	Text, Locale, Kind, Amount, Merchant, Secret, Digits string

	Currency money.Currency
	Date     models.Day
}

type result int

const (
	right result = iota
	missed
	wrong
)

// judge reads a sample as the chat does: a text that is no alert goes on to the reader of typed entries.
func (s sample) judge() (result, string) {
	reader := readerFor(cmp.Or(s.Locale, "en-US"))
	reading := reader.Read(s.Text)
	payments := reading.Payments
	if reading.Verdict == alert.NotAnAlert {
		for _, draft := range phrase.For(reader.Locale).Read(s.Text, reader.Context).Drafts {
			payments = append(payments, alert.Payment{Draft: draft})
		}
	}
	got := fmt.Sprint("verdict ", reading.Verdict)
	for _, p := range payments {
		got += fmt.Sprintf(": %s %s %s %q %s %s", p.Kind, p.Amount, p.Currency, p.Description, p.Date, p.Digits)
	}
	switch {
	case s.Secret != "" && reading.Verdict != alert.Secret:
		return wrong, got
	case s.Kind == "none" && len(payments) == 0:
		return right, got
	case len(payments) == 0:
		return missed, got
	case s.Kind == "none" || len(payments) > 1:
		return wrong, got
	}
	p := payments[0]
	amount, _ := decimal.NewFromString(p.Amount)
	sameMoney := amount.Equal(decimal.RequireFromString(s.Amount)) && cmp.Or(p.Currency, reader.Context.Currency) == s.Currency
	sameDay := s.Date == "" || cmp.Or(p.Date, today) == s.Date
	if !sameMoney || !sameDay || string(p.Kind) != s.Kind || s.Digits != "" && p.Digits != s.Digits {
		return wrong, got
	}
	if !strings.Contains(models.Fold(p.Description), models.Fold(s.Merchant)) {
		return missed, got
	}
	return right, got
}

func readSamples(t testing.TB, path string) (samples []sample) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var s sample
		if err := json.Unmarshal(line, &s); err != nil {
			t.Fatalf("%s: %v in %s", path, err, line)
		}
		samples = append(samples, s)
	}
	return samples
}

func score(t *testing.T, samples []sample, leastRightPercent, mostWrongPercent int) {
	counts := map[result]int{}
	for _, s := range samples {
		result, got := s.judge()
		counts[result]++
		if result != right {
			t.Logf("%s: %q\n\t%s", map[bool]string{true: "wrong", false: "missed"}[result == wrong], s.Text, got)
		}
	}
	t.Logf("%d right, %d missed and %d wrong, of %d", counts[right], counts[missed], counts[wrong], len(samples))
	if counts[right]*100 < leastRightPercent*len(samples) || counts[wrong]*100 > mostWrongPercent*len(samples) {
		t.Errorf("want at least %d%% right and at most %d%% wrong", leastRightPercent, mostWrongPercent)
	}
}

// The project's own samples are model-written and model-labelled, and the reader was tuned on them.
func TestOwnSamples(t *testing.T) {
	paths, _ := filepath.Glob("testdata/set*.jsonl")
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) { score(t, readSamples(t, path), 95, 0) })
	}
}

// These are model-labelled too. They come from many countries but are read for a household in the US,
// so a sum with no currency, or with a local sign, cannot be read as it is labelled.
func TestSamplesFromAroundTheWorld(t *testing.T) {
	score(t, readSamples(t, "testdata/world1.jsonl"), 80, 2)
}

func TestSharedSamples(t *testing.T) {
	score(t, readSamples(t, shareddata.Path(t, "alerts.jsonl")), 90, 2)
}

func TestPublicSamples(t *testing.T) {
	score(t, readSamples(t, shareddata.Path(t, "public-alerts.jsonl")), 80, 2)
}

// Every line that the reader of typed entries is tested on must be left to it.
func TestTypedEntriesAndChatterAreNoAlerts(t *testing.T) {
	paths, _ := filepath.Glob("../testdata/set*.txt")
	var samples []sample
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		locale := ""
		for line := range strings.Lines(string(data)) {
			if strings.HasPrefix(line, "[") {
				locale = strings.Trim(line, "[]\n")
			} else if !strings.HasPrefix(line, "//") {
				text, _, _ := strings.Cut(line, " =>")
				samples = append(samples, sample{Text: strings.ReplaceAll(strings.TrimSpace(text), `\n`, "\n"), Locale: locale})
			}
		}
	}
	movements, _ := filepath.Glob("../testdata/movements*.jsonl")
	for _, path := range movements {
		samples = append(samples, readSamples(t, path)...)
	}
	if len(samples) < 1000 {
		t.Fatalf("found only %d lines", len(samples))
	}
	for _, s := range samples {
		want := alert.NotAnAlert
		if strings.HasPrefix(s.Text, "verification code") {
			want = alert.Secret
		}
		if reading := readerFor(cmp.Or(s.Locale, "en-GB")).Read(s.Text); reading.Verdict != want {
			t.Errorf("%s %q has verdict %d", s.Locale, s.Text, reading.Verdict)
		}
	}
	t.Logf("%d lines", len(samples))
}
