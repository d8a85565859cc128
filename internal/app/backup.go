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

// BackupScheduler takes the nightly backups, and sends them over the platform that backup.send_to names.
func (a *App) BackupScheduler() backup.Scheduler {
	scheduler := backup.Scheduler{Dir: backup.NewDir(a.Config), DB: a.DB, Now: a.Now, Log: a.Log}
	sendOver, _ := a.Config.Backup.SendTo.Split()
	for _, p := range a.served {
		if p.adapter.Platform() == sendOver {
			scheduler.Adapter = p.adapter
		}
	}
	return scheduler
}
