package ops

import (
	"context"
	"errors"
	"fmt"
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
