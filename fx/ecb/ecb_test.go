package ecb

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"tuppence/fx"
	"tuppence/fx/internal/download"
	"tuppence/internal/testing/fakes/fakerates"
	"tuppence/internal/testing/fakes/shareddata"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models"
)

const (
	daily   = "eurofxref-daily.xml"
	recent  = "eurofxref-hist-90d.xml"
	history = "eurofxref-hist.zip"
)

type folder map[string][]byte

func (f folder) serve(t testing.TB) *Source {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if body, ok := f[strings.TrimPrefix(r.URL.Path, "/rates/")]; ok {
			_, _ = w.Write(body)
		} else {
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return New(server.URL + "/rates/")
}

func oneDay(day models.Day) []byte {
	return fmt.Appendf(nil, `<Envelope><Cube><Cube time="%s"><Cube currency="USD" rate="1.1"/></Cube></Cube></Envelope>`, day)
}

func TestReadsTheRealFiles(t *testing.T) {
	for name, parse := range map[string]func([]byte) (sheets, error){
		daily: parseXML, recent: parseXML, "eurofxref-hist.csv": func(csv []byte) (sheets, error) { return parseZip(fakerates.Zip(csv)) },
	} {
		body, err := os.ReadFile(shareddata.Path(t, "fx/"+name))
		if err != nil {
			t.Fatal(err)
		}
		all, err := parse(body)
		if err != nil || len(all) == 0 {
			t.Fatalf("%s: %d days, %v", name, len(all), err)
		}
		for day, sheet := range all {
			_, hasFirst := sheet.Units("USD")
			_, hasLast := sheet.Units("ZAR")
			if _, hasRetired := sheet.Units("CYP"); !hasFirst || !hasLast || hasRetired {
				t.Fatalf("%s, %s: %s", name, day, sheet)
			}
		}
		if usd, _ := all["2024-02-27"].Units("USD"); name != recent && usd.String() != "1.0856" {
			t.Errorf("%s: a euro was %s USD", name, usd)
		}
	}
}

func TestPassesOverStaleAndBrokenFiles(t *testing.T) {
	source := folder{
		daily: oneDay("2024-02-27"), recent: []byte("<html>Sorry</html>"), history: fakerates.Zip([]byte("Date,USD,\n2026-04-09,1.1710,\n")),
	}.serve(t)
	answer, err := source.Fetch(t.Context(), "2026-04-10", "2026-04-10")
	if usd, _ := answer.Sheets["2026-04-09"].Units("USD"); err != nil || usd.String() != "1.171" || answer.OutOfDate {
		t.Errorf("got %+v, %v", answer, err)
	}
}

func TestRefusesABadHistory(t *testing.T) {
	good := fakerates.Zip([]byte("Date,USD,\n2026-04-09,1.1710,\n"))
	for name, c := range map[string]struct {
		body []byte
		want error
	}{
		"cut short":    {good[:len(good)/2], errUnreadable},
		"a short row":  {fakerates.Zip([]byte("Date,USD,JPY,\n2026-04-09,1.1")), errUnreadable},
		"a bad date":   {fakerates.Zip([]byte("Date,USD,\n9 April 2026,1.1,\n")), errUnreadable},
		"no rows":      {fakerates.Zip([]byte("Date,USD,\n")), errUnreadable},
		"too large":    {make([]byte, maxFileBytes+1), download.ErrTooLarge},
		"unzips large": {fakerates.Zip(make([]byte, maxUnzippedBytes+1)), download.ErrTooLarge},
	} {
		if _, err := (folder{history: c.body}).serve(t).Fetch(t.Context(), "2026-04-09", "2026-12-01"); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestCheck(t *testing.T) {
	if err := (folder{daily: oneDay(models.DayOf(time.Now()).Add(-2))}).serve(t).Check(t.Context()); err != nil {
		t.Error(err)
	}
	for _, f := range []folder{{}, {history: fakerates.Zip([]byte("Date,USD,\n2020-01-02,1.1,\n"))}} {
		if f.serve(t).Check(t.Context()) == nil {
			t.Error("a missing or stale source passed")
		}
	}
}

func FuzzFiles(f *testing.F) {
	f.Add(oneDay("2026-04-09"))
	f.Add([]byte("Date,USD,JPY,\n2026-04-09,1.1710,N/A,\n"))
	f.Fuzz(func(t *testing.T, body []byte) {
		fromXML, _ := parseXML(body)
		fromCSV, _ := parseCSV(bytes.NewReader(body))
		for _, all := range []sheets{fromXML, fromCSV} {
			for day, sheet := range all {
				_, valid := models.ParseDay(string(day))
				if usd, ok := sheet.Units("USD"); !valid || ok != strings.Contains(string(sheet), "USD") || ok && !usd.IsPositive() {
					t.Errorf("%q: %q", day, sheet)
				}
			}
		}
	})
}

// BenchmarkFirstOldDate caches a history the size of the real one: 30 rates a day since 1999.
func BenchmarkFirstOldDate(b *testing.B) {
	csv := []byte("Date" + strings.Repeat(",USD", 30))
	for day := firstDay; day < "2026-04-13"; day = day.Add(1) {
		if weekday := day.Time().Weekday(); weekday != time.Saturday && weekday != time.Sunday {
			csv = fmt.Appendf(csv, "\n%s%s", day, strings.Repeat(",1.1710", 30))
		}
	}
	source := folder{history: fakerates.Zip(csv)}.serve(b)
	for b.Loop() {
		if _, err := fx.New(testdb.Open(b), models.Day("2026-04-13").Time, source).On(b.Context(), "2020-03-02", "USD", "EUR"); err != nil {
			b.Fatal(err)
		}
	}
}
