package ops

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"time"

	"tuppence/bot/feeds"
	"tuppence/gate/restore"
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

// restoreResult is what a restore did.
type restoreResult struct {
	before, after contents
	// keptIn is the file that holds what was replaced, if anything was.
	keptIn string
	plans  []*restore.Plan
}

// Run changes nothing unless it succeeds, and keeps what it replaces.
func (r Restore) Run(ctx context.Context) error {
	database := r.Settings.Database
	failed := func(err error) error { return fmt.Errorf("nothing was restored: %w", err) }
	file, err := backup.Open(r.Path, r.KeyFile)
	if err != nil {
		return failed(err)
	}
	defer file.Close()
	lock, err := store.Alone(ctx, database.URL)
	if err != nil {
		return failed(fmt.Errorf("%s: %w", database.Name(), err))
	}
	defer lock.Release()

	result, err := r.load(ctx, file, r.Settings)
	tooNew := errors.Is(err, store.ErrTooNew)
	if tooNew && store.IsPostgres(database.URL) {
		err = fmt.Errorf("a newer Tuppence has upgraded %s; restore into a new, empty database", database.Name())
	} else if tooNew || store.Damaged(err) {
		result, err = r.replaceFile(ctx, file)
	}
	if err != nil {
		return failed(err)
	}
	return r.print(result, file.TakenAt)
}

// load does the whole restore in one transaction.
func (r Restore) load(ctx context.Context, file *backup.File, settings config.Config) (result restoreResult, err error) {
	a, err := app.OpenAsIs(ctx, settings, r.Log, r.Now)
	if err != nil {
		return result, err
	}
	defer a.Close()
	err = a.DB.Write(ctx, func(tx *store.Tx) error {
		replaced, err := keepReplaced(ctx, a, tx, &result)
		if err != nil {
			return fmt.Errorf("keep what %s holds now: %w", settings.Database.Name(), err)
		}
		connections, err := feeds.ReadConnections(tx.Conn)
		if err != nil {
			return err
		}
		if err := loadWithProgress(tx, file); err != nil {
			return fmt.Errorf("%s: %w", r.Path, err)
		}
		if err := r.checkLoaded(a, tx.Conn); err != nil {
			return err
		}
		if result.plans, err = a.Bot.AfterRestore(tx, replaced, file.TakenAt); err != nil {
			return err
		}
		if err := connections.Keep(tx, result.plans); err != nil {
			return fmt.Errorf("keep the bank feeds as they are now: %w", err)
		}
		result.after, err = countContents(tx.Conn)
		return err
	})
	return result, err
}

func loadWithProgress(tx *store.Tx, file *backup.File) error {
	bar := progress("Loading", file.SizeBytes)
	defer bar.Close()
	file.Progress = bar
	return file.Load(tx)
}

// keepReplaced backs up what the database holds, and reads from it what the restore must carry over.
func keepReplaced(ctx context.Context, a *app.App, tx *store.Tx, result *restoreResult) (replaced restore.Replaced, err error) {
	if err := errors.Join(tx.Freeze(), tx.IntegrityCheck()); err != nil {
		return replaced, err
	}
	version, err := tx.Version()
	if err != nil || version == 0 {
		return replaced, err
	}
	taken, err := backup.NewDir(a.Config).Take(ctx, a.DB, backup.BeforeRestore, a.Now())
	if err != nil {
		return replaced, err
	}
	result.keptIn = taken.Path
	if result.before, err = countContents(tx.Conn); err != nil {
		return replaced, err
	}
	return restore.ReadReplaced(tx.Conn)
}

func (r Restore) checkLoaded(a *app.App, c store.Conn) error {
	err := check(a, c, 0, r.Out)
	switch {
	case !errors.Is(err, errFaults):
		return err
	case r.DespiteFaults:
		return nil
	}
	return errors.New("the backup's books do not add up; try an earlier one, or add --despite-faults")
}

// replaceFile is for a SQLite file that this program cannot read. It builds a new one beside it, and keeps the old one as it is.
func (r Restore) replaceFile(ctx context.Context, file *backup.File) (restoreResult, error) {
	path, stamp := r.Settings.Database.URL, r.Now().UTC().Format(backup.Stamp)
	fresh, kept := path+".restoring-"+stamp, path+".replaced-"+stamp
	defer os.Remove(fresh)
	if !store.Absent(kept) {
		return restoreResult{}, fmt.Errorf("%s is in the way; try again", kept)
	}
	settings := r.Settings
	settings.Database.URL = fresh
	result, err := r.load(ctx, file, settings)
	if err != nil {
		return result, err
	}
	if err := store.Move(path, kept); err != nil {
		return result, fmt.Errorf("move the old database aside: %w", err)
	}
	if err := store.Move(fresh, path); err != nil {
		return result, errors.Join(fmt.Errorf("move the new database into place: %w", err), store.Move(kept, path))
	}
	result.keptIn = kept
	return result, nil
}
