package formats_test

import (
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tuppence/bank"
	"tuppence/models"
)

// Whatever the layout, the reading is right, or becomes so with some answer to each question.
func TestRightOrAQuestion(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pick := func(label string, choices ...string) string { return rapid.SampledFrom(choices).Draw(t, label) }
		dates := pick("dates", "2006-01-02", "02/01/2006", "1/2/2006", "02.01.2006", "2 Jan 2006", "Jan 2, 2006")
		marks, style := pick("marks", ".,", ",.", ", ", ".'"), pick("style", "signed", "card", "pair", "marked")
		written := func(cents int) string {
			text := fmt.Sprintf("%d%c%02d", max(cents, -cents)/100, marks[0], max(cents, -cents)%100)
			if len(text) > 6 {
				text = text[:len(text)-6] + marks[1:] + text[len(text)-6:]
			}
			return strings.Repeat("-", min(max(-cents, 0), 1)) + text
		}
		header := strings.Split(pick("header", "Date,Details,Amount,Debit,Credit,Type,Balance", "Siku,Maelezo,Kiasi,Toka,Ingia,Aina,Salio", ""), ",")
		words := strings.Split(pick("words", "DR,CR", "Toka,Ingia"), ",")
		columns := map[string][]int{"signed": {0, 1, 2}, "card": {0, 1, 2}, "pair": {0, 1, 3, 4}, "marked": {0, 1, 2, 5}}[style]
		if rapid.Bool().Draw(t, "balance") {
			columns = append(columns, 6)
		}
		columns = rapid.Permutation(columns).Draw(t, "columns")
		day, balance := models.Day("2024-01-01").Add(rapid.IntRange(0, 400).Draw(t, "start")), rapid.IntRange(-9000, 900000).Draw(t, "opening")
		var rows [][]string
		var want []string
		for i := range rapid.IntRange(3, 12).Draw(t, "rows") {
			cents := -rapid.IntRange(1, 200000).Draw(t, "cents")
			cells := []string{"", fmt.Sprint("Corner shop, branch ", i), written(-cents), written(-cents), "", words[0], ""}
			if i%4 == 1 { // A household pays more often than it is paid.
				cents, cells[3], cells[4], cells[5] = -cents, "", cells[3], words[1]
			}
			if sign := map[string]int{"signed": 1, "card": -1}[style]; sign != 0 {
				cells[2] = written(sign * cents)
			}
			day, balance = day.Add(rapid.IntRange(0, 5).Draw(t, "days")), balance+cents
			cells[0], cells[6] = day.Time().Format(dates), written(balance)
			rows, want = append(rows, cells), append(want, fmt.Sprint(day, " ", bank.Figure(cents*100)))
		}
		if rapid.Bool().Draw(t, "newest first") {
			slices.Reverse(rows)
			slices.Reverse(want)
		}
		if len(header) > 1 {
			rows = slices.Insert(rows, 0, header)
		}
		var file strings.Builder
		w := csv.NewWriter(&file)
		w.Comma = rune(pick("separator", ",", ";", "\t")[0])
		for _, cells := range rows {
			var record []string
			for _, c := range columns {
				record = append(record, cells[c])
			}
			_ = w.Write(record)
		}
		w.Flush()
		// Unsigned amounts with nothing to mark them are not among these layouts, so a refusal is a failure too.
		var right func(bank.Options, int) bool
		right = func(opts bank.Options, asked int) bool {
			s, err := read(file.String(), opts)
			if q, ok := errors.AsType[*bank.Question](err); ok && asked < 4 {
				return slices.ContainsFunc(q.Choices, func(choice string) bool { opts.Set(q.Topic, choice); return right(opts, asked+1) })
			}
			t.Log(opts.Answers, outcome(s, err))
			return err == nil && slices.EqualFunc(s.Lines, want, func(l bank.Line, w string) bool { return fmt.Sprint(l.Day, " ", l.Amount) == w })
		}
		if !right(bank.Options{}, 0) {
			t.Fatalf("want %q from\n%s", want, file.String())
		}
	})
}
