// Package app puts the parts together from the operator's settings. The command
// line and the tests both start here, so they run the same bot.
package app

import (
	"context"
	"fmt"
	"log/slog"
	"time"
	_ "time/tzdata" // A static binary cannot count on the system's zones.

	"tuppence/adapters/terminal"
	"tuppence/bot"
	"tuppence/bot/chat"
	"tuppence/bot/feeds"
	"tuppence/bot/phrase"
	"tuppence/bot/queue"
	"tuppence/bot/schedule"
	"tuppence/fx"
	"tuppence/fx/ecb"
	"tuppence/fx/frankfurter"
	"tuppence/gate"
	"tuppence/gate/importer"
	"tuppence/internal/config"
	"tuppence/models"
	"tuppence/models/store"
)

// App is Tuppence, open on one database.
type App struct {
	Config config.Config
	Log    *slog.Logger
	Now    func() time.Time
	DB     *store.DB
	Rates  *fx.Rates
	Gate   *gate.Gate
	Bot    *bot.Bot
	// Schedule does what falls due with time.
	Schedule *schedule.Schedule
	// Feeds fetches from the banks.
	Feeds *feeds.Service
	Platforms
}

// Open opens the database, backs it up and upgrades it if it is old, and builds the bot. It makes no other network call.
// Any rate sources that it is given come after those of the settings.
func Open(ctx context.Context, settings config.Config, log *slog.Logger, now func() time.Time, rates ...fx.Source) (*App, error) {
	return open(ctx, settings, log, now, store.Options{Log: log, BeforeMigrate: backUpBeforeUpgrade(settings, log, now)}, rates...)
}

// OpenAsIs is Open without making or upgrading the schema, for a restore that is about to replace it.
func OpenAsIs(ctx context.Context, settings config.Config, log *slog.Logger, now func() time.Time) (*App, error) {
	return open(ctx, settings, log, now, store.Options{AsIs: true})
}

func open(ctx context.Context, settings config.Config, log *slog.Logger, now func() time.Time, options store.Options, rates ...fx.Source) (*App, error) {
	platforms, err := NewPlatforms(settings, log, now)
	if err != nil {
		return nil, err
	}
	adapters := []chat.Adapter{terminal.Adapter{}}
	for _, p := range platforms.served {
		adapters = append(adapters, p.adapter)
	}
	a := &App{Config: settings, Log: log, Now: now, Platforms: platforms}
	if a.DB, err = store.Open(ctx, settings.Database.URL, options); err != nil {
		return nil, fmt.Errorf("database.url: %w", err)
	}
	a.Rates = fx.New(a.DB, now, append(RateSources(settings.FX), rates...)...)
	a.Gate = gate.New(a.DB, a.Rates, gate.Options{Now: now, TTL: settings.Gate.TTL, Owners: settings.Owners, Vocabulary: vocabulary})
	a.Bot = bot.New(bot.Options{
		DB: a.DB, Gate: a.Gate, Rates: a.Rates, Adapters: adapters, Now: now, Log: log,
		Agent: newAgent(settings.LLM), Speech: newSpeech(settings), DailyCalls: settings.LLM.DailyCalls,
		Queue: queue.Options{Now: now, Log: log, EventsPerMinute: settings.Limits.EventsPerMinute, Unpaced: !settings.Limits.Pace},
	})
	a.Schedule = &schedule.Schedule{Services: a.Bot.Services}
	a.Feeds = &feeds.Service{Services: a.Bot.Services, Sources: FeedSources(settings, now)}
	return a, nil
}

// FeedSources opens the stored bank feeds as the settings say.
func FeedSources(settings config.Config, now func() time.Time) feeds.Sources {
	return feeds.Sources{Vault: feeds.Vault{KeyFile: settings.Feeds.KeyFile}, EnableBankingURL: settings.Feeds.EnableBankingURL, Clock: now}
}

// Close closes the database.
func (a *App) Close() error { return a.DB.Close() }

// RateSources lists the sources that are turned on, the most trusted first.
func RateSources(settings config.FX) (sources []fx.Source) {
	if settings.ECBURL != config.Off {
		sources = append(sources, ecb.New(settings.ECBURL))
	}
	if settings.WideURL != config.Off {
		sources = append(sources, frankfurter.New(settings.WideURL))
	}
	return sources
}

func vocabulary(house *models.Household) importer.Vocabulary {
	return phrase.In(house, models.Member{}, "").Hint
}
