package ops

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"time"

	"tuppence/internal/app"
	"tuppence/internal/backup"
	"tuppence/internal/config"
	"tuppence/models/store"
)

// Restore is the loading of one backup in the place of the database.
type Restore struct {
	Settings config.Config
	Log      *slog.Logger
	Now      func() time.Time
	Out      io.Writer
	// Path is the backup, and KeyFile the age identity file for one that is encrypted.
	Path, KeyFile string
	// DespiteFaults accepts books that do not pass the check.
	DespiteFaults bool
}

// Run changes nothing unless it succeeds, and keeps what it replaces.
func (r Restore) Run(ctx context.Context) error {
	file, err := backup.Open(r.Path, r.KeyFile)
	if err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	defer file.Close()
	lock, err := store.Alone(ctx, r.Settings.Database.URL)
	if err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	defer lock.Release()

	kept, err := r.load(ctx, file, r.Settings)
	if tooNew := errors.Is(err, store.ErrTooNew); tooNew && store.IsPostgres(r.Settings.Database.URL) {
		err = errors.New("a newer Tuppence has upgraded this database; restore into a new, empty one")
	} else if tooNew || store.Damaged(err) {
		kept, err = r.swap(ctx, file)
	}
	if err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	if kept != "" {
		fmt.Fprintln(r.Out, "What was there is kept in", kept)
	}
	_, err = fmt.Fprintf(r.Out, "Restored the books as of %s. Each household will be told.\n", file.TakenAt.Format("2006-01-02 15:04 MST"))
	return err
}

// load does it all in one transaction, and names the backup of what was there, if anything was.
func (r Restore) load(ctx context.Context, file *backup.File, settings config.Config) (kept string, err error) {
	a, err := app.OpenAsIs(ctx, settings, r.Log, r.Now)
	if err != nil {
		return "", err
	}
	defer a.Close()
	err = a.DB.Write(ctx, func(tx *store.Tx) error {
		if err := errors.Join(tx.Freeze(), tx.Sound()); err != nil {
			return err
		}
		if version, err := tx.Version(); err != nil {
			return err
		} else if version > 0 {
			taken, err := backup.NewDir(settings).Take(ctx, a.DB, backup.BeforeRestore, r.Now())
			if kept = taken.Path; err != nil {
				return fmt.Errorf("keep what is there: %w", err)
			}
		}
		if err := file.Load(tx); err != nil {
			return fmt.Errorf("%s: %w", r.Path, err)
		}
		if err := check(a, tx.Conn, 0, r.Out); errors.Is(err, errFaults) && !r.DespiteFaults {
			return errors.New("the backup's books do not add up; try an earlier one, or add --despite-faults")
		} else if err != nil && !errors.Is(err, errFaults) {
			return err
		}
		return a.Bot.AfterRestore(tx, file.TakenAt)
	})
	return kept, err
}

// swap is for a SQLite file that this program cannot read. It builds a new one beside it, and keeps the old one as it is.
func (r Restore) swap(ctx context.Context, file *backup.File) (kept string, err error) {
	path, stamp, beside := r.Settings.Database.URL, r.Now().UTC().Format(backup.Stamp), r.Settings
	beside.Database.URL, kept = path+".restoring-"+stamp, path+".replaced-"+stamp
	defer os.Remove(beside.Database.URL)
	if !store.Absent(kept) {
		return "", fmt.Errorf("%s is in the way; try again", kept)
	}
	if _, err := r.load(ctx, file, beside); err != nil {
		return "", err
	}
	if err := store.Move(path, kept); err != nil {
		return "", err
	}
	if err := store.Move(beside.Database.URL, path); err != nil {
		return "", errors.Join(err, store.Move(kept, path))
	}
	return kept, nil
}
