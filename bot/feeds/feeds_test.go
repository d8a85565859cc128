package feeds_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"tuppence/bank/feed"
	"tuppence/internal/app"
	"tuppence/internal/ops"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/fakefeeds"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/internal/testing/transcript"
	"tuppence/models"
)

type rig struct {
	testing.TB
	*transcript.World
}

// newRig has a household whose one account is linked to a feed with so many payments on each of the last 30 days.
func newRig(t testing.TB, provider feed.Provider, perDay int) rig {
	r := rig{t, transcript.NewWorld("telegram", t.TempDir(), testdb.URL(t))}
	t.Cleanup(func() { r.must(r.Close()) })
	r.must(r.Run())
	r.Platform.Post(fakes.Post{From: r.Platform.Person("Ana"), Chat: r.Platform.Group("home"), Text: "/start EUR Europe/Berlin", At: r.Now()})
	r.tapFirstButton()
	for ago := range 30 * perDay {
		r.pay(-ago/perDay, int64(100+ago))
	}
	r.must(r.AddFeed(ops.AddFeedJob{Provider: provider}))
	r.tapFirstButton()
	r.must(r.App.Feeds.Tick(t.Context()))
	r.tapFirstButton()
	r.shown()
	return r
}

func (r rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r rig) pay(inDays int, minor int64) {
	r.Bank.Change("Giro", func(a *fakefeeds.Account) {
		a.Lines = append(a.Lines, fakefeeds.Line{Day: models.DayOf(r.Now().UTC()).Add(inDays), Minor: -minor, Text: fmt.Sprint("SHOP ", minor)})
	})
}

func (r rig) shown() []fakes.Shown {
	shown, err := r.Settle()
	r.must(err)
	return shown
}

func (r rig) tapFirstButton() {
	shown := r.shown()
	card := shown[len(shown)-1]
	r.Platform.Tap(r.Platform.Person("Ana"), card.Chat, card.Message, card.Buttons[0].Token)
	for !r.App.Bot.Queue.Idle() || r.Telegram.Unacknowledged() > 0 {
		time.Sleep(time.Millisecond)
	}
}

func (r rig) count(query string) (count int) {
	_, err := r.App.DB.Read(r.Context()).One(query, nil, &count)
	r.must(err)
	return count
}

func TestRacingProcessesFetchAndOfferOnce(t *testing.T) {
	r := newRig(t, feed.SimpleFIN, 1)
	other, err := app.Open(t.Context(), r.App.Config, r.App.Log, r.Now)
	r.must(err)
	defer other.Close()
	requestsBefore := r.SimpleFIN.Requests
	const days = 5
	for day := range days {
		r.Wait(24 * time.Hour)
		r.pay(0, int64(5000+day))
		var both errgroup.Group
		for _, process := range []*app.App{r.App, other, r.App, other} {
			both.Go(func() error { return process.Feeds.Tick(t.Context()) })
		}
		r.must(both.Wait())
	}
	r.Bank.Locked(func() {
		if made := r.SimpleFIN.Requests - requestsBefore; made != days {
			t.Errorf("%d requests in %d days", made, days)
		}
	})
	if open := r.count(`SELECT count(*) FROM proposals WHERE state = 'open'`); open != 1 {
		t.Errorf("%d cards are open", open)
	}
	if entries := r.count(`SELECT max(new_entries) FROM proposals WHERE state = 'open'`); entries != days {
		t.Errorf("the card has %d entries", entries)
	}
}

// The stand-in reports a fifth fetch in a day when the world is closed.
func TestAFailingBankIsAskedFourTimesADay(t *testing.T) {
	r := newRig(t, feed.EnableBanking, 1)
	r.Bank.Change("Giro", func(a *fakefeeds.Account) { a.Incomplete = true })
	r.Wait(24 * time.Hour)
	before := r.EnableBanking.Fetches
	for range 48 {
		r.must(r.App.Feeds.Tick(t.Context()))
		r.Wait(time.Hour)
	}
	r.Bank.Locked(func() {
		if made := r.EnableBanking.Fetches - before; made != 8 {
			t.Errorf("%d fetches in two days", made)
		}
	})
}

func TestASlowBankDelaysNobody(t *testing.T) {
	r := newRig(t, feed.SimpleFIN, 1)
	arrived, release := make(chan struct{}), make(chan struct{})
	r.Bank.Locked(func() {
		r.Bank.OnRequest = func() {
			close(arrived)
			<-release
		}
	})
	r.Wait(24 * time.Hour)
	fetched := make(chan error)
	go func() { fetched <- r.App.Feeds.FetchDue(t.Context()) }()
	<-arrived
	before := r.count(`SELECT count(*) FROM entries`)
	r.Platform.Post(fakes.Post{From: r.Platform.Person("Ana"), Chat: r.Platform.Group("home"), Text: "taxi 77", At: r.Now()})
	r.tapFirstButton()
	r.shown()
	if r.count(`SELECT count(*) FROM entries`) != before+1 {
		t.Error("an entry was not saved during the fetch")
	}
	close(release)
	r.must(<-fetched)
}

func TestAConsentIsEndedOnceItsProviderIsBack(t *testing.T) {
	r := newRig(t, feed.EnableBanking, 1)
	r.Bank.SetDown(true)
	if err := ops.RemoveFeed(t.Context(), r.App, ops.FeedJob{Out: io.Discard}); err == nil {
		t.Error("the removal did not say that the consent still holds")
	}
	r.Bank.SetDown(false)
	r.Wait(time.Hour)
	r.must(r.App.Feeds.Tick(t.Context()))
	if len(r.EnableBanking.OpenSessions()) > 0 || r.count(`SELECT count(*) FROM feed_endings`) > 0 {
		t.Error("the consent, or its secret, is still there")
	}
}

func TestABackupHoldsNoSecret(t *testing.T) {
	r := newRig(t, feed.EnableBanking, 1)
	r.must(r.AddFeed(ops.AddFeedJob{Provider: feed.SimpleFIN}))
	path := filepath.Join(t.TempDir(), "books.backup")
	r.must(ops.Backup(t.Context(), r.App.Config, path, r.Now(), io.Discard))
	file, err := os.ReadFile(path)
	r.must(err)
	_, packed, _ := bytes.Cut(file, []byte("\n"))
	unpacked, err := gzip.NewReader(bytes.NewReader(packed))
	r.must(err)
	unpacked.Multistream(false)
	text, err := io.ReadAll(unpacked)
	r.must(err)
	if !bytes.Contains(text, []byte("SHOP 100")) {
		t.Fatal("the backup was not read")
	}
	key, err := os.ReadFile(r.App.Config.Feeds.KeyFile)
	r.must(err)
	for _, secret := range append(r.EnableBanking.OpenSessions(), r.SimpleFIN.Password, fakefeeds.KeyPEM(false)[100:120], string(key[:20])) {
		if bytes.Contains(text, []byte(secret)) {
			t.Errorf("the backup holds %q", secret)
		}
	}
}

func BenchmarkADayOfAFeedWith300Lines(b *testing.B) {
	r := newRig(b, feed.SimpleFIN, 10)
	for b.Loop() {
		r.Wait(24 * time.Hour)
		for i := range 10 {
			r.pay(0, int64(7000+i))
		}
		r.must(r.App.Feeds.Tick(b.Context()))
		r.tapFirstButton()
		r.shown()
	}
}
