package phrase_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/bojanz/currency"

	"tuppence/bot/phrase"
	"tuppence/models"
	"tuppence/models/money"
)

// label is what one entry of a message should come to.
type label struct {
	kind     models.Kind
	amount   string
	currency money.Currency
	date     models.Day
	category string
}

// parseLabels reads "25 USD 2026-04-09 transport; 3 refund". Whatever is left out is
// an expense in the region's currency, today, with no category to check.
func parseLabels(text string, home money.Currency) (labels []label) {
	kinds := []models.Kind{models.Income, models.Refund, models.Transfer, models.Loan, models.Repayment}
	for entry := range strings.SplitSeq(text, ";") {
		fields := strings.Fields(entry)
		l := label{kind: models.Expense, amount: fields[0], currency: home, date: today}
		for _, field := range fields[1:] {
			if day, ok := models.ParseDay(field); ok {
				l.date = day
			} else if field == strings.ToUpper(field) {
				l.currency = money.Currency(field)
			} else if slices.Contains(kinds, models.Kind(field)) {
				l.kind = models.Kind(field)
			} else {
				l.category = field
			}
		}
		labels = append(labels, l)
	}
	return labels
}

func (l label) fits(d models.Draft, home money.Currency) bool {
	return d.Kind == l.kind && sameAmount(d.Amount, l.amount) && cmp.Or(d.Currency, home) == l.currency && cmp.Or(d.Date, today) == l.date
}

func inDoubt(d models.Draft) bool {
	return d.Ambiguity.Amounts != nil || d.Ambiguity.Currencies != nil || d.Ambiguity.Dates != nil || d.Ambiguity.Movements != nil
}

type score struct {
	entries, right, wrong, categories, rightCategories, chat, answered int

	misses []string
}

func (s *score) miss(t *testing.T, how, locale, text, got string) {
	s.misses = append(s.misses, fmt.Sprintf("%s: %s %q", how, locale, text))
	t.Logf("%s: %s %q %s", how, locale, text, got)
}

func (s *score) add(t *testing.T, locale, line string) {
	home, _ := currency.ForCountryCode(currency.NewLocale(locale).Territory)
	c := household(money.Currency(home))
	text, want, isEntry := strings.Cut(line, " => ")
	reader := phrase.For(locale)
	got := reader.Read(strings.ReplaceAll(text, `\n`, "\n"), c)
	if !isEntry {
		s.chat++
		if got.Verdict != phrase.Chatter {
			s.answered++
			s.miss(t, "answered", locale, text, summary(got))
		}
		return
	}
	labels := parseLabels(want, c.Currency)
	asks := slices.ContainsFunc(got.Drafts, inDoubt)
	s.entries++
	switch {
	case !asks && slices.EqualFunc(labels, got.Drafts, func(l label, d models.Draft) bool { return l.fits(d, c.Currency) }):
		s.right++
	case got.Verdict == phrase.Entries && !asks:
		s.wrong++
		s.miss(t, "wrong", locale, text, summary(got))
	default:
		s.miss(t, "missed", locale, text, summary(got))
	}
	for n, l := range labels {
		if l.category == "" {
			continue
		}
		// A message that made no card got no category either.
		s.categories++
		if len(got.Drafts) != len(labels) {
			continue
		}
		named := strings.ReplaceAll(strings.ToLower(got.Drafts[n].Category), " ", "_")
		if guess := cmp.Or(named, reader.Category(got.Drafts[n].Description), "other"); guess == l.category {
			s.rightCategories++
		} else {
			s.miss(t, "not "+l.category, locale, text, guess)
		}
	}
}

// scoreFile reads a set in which "[de-DE]" sets the locale, "text => labels" is an entry, and any other line is chat.
func scoreFile(t *testing.T, path string) (s score) {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	locale := ""
	for line := range strings.Lines(string(text)) {
		switch line = strings.TrimSpace(line); {
		case line == "", strings.HasPrefix(line, "//"):
		case strings.HasPrefix(line, "["):
			locale = strings.Trim(line, "[]")
		default:
			s.add(t, locale, line)
		}
	}
	return s
}

func (s score) String() string {
	return fmt.Sprintf("%d entries: %d right, %d wrong; %d of %d categories right; %d of %d chat lines answered",
		s.entries, s.right, s.wrong, s.rightCategories, s.categories, s.answered, s.chat)
}

// TestAccuracy scores each model-labelled set in testdata, as sent unaddressed to a new household's group.
// The rules have been tuned on these, so it guards against a step back. To measure, add a fresh set and run with -v.
func TestAccuracy(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	if len(paths) == 0 {
		t.Fatal("no sets in testdata")
	}
	for _, path := range paths {
		s := scoreFile(t, path)
		t.Logf("%s: %s", path, s)
		checkMisses(t, filepath.Base(path), s.misses)
	}
}
