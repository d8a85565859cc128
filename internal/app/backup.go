package app

import (
	"context"
	"log/slog"
	"time"

	"tuppence/internal/backup"
	"tuppence/internal/config"
	"tuppence/models/store"
)

func backUpBeforeUpgrade(settings config.Config, log *slog.Logger, now func() time.Time) func(context.Context, *store.DB) error {
	return func(ctx context.Context, db *store.DB) error {
		taken, err := backup.NewDir(settings).Take(ctx, db, backup.BeforeUpgrade, now())
		if err == nil {
			log.Info("took a backup before upgrading the database", "file", taken.Path)
		}
		return err
	}
}

// BackupScheduler is what takes the nightly backups.
func (a *App) BackupScheduler() backup.Scheduler {
	keeper := backup.Scheduler{Dir: backup.NewDir(a.Config), DB: a.DB, Now: a.Now, Log: a.Log}
	switch platform, _ := a.Config.Backup.SendTo.Split(); {
	case a.Telegram != nil && platform == a.Telegram.Platform():
		keeper.Adapter = a.Telegram
	case a.Slack != nil && platform == a.Slack.Platform():
		keeper.Adapter = a.Slack
	}
	return keeper
}
