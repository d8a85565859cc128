package telegram_test

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tuppence/internal/app"
	"tuppence/internal/config"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/faketelegram"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models"
)

// limitedGroup is the whole bot, with its default limits, against Telegram's, on a fake clock. Its people tap every card.
type limitedGroup struct {
	*faketelegram.Server
	began time.Time

	mu sync.Mutex
	// receipts holds when each was shown, by its text.
	receipts map[string]time.Duration
}

func newLimitedGroup(t *testing.T, paced bool) *limitedGroup {
	pipes := faketelegram.NewPipes()
	g := &limitedGroup{Server: faketelegram.New(faketelegram.Options{RateLimits: true, Listener: pipes}), receipts: map[string]time.Duration{}}
	t.Cleanup(g.Close)
	settings, err := config.Load("")
	if err != nil {
		t.Fatal(err)
	}
	settings.Database.URL, settings.Owners, settings.Limits.Pace = testdb.SQLiteURL(t), []models.Identity{g.Person("Ana")}, paced
	settings.Telegram.Token, settings.Telegram.APIURL = config.Secret(g.Token), g.URL
	settings.FX.ECBURL, settings.FX.WideURL, settings.Backup.Nightly = config.Off, config.Off, false
	ctx, stop := context.WithCancel(context.Background())
	a, err := app.Open(ctx, settings, slog.New(slog.DiscardHandler), time.Now)
	if err != nil {
		t.Fatal(err)
	}
	a.Telegram.DialWith(pipes.Dial)
	var serving sync.WaitGroup
	serving.Go(func() {
		if err := a.Serve(ctx, io.Discard); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(func() { stop(); serving.Wait(); a.Close() })

	g.Screen().Watch(g.see)
	g.say("Ana", "/start EUR UTC")
	time.Sleep(time.Second)
	g.say("Ben", "/join")
	time.Sleep(2 * time.Minute)
	g.mu.Lock()
	defer g.mu.Unlock()
	g.began, g.receipts = time.Now(), map[string]time.Duration{}
	return g
}

func (g *limitedGroup) say(who, text string) {
	g.Post(fakes.Post{From: g.Person(who), Chat: g.Group("home"), Text: text})
}

func (g *limitedGroup) see(s fakes.Shown) {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case strings.HasPrefix(s.Text, "✓"):
		g.receipts[s.Text] = time.Since(g.began)
	case len(s.Buttons) > 0 && strings.Contains(s.Text, "beer"):
		g.Tap(g.Person("Ben"), s.Chat, s.Message, s.Buttons[0].Token)
	case len(s.Buttons) > 0:
		g.Tap(g.Person("Ana"), s.Chat, s.Message, s.Buttons[0].Token)
	}
}

// saved counts the receipts that hold a word, and says when the last came.
func (g *limitedGroup) saved(word string) (count int, last time.Duration) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for text, at := range g.receipts {
		if strings.Contains(text, word) {
			count, last = count+1, max(last, at)
		}
	}
	return count, last
}

// Unpaced, the bot learns of the limit only from Telegram's 429s.
func TestABurstOfThirtyEntriesIsAnsweredInFull(t *testing.T) {
	for name, paced := range map[string]bool{"paced": true, "unpaced": false} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				g := newLimitedGroup(t, paced)
				sends := func() int { return g.Calls("sendMessage") + g.Calls("editMessageText") }
				before := sends()
				for i := range 30 {
					g.say("Ana", fmt.Sprint("coffee ", i+1))
				}
				time.Sleep(4 * time.Minute)
				count, last := g.saved("coffee")
				refused := sends() - before - 60
				if t.Logf("%d receipts, the last after %v, with %d sends refused", count, last, refused); count != 30 || paced != (refused == 0) {
					t.Fail()
				}
			})
		})
	}
}

func TestAFloodedGroupIsAnsweredInFull(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := newLimitedGroup(t, true)
		for i := range 100 {
			g.say("Ben", fmt.Sprint("beer ", i+1))
		}
		time.Sleep(90 * time.Second)
		g.say("Ana", "coffee 3.50")
		time.Sleep(15 * time.Minute)
		count, at := g.saved("coffee")
		t.Logf("another member's receipt came after %v", at-90*time.Second)
		if count != 1 {
			t.Error("another member had no receipt")
		}
		if count, _ := g.saved("beer"); count != 100 {
			t.Errorf("the flooder got %d receipts of 100", count)
		}
	})
}
