package fx_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"tuppence/fx"
	"tuppence/fx/ecb"
	"tuppence/fx/frankfurter"
	"tuppence/internal/testing/fakes/fakerates"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/store"
)

type world struct {
	t         testing.TB
	now       time.Time
	db        *store.DB
	ecb, wide *fakerates.Server
	rates     *fx.Rates
}

// newWorld starts at a time in UTC, when both sources have published through a day.
func newWorld(t testing.TB, now string, published models.Day) *world {
	w := &world{t: t, db: testdb.Open(t), ecb: fakerates.ECB(), wide: fakerates.Frankfurter()}
	t.Cleanup(w.ecb.Close)
	t.Cleanup(w.wide.Close)
	w.ecb.PublishThrough(published)
	w.wide.PublishThrough(published)
	w.at(now)
	w.use(ecb.New(w.ecb.URL), frankfurter.New(w.wide.URL))
	return w
}

func (w *world) at(now string) { w.now, _ = time.Parse("2006-01-02 15:04", now) }

func (w *world) use(sources ...fx.Source) {
	w.rates = fx.New(w.db, func() time.Time { return w.now }, sources...)
}

// want checks for a rate's source and day, or for the reason that there is none.
func (w *world) want(day models.Day, from, to money.Currency, want string) models.Rate {
	w.t.Helper()
	rate, err := w.rates.On(w.t.Context(), day, from, to)
	got := fmt.Sprint(rate.Source, " ", rate.Day)
	if missing, ok := errors.AsType[*fx.Missing](err); ok && errors.Is(err, fx.ErrNoRate) {
		got = string(missing.Why)
	} else if err != nil || !rate.Serves(from, to, day) {
		w.t.Errorf("%s %s/%s: %+v, %v", day, from, to, rate, err)
	}
	if got != want {
		w.t.Errorf("%s %s/%s: got %s (%v), want %s", day, from, to, got, err, want)
	}
	return rate
}

func (w *world) wantRequests(ecb, wide int) {
	w.t.Helper()
	if w.ecb.Requests() != ecb || w.wide.Requests() != wide {
		w.t.Errorf("got %q and %q, want %d and %d requests", w.ecb.Paths(), w.wide.Paths(), ecb, wide)
	}
}

func TestConvertsAndCachesAcrossRestarts(t *testing.T) {
	w := newWorld(t, "2026-04-10 09:00", "2026-04-09")
	rate := w.want("2026-04-09", "USD", "EUR", "ECB 2026-04-09")
	if got, _ := rate.Convert(money.Amount{Minor: 2500, Currency: "USD"}); got.String() != "21.35 EUR" {
		t.Errorf("25 USD is %v", got)
	}
	w.at("2026-08-01 09:00")
	w.use(ecb.New(w.ecb.URL))
	rate = w.want("2026-04-09", "GBP", "JPY", "ECB 2026-04-09")
	if got, _ := rate.Convert(money.Amount{Minor: 8700, Currency: "GBP"}); got.String() != "18600 JPY" {
		t.Errorf("87 GBP is %v", got)
	}
	w.wantRequests(1, 0)
}

func TestAsksForTheSmallestFile(t *testing.T) {
	w := newWorld(t, "2026-07-10 17:00", "2026-07-10")
	for _, day := range []models.Day{"2026-07-10", "2026-06-10", "2026-02-10", "2026-01-12"} {
		w.want(day, "USD", "EUR", "ECB "+string(day))
	}
	if got := w.ecb.Paths(); !slices.Equal(got, []string{"/eurofxref-daily.xml", "/eurofxref-hist-90d.xml", "/eurofxref-hist.zip"}) {
		t.Errorf("got %q", got)
	}
}

func TestAnEarlierDayServesTodayForAnHour(t *testing.T) {
	w := newWorld(t, "2026-04-10 13:30", "2026-04-09")
	w.want("2026-04-10", "USD", "EUR", "ECB 2026-04-09")
	w.ecb.Down()
	w.at("2026-04-10 14:30")
	w.want("2026-04-10", "USD", "EUR", "ECB 2026-04-09")
	w.at("2026-04-10 14:31")
	w.want("2026-04-10", "USD", "EUR", "unreachable")
	w.at("2026-04-20 10:00") // The day is over, but the source was not asked since.
	w.want("2026-04-10", "USD", "EUR", "unreachable")
	w.ecb.Up()
	w.ecb.PublishThrough("2026-04-17")
	w.want("2026-04-10", "USD", "EUR", "ECB 2026-04-10")
	w.ecb.Down()
	w.at("2026-06-01 10:00")
	w.want("2026-04-06", "USD", "EUR", "ECB 2026-04-02") // Easter Monday
	if w.wide.Requests() != 0 {
		t.Error("Frankfurter stood in for the ECB")
	}
}

func TestTodayInOtherTimeZones(t *testing.T) {
	w := newWorld(t, "2026-04-08 20:00", "2026-04-08") // The morning of the 9th in Auckland.
	w.want("2026-04-09", "USD", "EUR", "ECB 2026-04-08")
	w.want("2026-04-10", "USD", "EUR", "not_published")
	w.at("2026-04-10 02:00") // The afternoon of the 9th in Honolulu.
	w.want("2026-04-09", "USD", "EUR", "ECB 2026-04-08")
	w.ecb.PublishThrough("2026-04-09")
	w.at("2026-04-10 03:01")
	w.want("2026-04-09", "USD", "EUR", "ECB 2026-04-09")
}

