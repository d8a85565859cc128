package backup

import (
	"context"
	"errors"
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

// NewDir reads and makes nothing.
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

// Info is one backup on the shelf.
type Info struct {
	Path    string
	TakenAt time.Time
}

func (s Dir) prefix(occasion Occasion) string { return s.database + "-" + string(occasion) + "-" }

// Take adds a backup, and never in the place of another.
func (s Dir) Take(ctx context.Context, db *store.DB, occasion Occasion, now time.Time) (Info, error) {
	for named := now; ; named = named.Add(time.Second) {
		path := filepath.Join(s.Dir, s.prefix(occasion)+named.UTC().Format(Stamp)+suffix)
		if s.AgeRecipient != "" {
			path += encryptedSuffix
		}
		if _, err := os.Lstat(path); err != nil {
			save := func(c store.Conn) error { return Save(c, path, s.AgeRecipient, now) }
			return Info{path, now}, db.Snapshot(ctx, save)
		}
	}
}

// List gives an occasion's backups, oldest first.
func (s Dir) List(occasion Occasion) ([]Info, error) {
	return s.list(occasion, func(ending string) bool { return ending == "" || ending == encryptedSuffix })
}

func (s Dir) list(occasion Occasion, ends func(string) bool) (found []Info, err error) {
	files, err := os.ReadDir(s.Dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, file := range files {
		rest, ours := strings.CutPrefix(file.Name(), s.prefix(occasion))
		stamp, ending, named := strings.Cut(rest, suffix)
		if takenAt, err := time.Parse(Stamp, stamp); ours && named && err == nil && ends(ending) {
			found = append(found, Info{filepath.Join(s.Dir, file.Name()), takenAt})
		}
	}
	return found, err
}

// Newest is the latest nightly backup, or the zero Info. One from the future,
// left by a wrong clock, does not count: it would put off every backup until then.
func (s Dir) Newest(now time.Time) (Info, error) {
	all, err := s.List(Nightly)
	for _, shelved := range slices.Backward(all) {
		if !fromTheFuture(shelved.TakenAt, now) {
			return shelved, err
		}
	}
	return Info{}, err
}

func fromTheFuture(t, now time.Time) bool { return t.After(now.Add(time.Minute)) }

// Rotate keeps the latest nightly backups. The others go once they are older than
// all of those and a month old, so that erased books do not stay for ever.
func (s Dir) Rotate(now time.Time) error {
	nightly, err := s.List(Nightly)
	nightly = slices.DeleteFunc(nightly, func(b Info) bool { return fromTheFuture(b.TakenAt, now) })
	if err != nil || len(nightly) == 0 {
		return err
	}
	var errs []error
	removeBefore := func(limit time.Time, found []Info, err error) {
		for _, shelved := range found {
			if shelved.TakenAt.Before(limit) {
				errs = append(errs, os.Remove(shelved.Path))
			}
		}
		errs = append(errs, err)
	}
	oldestKept := nightly[max(len(nightly)-s.Keep, 0)].TakenAt
	removeBefore(oldestKept, nightly, nil)
	for _, occasion := range []Occasion{Nightly, BeforeUpgrade, BeforeRestore} {
		// A kill leaves these behind.
		partial, err := s.list(occasion, func(ending string) bool { return strings.HasSuffix(ending, partialSuffix) })
		removeBefore(now.Add(-time.Hour), partial, err)
		if occasion != Nightly {
			others, err := s.List(occasion)
			removeBefore(slices.MinFunc([]time.Time{oldestKept, now.Add(-keepOthers)}, time.Time.Compare), others, err)
		}
	}
	return errors.Join(errs...)
}
