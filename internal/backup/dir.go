package backup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tuppence/internal/config"
	"tuppence/models/store"
)

// Occasion is why Tuppence took a backup of its own accord. It is part of the file's name.
type Occasion string

// The occasions.
const (
	Nightly       Occasion = "nightly"
	BeforeUpgrade Occasion = "before-upgrade"
	BeforeRestore Occasion = "before-restore"
)

const (
	// Stamp writes an instant in a file's name.
	Stamp           = "20060102T150405Z"
	suffix          = ".backup"
	encryptedSuffix = ".age"
	// keepOthers is the least time for which a backup from before an upgrade or a restore stays.
	keepOthers = 30 * 24 * time.Hour
)

// Dir is one database's backups in backup.dir. It touches no file that it did not name.
type Dir struct {
	config.Backup
	// database begins each name, so that several databases can share a folder.
	database string
}

// NewDir does not touch the disk.
func NewDir(settings config.Config) Dir {
	name := settings.Database.URL
	if store.IsPostgres(name) {
		name = "postgres"
		if address, err := url.Parse(settings.Database.URL); err == nil && len(address.Path) > 1 {
			name = address.Path
		}
	}
	return Dir{settings.Backup, strings.TrimSuffix(filepath.Base(name), ".db")}
}

// Info is one backup in the folder.
type Info struct {
	Path    string
	TakenAt time.Time
}

func (d Dir) prefix(occasion Occasion) string { return d.database + "-" + string(occasion) + "-" }

// Take adds a backup. If its name is in use, it takes the name of the next second.
func (d Dir) Take(ctx context.Context, db *store.DB, occasion Occasion, now time.Time) (Info, error) {
	for named := now; ; named = named.Add(time.Second) {
		path := filepath.Join(d.Dir, d.prefix(occasion)+named.UTC().Format(Stamp)+suffix)
		if d.AgeRecipient != "" {
			path += encryptedSuffix
		}
		if _, err := os.Lstat(path); err != nil {
			save := func(c store.Conn) error { return Job{Snapshot: c, Recipient: d.AgeRecipient, Now: now}.Save(path) }
			return Info{path, now}, db.Snapshot(ctx, save)
		}
	}
}

// List gives an occasion's backups, oldest first.
func (d Dir) List(occasion Occasion) ([]Info, error) {
	return d.list(occasion, isWhole)
}

func (d Dir) list(occasion Occasion, ends func(string) bool) (found []Info, err error) {
	files, err := os.ReadDir(d.Dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("list the backups: %w", err)
	}
	for _, file := range files {
		rest, ours := strings.CutPrefix(file.Name(), d.prefix(occasion))
		stamp, ending, named := strings.Cut(rest, suffix)
		takenAt, err := time.Parse(Stamp, stamp)
		if ours && named && err == nil && ends(ending) {
			found = append(found, Info{filepath.Join(d.Dir, file.Name()), takenAt})
		}
	}
	return found, nil
}

// Newest is the latest nightly backup, or the zero Info. One from the future,
// left by a wrong clock, does not count: it would put off every backup until then.
func (d Dir) Newest(now time.Time) (Info, error) {
	all, err := d.List(Nightly)
	for _, taken := range slices.Backward(all) {
		if !fromTheFuture(taken.TakenAt, now) {
			return taken, err
		}
	}
	return Info{}, err
}

func fromTheFuture(t, now time.Time) bool { return t.After(now.Add(time.Minute)) }

// Rotate keeps the latest nightly backups. The others go once they are older than
// all of those and a month old, so that erased books do not stay for ever.
func (d Dir) Rotate(now time.Time) error {
	nightly, err := d.List(Nightly)
	if err != nil {
		return err
	}
	nightly = slices.DeleteFunc(nightly, func(b Info) bool { return fromTheFuture(b.TakenAt, now) })
	if len(nightly) == 0 {
		return nil
	}
	oldestKept := nightly[max(len(nightly)-d.Keep, 0)].TakenAt
	othersLimit := now.Add(-keepOthers)
	if oldestKept.Before(othersLimit) {
		othersLimit = oldestKept
	}
	errs := []error{
		d.removeBefore(oldestKept, Nightly, isWhole),
		d.removeBefore(othersLimit, BeforeUpgrade, isWhole),
		d.removeBefore(othersLimit, BeforeRestore, isWhole),
	}
	for _, occasion := range []Occasion{Nightly, BeforeUpgrade, BeforeRestore} {
		errs = append(errs, d.removeBefore(now.Add(-time.Hour), occasion, isPartial))
	}
	return errors.Join(errs...)
}

func isWhole(ending string) bool { return ending == "" || ending == encryptedSuffix }

// isPartial matches what is left when the program is killed while it writes a backup.
func isPartial(ending string) bool { return strings.HasSuffix(ending, partialSuffix) }

func (d Dir) removeBefore(limit time.Time, occasion Occasion, ends func(string) bool) error {
	found, err := d.list(occasion, ends)
	for _, taken := range found {
		if taken.TakenAt.Before(limit) {
			err = errors.Join(err, os.Remove(taken.Path))
		}
	}
	return err
}
