package report_test

import (
	"fmt"
	"go/token"
	"log/slog"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"tuppence/gate"
	"tuppence/internal/app"
	"tuppence/internal/config"
	"tuppence/internal/ops"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models"
	"tuppence/models/report"
	"tuppence/models/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// booksWith founds a household in the terminal, and confirms each line.
func booksWith(t *testing.T, lines ...string) (*app.App, *models.Household) {
	settings := config.Config{
		Database: config.Database{URL: testdb.URL(t)}, FX: config.FX{ECBURL: config.Off, WideURL: config.Off},
		Gate: config.Gate{TTL: time.Hour}, Backup: config.Backup{Dir: filepath.Join(t.TempDir(), "backups")},
	}
	a, err := app.Open(t.Context(), settings, slog.New(slog.DiscardHandler), time.Now)
	must(t, err)
	t.Cleanup(func() { a.Close() })
	for _, line := range append([]string{"/start EUR UTC"}, lines...) {
		var out strings.Builder
		must(t, ops.Chat(t.Context(), a, 0, strings.NewReader(line+"\ny\n"), &out))
		if !strings.Contains(out.String(), "✓") {
			t.Fatalf("%q was not saved:\n%s", line, &out)
		}
	}
	house, err := a.Gate.Households.Get(a.DB.Read(t.Context()), 1)
	must(t, err)
	return a, house
}

// seen is all that a reader gives about entry #1, which was saved by proposal 1.
func seen(t *testing.T, r report.Reader) string {
	var text strings.Builder
	note := func(value any, err error) {
		must(t, err)
		fmt.Fprintf(&text, "%+v\n", value)
	}
	noteEntries := func(entries []*models.Entry, err error) {
		must(t, err)
		for _, e := range entries {
			note(*e, nil)
		}
	}
	note(r.Entry(1))
	note(r.RedactedEntry(1))
	note(r.Learned("", 10))
	noteEntries(r.History(1))
	noteEntries(r.Nearby(models.AllDays, report.Numbers{}))
	must(t, r.EachEntry(func(e *models.Entry) error {
		note(*e, nil)
		return nil
	}))
	reconciled, err := r.Reconcile(r.House.Accounts[0], r.House.Base(0), models.LastDay)
	noteEntries(reconciled.Unknown, err)
	page, err := r.Find(report.Query{}, report.Cursor{}, 10)
	noteEntries(page.Entries, err)
	matches, err := r.Count(report.Query{Text: "necklace"})
	must(t, err)
	proposal, err := r.Proposal(1)
	must(t, err)
	if matches.Count > 0 || proposal != nil {
		text.WriteString("necklace")
	}
	return text.String()
}

func TestOnlyItsAuthorAndAnUnmaskedReaderSeeAPrivateEntry(t *testing.T) {
	a, house := booksWith(t, "necklace 80 private")
	conn, author := a.DB.Read(t.Context()), house.FirstOwner()
	other := models.Member{Record: models.Record[models.MemberID]{ID: author.ID + 1}, Role: models.Owner}
	direct := report.New(conn, house, report.Audience{Member: author, Direct: true})
	for name, test := range map[string]struct {
		reader report.Reader
		sees   bool
	}{
		"the zero audience":         {report.New(conn, house, report.Audience{}), false},
		"nobody's direct messages":  {report.New(conn, house, report.Audience{Direct: true}), false},
		"the author in the group":   {report.New(conn, house, report.Audience{Member: author}), false},
		"another owner, directly":   {report.New(conn, house, report.Audience{Member: other, Direct: true}), false},
		"the author, made public":   {direct.Public(), false},
		"unmasked, and made public": {report.Unmasked(conn, house).Public(), false},
		"the author, directly":      {direct, true},
		"unmasked":                  {report.Unmasked(conn, house), true},
	} {
		if text := seen(t, test.reader); strings.Contains(text, "necklace") != test.sees {
			t.Errorf("%s should see it: %t, and saw:\n%s", name, test.sees, text)
		}
	}
}

// Every unmasked read takes a connection, and a reader's audience cannot be set. So
// a caller can unmask only if what it holds gives out a connection, or another reader.
func TestNeitherTheGateNorAReaderGivesAWayToUnmask(t *testing.T) {
	ways := map[reflect.Type]bool{
		reflect.TypeFor[store.DB](): true, reflect.TypeFor[store.Conn](): true, reflect.TypeFor[store.Tx](): true,
		reflect.TypeFor[report.Reader](): true,
	}
	keepTheMask := []string{"Reader.Public()", "Reader.ForMatching()"}
	child := report.New(store.Conn{}, &models.Household{}, report.Audience{Member: models.Member{Role: models.Child}})
	for _, derived := range []report.Reader{child.Public(), child.ForMatching()} {
		if reflect.ValueOf(derived).FieldByName("unmasked").Bool() {
			t.Errorf("one of %v takes the mask off", keepTheMask)
		}
	}
	visited := map[reflect.Type]bool{}
	var follow func(path string, kind reflect.Type)
	explore := func(path string, kind reflect.Type) {
		for method := range reflect.PointerTo(kind).Methods() {
			for result := range method.Type.Outs() {
				if step := path + "." + method.Name + "()"; !slices.Contains(keepTheMask, step) {
					follow(step, result)
				}
			}
		}
		switch kind.Kind() {
		case reflect.Struct:
			for field := range kind.Fields() {
				if token.IsExported(field.Name) {
					follow(path+"."+field.Name, field.Type)
				}
			}
		case reflect.Pointer, reflect.Slice, reflect.Map:
			follow(path, kind.Elem())
		}
	}
	follow = func(path string, kind reflect.Type) {
		if ways[kind] {
			t.Errorf("%s gives out a %s", path, kind)
		} else if !visited[kind] {
			visited[kind] = true
			explore(path, kind)
		}
	}
	explore("Gate", reflect.TypeFor[gate.Gate]())
	explore("Reader", reflect.TypeFor[report.Reader]())

	for field := range reflect.TypeFor[report.Reader]().Fields() {
		if field.IsExported() && field.Name != "House" {
			t.Errorf("a caller can set Reader.%s", field.Name)
		}
	}
}

func TestAReaderCannotBeTurnedToAnotherHousehold(t *testing.T) {
	a, house := booksWith(t, "coffee 3")
	neighbours := *house
	neighbours.ID = 2
	reader := report.New(a.DB.Read(t.Context()), &neighbours, report.Audience{})
	reader.House = house
	if e, err := reader.Entry(1); err == nil {
		t.Errorf("household 2's reader read %+v", e)
	}
}

func TestCountingAgreesWithListing(t *testing.T) {
	lines := []string{"coffee cake 1", "coffee coffeehouse 2", "cake 4 #coffeetrip", "tea 8"}
	// More words start with "w" than a prefix is expanded into.
	for letter := 'a'; letter <= 't'; letter++ {
		lines = append(lines, fmt.Sprintf("wq%c wzz 16", letter))
	}
	a, house := booksWith(t, lines...)
	reader := report.New(a.DB.Read(t.Context()), house, report.Audience{})
	for text, want := range map[string]report.Matches{
		"tea": {Count: 1, SpentMinor: 800}, "coffee": {Count: 3, SpentMinor: 700}, "cake coffee": {Count: 2, SpentMinor: 500},
		"tea cake": {}, "zeppelin": {}, "w": {Count: 20, SpentMinor: 32000}, "w wqt": {Count: 1, SpentMinor: 1600},
	} {
		got, err := reader.Count(report.Query{Text: text})
		must(t, err)
		page, err := reader.Find(report.Query{Text: text}, report.Cursor{}, 100)
		must(t, err)
		if got != want || int64(len(page.Entries)) != want.Count {
			t.Errorf("%q counts %+v and lists %d, want %+v", text, got, len(page.Entries), want)
		}
	}
}
