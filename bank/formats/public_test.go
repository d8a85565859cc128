package formats_test

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/shopspring/decimal"

	"tuppence/bank"
	"tuppence/bank/formats"
	"tuppence/internal/testing/fakes/shareddata"
	"tuppence/models"
)

func read[T string | []byte](file T, opts bank.Options) (*bank.Statement, error) {
	return formats.Read(bytes.NewReader([]byte(file)), int64(len(file)), opts)
}

func TestPublicStatements(t *testing.T) {
	folder := shareddata.Path(t, "statements")
	expected, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	// How the "ambiguous" column starts, with the question that it calls for and the reading that it uses.
	doubts := map[string][2]string{"sign:": {"sign", "positive"}, "day/month": {"date_order", "mdy"}, "whether": {"fee", "on_top"}}
	for _, row := range strings.Split(strings.TrimSpace(string(expected)), "\n")[1:] {
		want := strings.Split(row, "\t")
		t.Run(want[0], func(t *testing.T) {
			file, err := os.ReadFile(filepath.Join(folder, want[0]))
			if err != nil {
				t.Fatal(err)
			}
			var opts bank.Options
			if want[6] != "" {
				doubt := doubts[strings.Fields(want[6])[0]]
				_, err := read(file, opts)
				q, asked := errors.AsType[*bank.Question](err)
				if !asked || string(q.Topic) != doubt[0] || q.Line == 0 || q.Value == "" || !slices.Contains(q.Choices, doubt[1]) {
					t.Fatalf("got %#v, want a question about %s", err, doubt[0])
				}
				opts.Set(q.Topic, doubt[1])
			}
			s, err := read(file, opts)
			if err != nil {
				t.Fatalf("%#v", err)
			}
			var sum bank.Figure
			var currencies []string
			first, last := models.LastDay, models.FirstDay
			for _, l := range s.Lines {
				sum, first, last = sum+l.Amount, min(first, l.Day), max(last, l.Day)
				currencies = append(currencies, string(l.Currency))
				if l.Description == "" {
					t.Errorf("line %d has no description", l.Number)
				}
			}
			slices.Sort(currencies)
			want[2] = decimal.RequireFromString(want[2]).String()
			got := []string{strconv.Itoa(len(s.Lines)), sum.String(), string(first), string(last), strings.Join(slices.Compact(currencies), ",")}
			if !slices.Equal(got, want[1:6]) {
				t.Errorf("got %q, want %q", got, want[1:6])
			}
		})
	}
}

// Each of these files was once misread. This leaves out those that need another file in the books first.
func TestFaultyReadings(t *testing.T) {
	folder := shareddata.Path(t, "bank-faults")
	expected, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(expected)), "\n")[1:] {
		want := strings.Split(row, "\t")
		if strings.Contains(row, ".first.csv") {
			continue
		}
		t.Run(want[0], func(t *testing.T) {
			file, err := os.ReadFile(filepath.Join(folder, want[0]))
			if err != nil {
				t.Fatal(err)
			}
			s, err := read(file, bank.Options{})
			if err != nil {
				t.Fatal(outcome(s, err))
			}
			own, _, _ := strings.Cut(want[1], " ")
			sums := map[string]bank.Figure{}
			first, last := models.LastDay, models.FirstDay
			for _, l := range s.Lines {
				sums[cmp.Or(string(l.Currency), own)] += l.Amount
				first, last = min(first, l.Day), max(last, l.Day)
			}
			for sum := range strings.SplitSeq(want[3], ", ") {
				amount, currency, _ := strings.Cut(sum, " ")
				if !sums[cmp.Or(currency, own)].Decimal().Equal(decimal.RequireFromString(amount)) {
					t.Errorf("got %v, want %s", sums, want[3])
				}
			}
			if strconv.Itoa(len(s.Lines)) != want[2] || string(first) != want[4] || string(last) != want[5] {
				t.Errorf("got %s, want %q", outcome(s, nil), want[2:6])
			}
		})
	}
}
