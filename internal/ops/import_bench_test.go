package ops_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tuppence/internal/ops"
	"tuppence/models/export"
	"tuppence/models/report"
)

const benchDays = 3650

func BenchmarkImport(b *testing.B) {
	for _, rows := range []int{10_000, 100_000} {
		file := bankHeader + strings.Join(bankRows(rows, benchDays), "")
		b.Run(fmt.Sprint("tuppence/", rows), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				b.StopTimer()
				d := newDesk(b)
				b.StartTimer()
				d.bring("Main", file, fmt.Sprint("Saved: ", rows, " added"))
			}
		})
		b.Run(fmt.Sprint("hledger/", rows), func(b *testing.B) {
			needHledger(b)
			for b.Loop() {
				b.StopTimer()
				folder := b.TempDir()
				for name, text := range map[string]string{
					"books.journal": "", "bank.csv": file, "bank.csv.rules": "skip 1\nfields date, description, amount\naccount1 assets:Main\n",
				} {
					must(b, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
				}
				b.StartTimer()
				says(b, hledger(b, "-f", filepath.Join(folder, "books.journal"), "import", filepath.Join(folder, "bank.csv")), fmt.Sprint(rows, " new"))
			}
		})
	}
}

// A day of identical lines is the worst case for telling them apart.
func BenchmarkImportIdentical(b *testing.B) {
	for _, rows := range []int{40_000, 160_000} {
		file := bankHeader + strings.Repeat("2016-01-01,Bus,-1.10\n", rows)
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				d := newDesk(b)
				b.StartTimer()
				d.bring("Main", file, fmt.Sprint("Saved: ", rows, " added"))
			}
		})
	}
}

// The books are as dense as a million entries in ten years, around the day that is typed.
func BenchmarkTypedAmongBankLines(b *testing.B) {
	const days, aDay = 30, 274
	d := newDesk(b)
	d.bring("Main", bankHeader+strings.Join(bankRows(days*aDay, days), ""))
	for _, text := range []string{"zorblax 3.57 2016-01-15", "zorblax 54 2016-01-15"} {
		b.Run(text, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				must(b, ops.Chat(b.Context(), d.App, 0, strings.NewReader(text+"\nCancel\n"), io.Discard))
			}
		})
	}
}

func BenchmarkExport(b *testing.B) {
	const rows = 50_000
	d := newDesk(b)
	d.bring("Main", bankHeader+strings.Join(bankRows(rows, benchDays), ""))
	for _, format := range export.Formats {
		b.Run(string(format), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				must(b, ops.Read(b.Context(), d.App, 0, func(r report.Reader) error { return format.All(io.Discard, r) }))
			}
			b.ReportMetric(float64(rows*b.N)/b.Elapsed().Seconds(), "entries/s")
		})
	}
}
