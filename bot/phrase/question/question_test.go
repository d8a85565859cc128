package question_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"tuppence/bot/phrase"
	"tuppence/bot/phrase/question"
	"tuppence/internal/testing/fakes/shareddata"
	"tuppence/models"
	"tuppence/models/report"
)

var locales = []string{"en-GB", "en-US", "de-DE", "es-ES", "fr-FR", "pt-BR"}

func outcome(house *models.Household, r question.Reading, err error) string {
	switch {
	case r.Topic == "":
		return "-"
	case err != nil || !r.Understood():
		return "partly"
	}
	return strings.TrimSpace(string(r.Topic) + " " + describe(house, r))
}

func TestQuestions(t *testing.T) {
	file, err := os.ReadFile("testdata/questions.txt")
	if err != nil {
		t.Fatal(err)
	}
	var reader question.Reader
	var house *models.Household
	var last question.Reading
	for line := range strings.Lines(string(file)) {
		line = strings.TrimSpace(line)
		text, want, isQuestion := strings.Cut(line, " | ")
		if strings.HasPrefix(line, "[") {
			reader, house = readerFor(strings.Trim(line, "[]"))
		}
		if !isQuestion {
			continue
		}
		text, followsUp := strings.CutPrefix(text, "> ")
		if !followsUp {
			last = question.Reading{}
		}
		last, err = reader.Question(text, last)
		if got := outcome(house, last, err); got != want {
			t.Errorf("%q: got %q %q, want %q", text, got, last.Unknown, want)
		}
	}
}

