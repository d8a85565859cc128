package pictures

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/transcript"
	"tuppence/models"
	"tuppence/models/money"
)

const (
	firstDay models.Day = "2025-01-01"
	today    models.Day = "2026-12-14"
)

// family is Ana's household, in its Telegram group.
type family struct {
	t        *testing.T
	world    *transcript.World
	currency money.Currency
}

func newFamily(t *testing.T, currency money.Currency, locale string) family {
	folder := t.TempDir()
	f := family{t, transcript.NewWorld("telegram", folder, filepath.Join(folder, "books.db")), currency}
	t.Cleanup(func() {
		if err := f.world.Close(); err != nil {
			t.Error(err)
		}
	})
	f.world.Wait(today.Time().Add(11 * time.Hour).Sub(f.world.Now()))
	if err := f.world.Run(); err != nil {
		t.Fatal(err)
	}
	f.save(fmt.Sprint("/start ", currency, " Europe/Berlin ", locale))
	return f
}

func (f family) settle() []fakes.Shown {
	f.t.Helper()
	shown, err := f.world.Settle()
	if err != nil {
		f.t.Fatal(err)
	}
	return slices.DeleteFunc(shown, func(m fakes.Shown) bool { return m.Note })
}

func (f family) send(text string, file *fakes.Upload) []fakes.Shown {
	platform := f.world.Platform
	platform.Post(fakes.Post{From: platform.Person("Ana"), Chat: platform.Group("home"), Text: text, File: file, At: f.world.Now()})
	return f.settle()
}

func (f family) say(text string) []fakes.Shown { return f.send(text, nil) }

// confirm taps the first button of the last message, and gives the receipt.
func (f family) confirm(shown []fakes.Shown) fakes.Shown {
	f.t.Helper()
	if len(shown) == 0 || len(shown[len(shown)-1].Buttons) == 0 {
		f.t.Fatalf("no card in %+v", shown)
	}
	card := shown[len(shown)-1]
	f.world.Platform.Tap(f.world.Platform.Person("Ana"), card.Chat, card.Message, card.Buttons[0].Token)
	answers := f.settle()
	if len(answers) == 0 || !strings.Contains(answers[0].Text, "✓") {
		f.t.Fatalf("%s got no receipt: %+v", card.Text, answers)
	}
	return answers[0]
}

func (f family) save(texts ...string) {
	f.t.Helper()
	for _, text := range texts {
		f.confirm(f.say(text))
	}
}

// file gives the one file that a command sends.
func (f family) file(command string) *chat.File {
	f.t.Helper()
	shown := f.say(command)
	i := slices.IndexFunc(shown, func(m fakes.Shown) bool { return m.File != nil })
	if i < 0 {
		f.t.Fatalf("%s sent no file: %+v", command, shown)
	}
	return shown[i].File
}

// habit is a payment that comes on a day of each month or, with no day, by chance so many times a month.
type habit struct {
	payee, category string
	// minor is the usual amount, and negative for spending.
	minor         int64
	day, perMonth int
}

var habits = []habit{
	{"Salary", "Salary", 395000, 1, 0}, {"Rent", "Housing", -128000, 2, 0}, {"City Power", "Utilities", -11800, 5, 0},
	{"Fibrenet", "Utilities", -3999, 9, 0}, {"Streambox", "Fun", -1299, 11, 0}, {"Swimming Club", "Health", -3400, 3, 0},
	{"Corner Market", "Groceries", -5800, 0, 8}, {"Müller's Bakery", "Groceries", -900, 0, 6}, {"Café Luna", "Eating out", -1100, 0, 5},
	{"Pizzeria Roma", "Eating out", -5200, 0, 2}, {"Fuel Stop", "Transport", -6100, 0, 3}, {"Pharmacy", "Health", -2100, 0, 1},
	{"Shoes and More", "Shopping", -9500, 0, 2}, {"Cinema", "Fun", -3600, 0, 2},
}

// live saves nearly two years of some habits, which are the same in every run.
func (f family) live(habits []habit) {
	f.t.Helper()
	chance := rand.New(rand.NewPCG(2026, 1))
	var file strings.Builder
	file.WriteString("date,description,amount,currency,category\n")
	for day := firstDay; day < today; day = day.Add(1) {
		for _, h := range habits {
			amount := money.Amount{Minor: h.minor, Currency: f.currency}
			if h.day == 0 {
				amount.Minor = h.minor/2 + h.minor*chance.Int64N(1000)/1000
			}
			if h.day == day.Time().Day() || chance.IntN(30) < h.perMonth {
				fmt.Fprintf(&file, "%s,%q,%s,%s,%q\n", day, h.payee, amount.Figure(), f.currency, h.category)
			}
		}
	}
	f.confirm(f.send("/import Main", &fakes.Upload{Kind: chat.Document, Name: "books.csv", Data: []byte(file.String())}))
}
