// Package transcript runs chats, written as scripts, through the real bot, a
// real database and a fake platform, on a clock that only the script moves.
package transcript

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"tuppence/internal/app"
	"tuppence/internal/config"
	"tuppence/internal/ops"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/fakefeeds"
	"tuppence/internal/testing/fakes/fakellm"
	"tuppence/internal/testing/fakes/fakerates"
	"tuppence/internal/testing/fakes/fakeslack"
	"tuppence/internal/testing/fakes/faketelegram"
	"tuppence/models"
)

// Start is when every transcript begins: noon in Berlin on Friday 10 April 2026.
var Start = time.Date(2026, time.April, 10, 10, 0, 0, 0, time.UTC)

// World is a running bot and the fakes around it.
type World struct {
	App      *app.App
	Telegram *faketelegram.Server
	Slack    *fakeslack.Server
	ECB      *fakerates.Server
	Wide     *fakerates.Server
	Model    *fakellm.Server
	// Bank is behind both of the feeds' providers.
	Bank          *fakefeeds.Bank
	SimpleFIN     *fakefeeds.SimpleFIN
	EnableBanking *fakefeeds.EnableBanking
	// Platform is the one that people are using: Telegram or Slack.
	Platform fakes.Platform
	// Settings holds YAML lines that a script has added. They apply from the next start.
	Settings map[string][]string
	// Unclaimed starts the server with no owners. Otherwise Ana and Zoe may found households.
	Unclaimed bool
	// Output is what serve has printed and logged.
	Output Buffer

	folder, database string
	clock            atomic.Int64
	stop             func() error
}

// NewWorld makes the fakes. The bot starts with the first act.
func NewWorld(platform models.Platform, folder, database string) *World {
	w := &World{folder: folder, database: database, Settings: map[string][]string{}}
	w.clock.Store(Start.UnixMilli())
	w.ECB, w.Wide, w.Model = fakerates.ECB(), fakerates.Frankfurter(), fakellm.New()
	w.Telegram, w.Slack = faketelegram.New(faketelegram.Options{Now: w.Now}), fakeslack.New(fakeslack.Options{Now: w.Now})
	w.Bank = &fakefeeds.Bank{Now: w.Now}
	w.SimpleFIN, w.EnableBanking = fakefeeds.NewSimpleFIN(w.Bank), fakefeeds.NewEnableBanking(w.Bank)
	w.Use(platform)
	return w
}

// Use has people move to a platform.
func (w *World) Use(platform models.Platform) {
	w.Platform = w.Slack
	if platform == "telegram" {
		w.Platform = w.Telegram
	}
}

// Now is the world's time.
func (w *World) Now() time.Time { return time.UnixMilli(w.clock.Load()) }

// Wait moves the clock on.
func (w *World) Wait(d time.Duration) { w.clock.Add(d.Milliseconds()) }

func (w *World) config() (config.Config, error) {
	var file strings.Builder
	for section, lines := range w.Settings {
		file.WriteString(section + ":\n  " + strings.Join(lines, "\n  ") + "\n")
	}
	path := filepath.Join(w.folder, "tuppence.yaml")
	if err := os.WriteFile(path, []byte(file.String()), 0o600); err != nil {
		return config.Config{}, err
	}
	c, err := config.Load(path)
	c.Database.URL, c.Backup.Dir, c.Limits.Pace = w.database, filepath.Join(w.folder, "backups"), false
	c.Telegram.Token, c.Telegram.APIURL = config.Secret(w.Telegram.Token), w.Telegram.URL
	c.Slack.BotToken, c.Slack.AppToken, c.Slack.APIURL = config.Secret(w.Slack.BotToken), config.Secret(w.Slack.AppToken), w.Slack.APIURL
	if len(w.Settings["limits"]) == 0 {
		c.Limits.EventsPerMinute = 0
	}
	if c.FX.ECBURL != config.Off {
		c.FX.ECBURL = w.ECB.URL
	}
	if c.FX.WideURL != config.Off {
		c.FX.WideURL = w.Wide.URL
	}
	c.Feeds = config.Feeds{KeyFile: filepath.Join(w.folder, "feeds.key"), EnableBankingURL: w.EnableBanking.URL}
	if !w.Unclaimed {
		c.Owners = []models.Identity{w.Telegram.Person("Ana"), w.Slack.Person("Ana"), w.Telegram.Person("Zoe"), w.Slack.Person("Zoe")}
	}
	return c, err
}

// Run starts the bot, unless it is running.
func (w *World) Run() error {
	if w.stop != nil {
		return nil
	}
	settings, err := w.config()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	if w.App, err = app.Open(ctx, settings, app.Logger(&w.Output, settings), w.Now); err != nil {
		cancel()
		return err
	}
	w.App.Schedule.Manual, w.App.Feeds.Manual = true, true
	served := make(chan error, 1)
	go func() { served <- w.App.Serve(ctx, &w.Output) }()
	w.stop = func() error {
		cancel()
		return errors.Join(<-served, w.App.Close())
	}
	return nil
}

// Stop shuts the bot down, as SIGTERM would.
func (w *World) Stop() error {
	stop := w.stop
	w.stop = nil
	if stop == nil {
		return nil
	}
	return stop()
}

// Settle waits until the bot has nothing left to do, and returns what it showed.
func (w *World) Settle() ([]fakes.Shown, error) {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(500 * time.Microsecond) {
		queue := w.App.Bot.Queue
		started := queue.Leads(w.App.Telegram.Platform()) && queue.Leads(w.App.Slack.Platform())
		// Serve prints the claim code beside its other work, since Telegram's link to it needs a network call.
		claimable := !w.Unclaimed || strings.Contains(w.Output.String(), "/tuppence claim ")
		if started && claimable && w.Telegram.Unacknowledged()+w.Slack.Unacknowledged() == 0 && queue.Idle() {
			return append(w.Telegram.Screen().Take(), w.Slack.Screen().Take()...), nil
		}
	}
	return nil, fmt.Errorf("the bot did not settle; its log:\n%s", w.Output.String())
}

// Close stops everything, and reports what must never happen in any story.
func (w *World) Close() error {
	var faults []error
	if w.stop != nil {
		var checked bytes.Buffer
		if err := ops.Check(context.Background(), w.App, 0, &checked); err != nil {
			faults = append(faults, fmt.Errorf("%w\n%s", err, &checked))
		}
	}
	faults = append(faults, w.Stop())
	for _, fault := range slices.Concat(w.Telegram.Faults(), w.Slack.Faults(), w.Model.Refusals(), w.Bank.Faults()) {
		faults = append(faults, errors.New("a service refused a request: "+fault))
	}
	w.Telegram.Close()
	w.Slack.Close()
	w.ECB.Close()
	w.Wide.Close()
	w.Model.Close()
	w.SimpleFIN.Close()
	w.EnableBanking.Close()
	return errors.Join(faults...)
}

// Buffer is text that several goroutines write.
type Buffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *Buffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *Buffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}
