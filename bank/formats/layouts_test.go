package formats_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"github.com/rogpeppe/go-internal/txtar"

	"tuppence/bank"
	"tuppence/models"
	"tuppence/models/money"
)

// sample is a file from testdata. Its first line there says what to expect, in fields between bars: the day of
// the first payment, words from its description, and every amount. A question is "ask" and its topic, with the
// answer to give in brackets before the rest.
type sample struct{ name, want, file string }

func samples(t testing.TB) (all []sample) {
	paths, err := filepath.Glob("testdata/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatal("no samples", err)
	}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range archive.Files {
			want, file, _ := strings.Cut(string(f.Data), "\n")
			all = append(all, sample{f.Name, want, file})
		}
	}
	return all
}

// amounts writes each line's amount, with its currency where that is not the first line's, and where a transfer goes.
func amounts(s *bank.Statement) string {
	var all []string
	for _, l := range s.Lines {
		text := l.Amount.String()
		if l.Currency != s.Lines[0].Currency {
			text += string(l.Currency)
		}
		if l.Transfer != nil {
			text += fmt.Sprint(">", l.Transfer.Amount, l.Transfer.Currency)
		}
		all = append(all, text)
	}
	return strings.Join(all, " ")
}

func TestLayouts(t *testing.T) {
	for _, c := range samples(t) {
		t.Run(c.name, func(t *testing.T) {
			var opts bank.Options
			want := strings.Split(c.want, " | ")
			for strings.HasPrefix(want[0], "ask ") {
				topic, answer, _ := strings.Cut(strings.TrimPrefix(want[0], "ask "), " ")
				if got := outcome(read(c.file, opts)); !strings.HasPrefix(got, "ask "+topic) {
					t.Fatalf("got %s, want a question about %s", got, topic)
				}
				opts.Set(bank.Topic(topic), strings.Trim(answer, "()"))
				want = want[1:]
			}
			s, err := read(c.file, opts)
			if err != nil || len(s.Lines) == 0 {
				t.Fatalf("got %s, want %s", outcome(s, err), want)
			}
			if first := s.Lines[0]; string(first.Day) != want[0] || !strings.Contains(first.Description, want[1]) || amounts(s) != want[2] {
				t.Errorf("got %s | %s | %s\nwant %s", first.Day, first.Description, amounts(s), strings.Join(want, " | "))
			}
		})
	}
}

// inNoLanguage moves every Latin letter along the alphabet, so that no heading or word is known. Currencies stay.
func inNoLanguage(file string) string {
	var moved strings.Builder
	for file != "" {
		end := strings.IndexFunc(file, func(r rune) bool { return !unicode.IsLetter(r) })
		if end < 0 {
			end = len(file)
		}
		word := file[:end]
		if currency, _ := money.ParseCurrency(word); string(currency) != word && len(word) > 2 {
			word = strings.Map(func(r rune) rune {
				if lower := unicode.ToLower(r); 'a' <= lower && lower <= 'z' {
					return r - lower + 'a' + (lower-'a'+7)%26
				}
				return r
			}, word)
		}
		next := min(end+1, len(file))
		moved.WriteString(word + file[end:next])
		file = file[next:]
	}
	return moved.String()
}

// With no word to go by, a table may need a question or be refused, but it is never misread.
func TestLayoutsInNoLanguage(t *testing.T) {
	right, all := 0, 0
	for _, c := range samples(t) {
		if strings.HasPrefix(c.want, "ask ") || !strings.HasSuffix(c.name, ".csv") || strings.Contains(c.name, "by-words") {
			continue
		}
		all++
		s, err := read(inNoLanguage(c.file), bank.Options{})
		if err != nil {
			t.Log(c.name, outcome(s, err))
			continue
		}
		right++
		if want := c.want[strings.LastIndex(c.want, "| ")+2:]; amounts(s) != want {
			t.Errorf("%s: got %s, want %s", c.name, amounts(s), want)
		}
	}
	if right*3 < all*2 {
		t.Errorf("only %d of %d layouts are read with no question", right, all)
	}
}

// A file with cells or rows moved about gives sound lines, a question or a refusal, whatever is answered.
func TestDamagedLayouts(t *testing.T) {
	all := samples(t)
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		file := all[random.IntN(len(all))].file
		separator := []string{",", ";", "\n"}[random.IntN(3)]
		parts := strings.Split(file, separator)
		for range 1 + random.IntN(4) {
			parts[random.IntN(len(parts))] = []string{"", "0", parts[random.IntN(len(parts))]}[random.IntN(3)]
		}
		checkSound(t, strings.Join(parts, separator), random.IntN)
	}
}

// checkSound reads a file to the end, and lets pick choose the answer to each question.
func checkSound(t *testing.T, file string, pick func(choices int) int) {
	const maxQuestions = 40
	opts := bank.Options{MaxUnzipped: 1 << 20}
	asked := map[string]bool{}
	for range maxQuestions {
		s, err := read(file, opts)
		got := outcome(s, err)
		q, isQuestion := errors.AsType[*bank.Question](err)
		_, isRefusal := errors.AsType[*models.Refusal](err)
		switch {
		case isQuestion && asked[got]:
			t.Fatalf("%s is asked again after %+v in\n%s", got, opts.Answers, file)
		case isQuestion:
			asked[got] = true
			opts.Set(q.Topic, q.Choices[pick(len(q.Choices))])
			continue
		case err != nil && !isRefusal:
			t.Fatal(err)
		case err != nil:
			return
		}
		for _, l := range s.Lines {
			if _, ok := models.ParseDay(string(l.Day)); !ok || l.Amount == 0 || l.Number < 1 || strings.ContainsAny(l.Description+l.Payee, "\r\n") {
				t.Fatalf("got %+v from\n%s", l, file)
			}
		}
		return
	}
}