func TestAStaleSourceGivesNoRateAndIsAskedAgain(t *testing.T) {
	w := newWorld(t, "2026-05-20 10:00", "2026-04-13")
	w.want("2026-04-20", "USD", "EUR", "ECB 2026-04-13")
	w.want("2026-04-21", "USD", "EUR", "not_published")
	w.want("2026-04-20", "UAH", "EUR", "Frankfurter 2026-04-13")
	w.want("2026-04-21", "UAH", "EUR", "not_published") // The server carries 14 days forward.
	w.ecb.PublishThrough("2026-05-19")
	w.wide.PublishThrough("2026-05-19")
	w.at("2026-05-20 10:01")
	w.want("2026-04-21", "USD", "EUR", "ECB 2026-04-21")
	w.want("2026-04-21", "UAH", "EUR", "Frankfurter 2026-04-21")
	w.want("2026-04-20", "USD", "EUR", "ECB 2026-04-20")
	w.at("2026-05-20 11:01")
	w.want("2026-04-20", "UAH", "EUR", "Frankfurter 2026-04-20")
}

func TestWhichSourceServes(t *testing.T) {
	w := newWorld(t, "2026-04-20 10:00", "2026-04-17")
	w.ecb.Down()
	w.want("2026-04-09", "UAH", "USD", "Frankfurter 2026-04-09")
	w.wantRequests(0, 1)
	w.wide.Set("2026-04-12", "UAH", "51") // A Sunday, on which USD has no rate.
	w.want("2026-04-12", "UAH", "EUR", "Frankfurter 2026-04-12")
	w.want("2026-04-12", "UAH", "USD", "Frankfurter 2026-04-10")
	w.want("2026-04-12", "GEL", "EUR", "not_published")
	w.want("2026-04-12", "EUR", "EUR", "not_published")
	w.ecb.Up()
	w.wide.Set("2026-04-15", "ISK", "143")
	w.want("2026-04-15", "ISK", "EUR", "Frankfurter 2026-04-15")
	w.use(frankfurter.New(w.wide.URL + "/v2/"))
	w.want("2026-04-16", "USD", "EUR", "Frankfurter 2026-04-16")
	w.use(ecb.New(w.ecb.URL))
	w.want("2026-04-09", "UAH", "EUR", "not_published")
	w.use()
	w.want("2026-04-09", "USD", "EUR", "off")
}

func TestABadFigureIsNoRate(t *testing.T) {
	for _, figure := range []string{"0", "-1.17", "1e999999999"} {
		w := newWorld(t, "2026-04-20 10:00", "2026-04-17")
		w.ecb.Set("2026-04-09", "USD", figure)
		w.wide.Set("2026-04-09", "UAH", figure)
		w.want("2026-04-09", "USD", "EUR", "ECB 2026-04-08")
		w.want("2026-04-09", "EUR", "UAH", "Frankfurter 2026-04-08")
	}
}

func TestABatchGivesUpOnAnOutageButRetryDoesNot(t *testing.T) {
	w := newWorld(t, "2026-04-20 10:00", "2026-04-17")
	w.ecb.Down()
	for range 1000 {
		w.want("2026-04-09", "USD", "EUR", "unreachable")
	}
	if w.ecb.Requests() > 10 {
		t.Errorf("%d requests", w.ecb.Requests())
	}
	w.ecb.Up()
	w.now = w.now.Add(2 * time.Second)
	w.want("2026-04-09", "USD", "EUR", "ECB 2026-04-09")
}

func TestCallersShareOneDownload(t *testing.T) {
	w := newWorld(t, "2026-12-01 10:00", "2026-11-30")
	w.ecb.Delay(20 * time.Millisecond)
	var callers sync.WaitGroup
	for week := range 12 {
		day := models.Day("2026-01-07").Add(7 * week)
		callers.Go(func() { w.want(day, "USD", "EUR", "ECB "+string(day)) })
	}
	callers.Wait()
	w.wantRequests(1, 0)
}

func TestRealHistoryAsTheOnlyFile(t *testing.T) {
	w := newWorld(t, "2026-04-14 10:00", "2026-04-13")
	if err := w.ecb.ServeSharedHistory(); err != nil {
		t.Skip("skipped: ", err)
	}
	w.use(ecb.New(w.ecb.URL))
	if rate := w.want("2026-04-14", "USD", "EUR", "ECB 2026-04-13"); rate.FromUnits.String() != "1.1684" {
		t.Errorf("got %+v", rate)
	}
	w.want("2024-04-01", "CHF", "GBP", "ECB 2024-03-28")
	w.want("2022-03-08", "RUB", "EUR", "ECB 2022-03-01")
	w.want("2022-03-09", "RUB", "EUR", "not_published")
	w.wantRequests(3, 0)
}

// Whatever the order of lookups and the gaps in publication, the cache changes no answer.
func TestAgreesWithAPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	w := newWorld(t, "2026-05-20 10:00", "2026-05-19")
	someDay := func() models.Day { return models.Day("2026-01-10").Add(random.IntN(120)) }
	for range 200 {
		w.wide.Set(someDay(), "UAH", "")
		w.wide.Set(someDay(), "AED", []string{"", "4.3"}[random.IntN(2)])
	}
	for range 300 {
		day, want := someDay(), "not_published"
		for d := day.Add(-models.MaxRateAgeDays); d <= day; d = d.Add(1) {
			if w.wide.Figure(d, "UAH") != "" && w.wide.Figure(d, "AED") != "" {
				want = "Frankfurter " + string(d)
			}
		}
		w.want(day, "UAH", "AED", want)
	}
}

func BenchmarkCachedRate(b *testing.B) {
	w := newWorld(b, "2026-04-20 10:00", "2026-04-17")
	for b.Loop() {
		if _, err := w.rates.On(b.Context(), "2026-04-12", "USD", "GBP"); err != nil {
			b.Fatal(err)
		}
	}
}