func TestSharedQuestions(t *testing.T) {
	file, err := os.ReadFile(shareddata.Path(t, "questions.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	topics := map[string]string{"spent": "sum", "income": "sum income", "largest": "one largest", "last": "one", "budget_left": "budget"}
	for line := range strings.Lines(string(file)) {
		var sample struct{ Text, Locale, Measure, Category, Shop, Account, From, To string }
		if err := json.Unmarshal([]byte(line), &sample); err != nil {
			t.Fatal(err)
		}
		want := []string{sample.Measure, strings.ReplaceAll(strings.ToLower(sample.Category), " ", "_"), "", sample.Account, ""}
		if topic, ok := topics[sample.Measure]; ok {
			want[0] = topic
		}
		if sample.Shop != "" {
			want[2] = "'" + strings.ToLower(sample.Shop) + "'"
		}
		if sample.From != "" {
			want[4] = strings.ReplaceAll(sample.From+".."+sample.To, "2026-", "")
		}
		reader, house := readerFor(sample.Locale)
		reading, err := reader.Question(sample.Text, question.Reading{})
		if got := outcome(house, reading, err); got != strings.Join(strings.Fields(strings.Join(want, " ")), " ") {
			t.Errorf("%q: got %q %q, want %q", sample.Text, got, reading.Unknown, want)
		}
	}
}

func TestSpelledQueriesReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 600 {
		reader, house := readerFor(locales[random.IntN(len(locales))])
		var q report.Query
		from := today.Add(-400 - random.IntN(400))
		for _, set := range []func(){
			func() {
				q.Kinds = [][]models.Kind{report.SpendingKinds(), {models.Income}, {models.Expense}}[random.IntN(3)]
			},
			func() { q.Days = models.Days{From: from, To: from.Add(random.IntN(390))} },
			func() { q.Categories = []models.CategoryID{3, models.CategoryID(4 + random.IntN(5))} },
			func() { q.Tags = []models.TagID{1} },
			func() { q.Member = 2 },
			func() { q.Account = models.AccountID(1 + random.IntN(4)) },
			func() { q.Text = []string{"last march", "by 12", "Café & co"}[random.IntN(3)] },
			func() { q.Amount = report.AmountRange{MinMinor: random.Int64N(3000), MaxMinor: 202600} },
			func() { q.Order = []report.Order{report.Largest, report.Smallest, report.Earliest}[random.IntN(3)] },
			func() { q.By = report.Groupings[random.IntN(len(report.Groupings))] },
		} {
			if random.IntN(2) == 0 {
				set()
			}
		}
		if q.Order != report.Latest && q.Kinds == nil {
			q.Kinds = []models.Kind{models.Expense} // As the reader leaves every list by size.
		}
		if q.Days.From != "" {
			q.Compare = []report.Comparison{"", report.WithPrevious, report.WithLastYear}[random.IntN(3)]
		}
		words := question.Spell(house, q)
		reading, err := reader.Filter(words)
		got := reading.Query
		sameBaseline := got.Baseline(house.Payday) == q.Baseline(house.Payday)
		got.Compare, got.Against = q.Compare, q.Against
		if err != nil || !sameBaseline || !reflect.DeepEqual(got, q) {
			t.Fatalf("%s: %s reads as %+v, %v; want %+v", house.Locale, words, reading.Query, err, q)
		}
	}
}

func FuzzReader(f *testing.F) {
	for text := range filters {
		f.Add(text, uint8(len(text)))
	}
	f.Add("wie viel vom 3. bis 12. oktober für lebensmittelkosten im vergleich zum vorjahr", uint8(2))
	f.Fuzz(func(t *testing.T, text string, locale uint8) { checkDates(t, text, locales[int(locale)%len(locales)]) })
}

// checkDates fails if words are read into days that do not exist or run backwards.
func checkDates(t *testing.T, text, locale string) {
	reader, house := readerFor(locale)
	earlier, _ := reader.Question("how much since march", question.Reading{})
	asked, askErr := reader.Question(text, earlier)
	filtered, filterErr := reader.Filter(text)
	for reading, err := range map[*question.Reading]error{&asked: askErr, &filtered: filterErr} {
		days := reading.Query.Span()
		_, fromExists := models.ParseDay(string(days.From))
		_, toExists := models.ParseDay(string(days.To))
		if err == nil && (!fromExists || !toExists || days.From > days.To) {
			t.Errorf("%q reads as %s", text, describe(house, *reading))
		}
	}
}

func BenchmarkQuestion(b *testing.B) {
	reader, _ := readerFor("en-GB")
	b.ReportAllocs()
	for b.Loop() {
		if reading, err := reader.Question("how much did we spend on groceries at lidl last month?", question.Reading{}); err != nil || !reading.Understood() {
			b.Fatal(reading, err)
		}
	}
}

// The router answers a plain question before it looks for entries, so no message that the entry reader's own tests hold may be one.
func TestEntriesAreNoQuestions(t *testing.T) {
	names, err := filepath.Glob("../testdata/set*.txt")
	if err != nil || len(names) == 0 {
		t.Fatal(names, err)
	}
	var texts []string
	for _, name := range names {
		file, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(file)) {
			text, _, _ := strings.Cut(strings.TrimSpace(line), " => ")
			texts = append(texts, text)
		}
	}
	texts = append(texts, "top 15", "12 compras ayer", "income 2000", "salary 2025", "spent 2025 on rent", "total 45", "bank charges 5", "last minute 2020")
	for _, locale := range locales {
		reader, house := readerFor(locale)
		words := phrase.In(house, house.Members[0], today)
		words.Context.Addressed = true
		for _, text := range texts {
			reading, err := reader.Question(text, question.Reading{})
			if err == nil && reading.Understood() && reading.Plain && words.Entries(text).Verdict == phrase.Entries {
				t.Errorf("%s: the entry %q is taken for %q", locale, text, outcome(house, reading, nil))
			}
		}
	}
}

func TestShuffledWordsGiveRealDates(t *testing.T) {
	file, err := os.ReadFile("testdata/questions.txt")
	if err != nil {
		t.Fatal(err)
	}
	words := append(strings.Fields(string(file)), strings.Fields(`1200 years 31 feb 1900-01-01 2199-12-31 " € q4 before after vs 0 kind=9 0th`)...)
	random := rand.New(rand.NewPCG(3, 4))
	for range 8000 {
		text, near := "", random.IntN(len(words))
		for range 1 + random.IntN(7) {
			// Words from one place in the file are mostly of one language, and the odd ones at its end are hard cases.
			place := []int{near + random.IntN(80), len(words) - 1 - random.IntN(16)}[random.IntN(4)/3]
			text += words[place%len(words)] + " "
		}
		checkDates(t, text, locales[random.IntN(len(locales))])
	}
}
