package pdf_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-pdf/fpdf"
	"github.com/rogpeppe/go-internal/txtar"

	"tuppence/bank"
	"tuppence/bank/pdf"
	"tuppence/internal/testing/fakes/shareddata"
	"tuppence/models"
)

var layoutCount = flag.Int("layouts", 24, "how many generated layouts to read")

// outcome writes what came of a file, a line for each payment and closing balance.
func outcome(file []byte) []string {
	s, err := pdf.Read(string(file), bank.Options{MaxRows: 1000})
	if refusal, ok := errors.AsType[*models.Refusal](err); ok {
		text := string(refusal.Reason)
		for _, arg := range refusal.Args {
			text += " " + arg.Text
		}
		return []string{text}
	}
	if invoice, ok := errors.AsType[*bank.Invoice](err); ok {
		return []string{models.OneLine(fmt.Sprint("invoice ", invoice.Day, " ", invoice.Total.Amount, " ", invoice.Total.Currency, " ", invoice.Seller))}
	}
	if err != nil {
		return []string{err.Error()}
	}
	var lines []string
	for _, l := range s.Lines {
		lines = append(lines, models.OneLine(fmt.Sprint(l.Account, " ", l.Day, " ", l.Amount, " ", l.Currency, " ", l.Description)))
	}
	for _, b := range s.Closing {
		lines = append(lines, models.OneLine(fmt.Sprint("closing ", b.Account, " ", b.Amount)))
	}
	return lines
}

func TestGeneratedLayouts(t *testing.T) {
	for seed := range uint64(*layoutCount) {
		r := rand.New(rand.NewPCG(seed, 1))
		l := randomLayout(r)
		p, payments := l.print(r)
		got := slices.DeleteFunc(outcome(p.bytes(t)), func(line string) bool { return strings.HasPrefix(line, "closing") })
		for i, pay := range payments {
			want := fmt.Sprint(pay.day.Format(time.DateOnly), " ", bank.Figure(pay.cents*100), " ", strings.Join(pay.words, " "))
			if l.accounts > 1 {
				want = pay.account + " " + want
			}
			if len(got) != len(payments) || got[i] != want {
				l.wording = wording{opening: l.opening}
				t.Errorf("seed %d: %+v\n%d lines for %d, got %q, want %q", seed, l, len(got), len(payments), got[min(i, len(got)-1)], want)
				break
			}
		}
	}
}

func TestALayoutThatLacksALineIsRefused(t *testing.T) {
	for seed := range uint64(*layoutCount) {
		r := rand.New(rand.NewPCG(seed, 2))
		l := randomLayout(r)
		l.dropped = 1 + r.IntN(8)
		p, _ := l.print(r)
		if got := outcome(p.bytes(t)); !strings.HasPrefix(got[0], "pdf_wrong_") {
			l.wording = wording{opening: l.opening}
			t.Errorf("seed %d: %+v\ngot %q", seed, l, got[0])
		}
	}
}

// Each sketch in the archive is followed, after a line of equals signs, by what it must give.
func TestSketchedLayouts(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/sketches.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		text, want, _ := strings.Cut(string(file.Data), "===\n")
		p := sketch(strings.ReplaceAll(text, "(new page)", "\f"))
		if got := strings.Join(outcome(p.bytes(t)), "\n") + "\n"; got != want {
			t.Errorf("%s gave\n%swant\n%s", file.Name, got, want)
		}
	}
}

func publicFile(t testing.TB, name string) string {
	file, err := os.ReadFile(filepath.Join(shareddata.Path(t, "pdf"), name))
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func TestPublicStatements(t *testing.T) {
	for name, want := range map[string]string{
		"sg-bank.pdf": "12 lines from 2025-06-01, 1024.43 in, -1138.85 out, closing 15336.33",
		"us-card.pdf": "15 lines from 2025-06-02, 2157.6 in, -3875.92 out, closing -3565.64",
		"nl-bank.pdf": "22 lines from 2025-10-02, 7961.62 in, -8811.58 out, closing 14470.04",
	} {
		s, err := pdf.Read(publicFile(t, name), bank.Options{MaxRows: 100})
		if err != nil {
			t.Fatal(name, err)
		}
		var in, out bank.Figure
		for _, l := range s.Lines {
			in, out = in+max(l.Amount, 0), out+min(l.Amount, 0)
		}
		if got := fmt.Sprintf("%d lines from %s, %s in, %s out, closing %s", len(s.Lines), s.Lines[0].Day, in, out, s.Closing[0].Amount); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestAScanIsNamed(t *testing.T) {
	p := sketch("Scanned with Pocket Scanner")
	p.Rect(20, 80, 500, 700, "F")
	if got := outcome(p.bytes(t)); got[0] != string(bank.PDFScan) {
		t.Errorf("got %q", got)
	}
}

func TestALockedStatementOpensWithItsPassword(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	p, payments := randomLayout(r).print(r)
	p.SetProtection(fpdf.CnProtectPrint, "larch 0412", "owner")
	locked := p.bytes(t)
	if got := outcome(locked); got[0] != string(bank.PDFLocked) {
		t.Fatalf("without a password: %q", got)
	}
	if _, err := pdf.Unlock(locked, "elm"); err == nil {
		t.Error("a wrong password opened it")
	}
	unlocked, err := pdf.Unlock(locked, "larch 0412")
	if got := outcome(unlocked); err != nil || len(got) <= len(payments) {
		t.Errorf("got %q, %v", got, err)
	}
}

func BenchmarkFourPages(b *testing.B) {
	file := publicFile(b, "us-card.pdf")
	for b.Loop() {
		if _, err := pdf.Read(file, bank.Options{MaxRows: 100}); err != nil {
			b.Fatal(err)
		}
	}
}
