package ops_test

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tuppence/bot/chat"
	"tuppence/internal/app"
	"tuppence/internal/config"
	"tuppence/internal/ops"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/transcript"
	"tuppence/models"
	"tuppence/models/export"
	"tuppence/models/report"
	"tuppence/models/store"
)

var background = context.Background()

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// home is a bot on a fake platform, and all that it has shown.
type home struct {
	*transcript.World
	t     *testing.T
	shown []fakes.Shown
}

func newHome(t *testing.T, platform models.Platform, database string) *home {
	h := &home{World: transcript.NewWorld(platform, t.TempDir(), database), t: t}
	t.Cleanup(func() { must(t, h.Close()) })
	return h
}

func (h *home) settle() []fakes.Shown {
	h.t.Helper()
	shown, err := h.Settle()
	must(h.t, err)
	h.shown = append(h.shown, shown...)
	return shown
}

func (h *home) post(post fakes.Post) []fakes.Shown {
	h.t.Helper()
	must(h.t, h.Run())
	post.At = h.Now()
	h.Platform.Post(post)
	return h.settle()
}

func (h *home) say(who, text string) []fakes.Shown {
	h.t.Helper()
	return h.post(fakes.Post{From: h.Platform.Person(who), Chat: h.Platform.Group("home"), Text: text, Mention: text[0] != '/'})
}

// confirm taps the first button of the card that ends an answer, and requires a receipt.
func (h *home) confirm(who string, answer []fakes.Shown) {
	h.t.Helper()
	if len(answer) == 0 || len(answer[len(answer)-1].Buttons) == 0 {
		h.t.Fatalf("no card in %+v", answer)
	}
	card := answer[len(answer)-1]
	h.Platform.Tap(h.Platform.Person(who), card.Chat, card.Message, card.Buttons[0].Token)
	if shown := h.settle(); !slices.ContainsFunc(shown, func(s fakes.Shown) bool { return strings.Contains(s.Text, "✓") }) {
		h.t.Fatalf("%s\nwas not saved: %+v", card.Text, shown)
	}
}

// save has Ana type and confirm each line.
func (h *home) save(lines ...string) {
	h.t.Helper()
	for _, line := range lines {
		h.confirm("Ana", h.say("Ana", line))
	}
}

const founding = "/start EUR Europe/Berlin"

// receipt is every byte value, so that no database can take it for text.
func receipt() (picture []byte) {
	for b := range 256 {
		picture = append(picture, byte(b))
	}
	return picture
}

// liveIn fills the books with a little of everything.
func (h *home) liveIn() {
	h.save(founding)
	h.confirm("Ana", h.say("Ben", "/join"))
	h.save("coffee 3.50", "crème brûlée 25 usd yesterday #rome", "+2500 salary", "dinner 90 split", "lent Alex 50", "refund 20 shoes",
		"/edit 1 amount 4", "/undo 6", "/category add Pets", "/account add Savings 100", "move 200 from Main to Savings")
	ben := h.Platform.Person("Ben")
	h.confirm("Ben", h.post(fakes.Post{From: ben, Chat: h.Platform.Direct(ben), Text: "gift 80 private Main"}))
	h.say("Ana", "taxi 12 Main")
	must(h.t, h.App.DB.Write(background, func(tx *store.Tx) error {
		return attach(tx, receipt())
	}))
}

func settingsFor(t testing.TB, database string) config.Config {
	return config.Config{
		Database: config.Database{URL: database}, FX: config.FX{ECBURL: config.Off, WideURL: config.Off},
		Backup: config.Backup{Dir: filepath.Join(t.TempDir(), "backups"), Keep: 14},
	}
}

func restoring(settings config.Config, path string) ops.Restore {
	return ops.Restore{Settings: settings, Log: slog.New(slog.DiscardHandler), Now: time.Now, Out: io.Discard, Path: path}
}

// exported opens a database as any command would, checks it, and gives its export and the receipt of its first entry.
func exported(t *testing.T, settings config.Config) (lines string, picture []byte) {
	t.Helper()
	a, err := app.Open(background, settings, slog.New(slog.DiscardHandler), time.Now)
	must(t, err)
	defer a.Close()
	must(t, ops.Check(background, a, 0, io.Discard))
	var out strings.Builder
	must(t, ops.ReadUnmasked(background, a, 1, func(r report.Reader) error {
		provenance, err := r.Provenance(&models.Entry{Proposal: 2})
		must(t, err)
		picture = provenance.Picture
		return export.JSONL.All(&out, r)
	}))
	return out.String(), picture
}

// dump is every row of every table, read without the backup's code.
func dump(t *testing.T, database string) map[string][]string {
	t.Helper()
	db, err := store.Open(background, database, store.Options{AsIs: true})
	must(t, err)
	defer db.Close()
	tables, err := db.Read(background).Tables()
	must(t, err)
	all := map[string][]string{}
	for _, table := range tables {
		rows, err := store.All(db.Read(background), `SELECT * FROM `+table.Name, nil, func(row *[]any) (into store.Args) {
			*row = make([]any, len(table.Columns))
			for i := range *row {
				into = append(into, &(*row)[i])
			}
			return into
		})
		must(t, err)
		for _, row := range rows {
			all[table.Name] = append(all[table.Name], strings.NewReplacer("true", "1", "false", "0").Replace(fmt.Sprint(row)))
		}
		slices.Sort(all[table.Name])
	}
	return all
}

func files(shown []fakes.Shown) (sent []*chat.File) {
	for _, one := range shown {
		if one.File != nil {
			sent = append(sent, one.File)
		}
	}
	return sent
}

func write(t *testing.T, name string, data []byte) string {
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, data, 0o600))
	return path
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func glob(pattern ...string) []string {
	paths, _ := filepath.Glob(filepath.Join(pattern...))
	return paths
}

// attach keeps a picture with the first household's second proposal, as if a photo had asked for it.
func attach(tx *store.Tx, picture []byte) error {
	return tx.Do(`INSERT INTO pictures (household_id, proposal_id, data) VALUES (1, 2, ?) ON CONFLICT DO NOTHING`, picture)
}
