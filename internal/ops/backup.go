package ops

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"

	"tuppence/internal/backup"
	"tuppence/internal/config"
	"tuppence/models/store"
)

// Backup saves the database to a file, and says what it saved. It neither creates nor upgrades the database,
// and refuses one with no household, so that a wrong setting cannot put an empty backup in the place of a good one.
func Backup(ctx context.Context, settings config.Config, path string, now time.Time, out io.Writer) error {
	return takeBackup(ctx, settings, now, out, path, func(job backup.Job) error { return job.Save(path) })
}

// StreamBackup is Backup to standard output, with the summary going to out.
func StreamBackup(ctx context.Context, settings config.Config, stdout *os.File, now time.Time, out io.Writer) error {
	if isTerminal(stdout) {
		return errors.New("a backup is not text; send it somewhere, as in `tuppence backup - > books.backup`")
	}
	return takeBackup(ctx, settings, now, out, "standard output", func(job backup.Job) error { return job.Write(stdout) })
}

func takeBackup(ctx context.Context, settings config.Config, now time.Time, out io.Writer, target string, write func(backup.Job) error) error {
	const advice = "check --config and database.url, and which user you are"
	name := settings.Database.Name()
	if store.Absent(settings.Database.URL) {
		return fmt.Errorf("there is no database to back up at %s; %s", name, advice)
	}
	db, err := store.Open(ctx, settings.Database.URL, store.Options{AsIs: true})
	if err != nil {
		return fmt.Errorf("database.url: open %s: %w", name, err)
	}
	defer db.Close()
	var saved contents
	err = db.Snapshot(ctx, func(c store.Conn) (err error) {
		if saved, err = countContents(c); err != nil {
			return err
		}
		if saved.households == 0 {
			return fmt.Errorf("it holds no household; %s", advice)
		}
		bar := progress("Saving", unknownTotal, progressbar.OptionShowBytes(true), progressbar.OptionShowCount())
		defer bar.Close()
		return write(backup.Job{Snapshot: c, Recipient: settings.Backup.AgeRecipient, Now: now, Progress: bar})
	})
	if err != nil {
		return fmt.Errorf("%s was not backed up: %w", name, err)
	}
	how := ""
	if settings.Backup.AgeRecipient != "" {
		how = ", encrypted to backup.age_recipient"
	}
	_, err = fmt.Fprintf(out, "Saved %s from %s to %s%s\n", saved, name, target, how)
	return err
}

// contents is how much a database holds, by which an operator can tell whether it is the right one.
type contents struct{ households, entries int64 }

func (c contents) String() string {
	return count(c.households, "household", "households") + " and " + count(c.entries, "entry", "entries")
}

func count(n int64, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}

// countContents works on a database of any format up to this program's, and on one with no tables.
func countContents(c store.Conn) (held contents, err error) {
	version, err := c.Version()
	switch {
	case err != nil:
		return held, fmt.Errorf("read the database's format: %w", err)
	case version == 0:
		return held, nil
	case version > store.LatestVersion():
		return held, store.ErrTooNew
	}
	_, err = c.One(`SELECT (SELECT count(*) FROM households), (SELECT count(*) FROM entries WHERE NOT void)`, nil, &held.households, &held.entries)
	if err != nil {
		return held, fmt.Errorf("count households and entries: %w", err)
	}
	return held, nil
}
