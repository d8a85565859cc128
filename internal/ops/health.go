package ops

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"tuppence/internal/config"
	"tuppence/models/marks"
	"tuppence/models/store"
)

// healthTimeout is under the 30 seconds after which Docker gives a health check up.
const healthTimeout = 20 * time.Second

// Health fails unless a server is running on the database, and the database takes writes.
// It needs no open port, and neither creates nor upgrades the database.
func Health(ctx context.Context, settings config.Config, out io.Writer) error {
	ctx, cancel := context.WithTimeout(ctx, healthTimeout)
	defer cancel()
	name := settings.Database.Name()
	if store.Absent(settings.Database.URL) {
		return fmt.Errorf("there is no database at %s", name)
	}
	db, err := store.Open(ctx, settings.Database.URL, store.Options{AsIs: true})
	if err != nil {
		return fmt.Errorf("open %s: %w", name, err)
	}
	defer db.Close()
	lock, err := db.Alone(ctx)
	if err == nil {
		lock.Release()
		return fmt.Errorf("tuppence serve is not running on %s", name)
	}
	if !errors.Is(err, store.ErrServing) {
		return fmt.Errorf("look for a server on %s: %w", name, err)
	}
	now := time.Now()
	if err := db.Write(ctx, func(tx *store.Tx) error { return marks.Set(tx, marks.WriteTest(), now.String(), now) }); err != nil {
		return fmt.Errorf("%s takes no writes: %w", name, err)
	}
	_, err = fmt.Fprintln(out, "ok")
	return err
}
