package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"tuppence/internal/backup"
	"tuppence/internal/config"
	"tuppence/models/store"
)

// Backup saves the database to a file. It neither creates nor upgrades the
// database, so a mistyped database.url cannot replace a good backup with an empty one.
func Backup(ctx context.Context, settings config.Config, path string, now time.Time) error {
	nothing := errors.New("database.url: there is no database to back up; check the setting, and which user you are")
	if store.Absent(settings.Database.URL) {
		return nothing
	}
	db, err := store.Open(ctx, settings.Database.URL, store.Options{AsIs: true})
	if err != nil {
		return fmt.Errorf("database.url: %w", err)
	}
	defer db.Close()
	if version, err := db.Read(ctx).Version(); err != nil {
		return fmt.Errorf("database.url: %w", err)
	} else if version == 0 {
		return nothing
	}
	return backup.Save(ctx, db, path, settings.Backup.AgeRecipient, now)
}

func backUpBeforeUpgrade(settings config.Config, log *slog.Logger, now func() time.Time) func(context.Context, *store.DB) error {
	return func(ctx context.Context, db *store.DB) error {
		taken, err := backup.NewShelf(settings).Take(ctx, db, backup.BeforeUpgrade, now())
		if err == nil {
			log.Info("took a backup before upgrading the database", "file", taken.Path)
		}
		return err
	}
}

// Keeper is what takes the nightly backups.
func (a *App) Keeper() backup.Keeper {
	keeper := backup.Keeper{Shelf: backup.NewShelf(a.Config), DB: a.DB, Now: a.Now, Log: a.Log}
	switch platform, _ := a.Config.Backup.SendTo.Split(); {
	case a.Telegram != nil && platform == a.Telegram.Platform():
		keeper.Adapter = a.Telegram
	case a.Slack != nil && platform == a.Slack.Platform():
		keeper.Adapter = a.Slack
	}
	return keeper
}
