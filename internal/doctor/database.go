package doctor

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"tuppence/bot/feeds"
	"tuppence/internal/backup"
	"tuppence/models"
	"tuppence/models/household"
	"tuppence/models/report"
	"tuppence/models/store"
)

const (
	restoreRemedy = "Stop serve, and run tuppence restore with the latest good backup."
	// overdue allows for a night, and for a server that was down at the time.
	overdue = 36 * time.Hour
)

func (e *checker) database() {
	url := e.settings.Database.URL
	if store.Absent(url) {
		e.absent(url)
		return
	}
	if store.IsPostgres(url) && !e.postgresCanServe(url) {
		return
	}
	db, err := store.Open(e.ctx, url, store.Options{AsIs: true})
	if err == nil {
		defer db.Close()
		err = db.Snapshot(e.ctx, e.books)
	}
	switch {
	case err == nil:
	case store.Damaged(err):
		e.fault("database", url+" is damaged, or is no database", restoreRemedy)
	case store.IsPostgres(url):
		e.fault("database", err.Error(), "Check that PostgreSQL is running, and the host, database, user and password in database.url.")
	default:
		e.fault("database", err.Error(), "Run doctor as the user that serve runs as, who must own the file and its folder.")
	}
	if !store.IsPostgres(url) {
		e.private("database", url)
	}
}

func (e *checker) absent(path string) {
	newest, _ := backup.NewDir(e.settings).Newest(e.now)
	if err := writable(filepath.Dir(path)); err != nil {
		e.fault("database", path+" cannot be made: "+err.Error(), "Set database.url to a file in a folder that this user can write to.")
	} else if newest.Path != "" {
		e.fault("database", path+" is gone, though it has backups", "Run tuppence restore "+newest.Path)
	} else {
		e.skip("database", path+" does not exist yet; serve or chat will make it")
	}
}

func (e *checker) books(c store.Conn) error {
	version, err := c.Version()
	err = errors.Join(err, c.IntegrityCheck())
	if err != nil {
		return err
	}
	switch latest := store.LatestVersion(); {
	case version == 0:
		e.skip("database", "it is empty; serve or chat will set it up")
		return nil
	case version < latest:
		e.skip("database", fmt.Sprintf("format %d; the next start will back it up and upgrade it to %d", version, latest))
		return nil
	case version > latest:
		e.fault("database", fmt.Sprintf("format %d is newer than this program's %d", version, latest),
			"Install the newer Tuppence, or restore the backup that it took before upgrading.")
		return nil
	}
	if e.houses, err = new(household.Cache).All(c); err != nil {
		return err
	}
	before := e.faults
	for _, house := range e.houses {
		connected, err := feeds.List(c, house.ID)
		if err != nil {
			return err
		}
		e.feeds = append(e.feeds, connected...)
		checked, err := report.Check(c, house)
		if err != nil {
			return err
		}
		if len(checked.Faults) > 0 {
			e.fault("database", fmt.Sprintf("the books of household %d do not add up; tuppence check says how", house.ID), restoreRemedy)
		}
	}
	if where := e.settings.Database.URL; e.faults == before {
		if c.Postgres() {
			where = "PostgreSQL"
		}
		e.ok("database", fmt.Sprintf("%s, format %d, %s; the books add up", where, version, count(len(e.houses), "household")))
	}
	var founded int64
	if _, err := c.One(`SELECT coalesce(min(a.at), 0) FROM households h JOIN audit a ON a.household_id = h.household_id AND a.id = 1`, nil, &founded); err != nil {
		return err
	}
	e.backups(c, founded != 0 && e.now.Sub(time.UnixMilli(founded)) > overdue)
	return nil
}

// backups checks the nightly backups, which are due once a household is old enough to have had one.
func (e *checker) backups(c store.Conn, due bool) {
	settings := e.settings.Backup
	if !settings.Nightly {
		e.skip("backups", "backup.nightly is off")
		return
	}
	if !e.settings.HasToken() {
		e.skip("backups", "without serve, tuppence chat takes one on each day that you use it, in "+settings.Dir)
		return
	}
	state, err := backup.NewDir(e.settings).State(c, e.now)
	err = cmp.Or(err, writable(settings.Dir))
	if err != nil {
		e.fault("backups", "backup.dir: "+err.Error(), "Set backup.dir to a folder that this user can write to, on a disk with room.")
		return
	}
	late := func(last time.Time) bool { return due && e.now.Sub(last) > overdue }
	switch taken := e.latest("nightly backup", state.TakenAt); {
	case late(state.TakenAt):
		e.fault("backups", taken, "Start serve, which takes one at once. If it is running, its log says why the backup failed.")
	case state.TakenAt.IsZero():
		e.skip("backups", "none is due yet; they will go in "+settings.Dir)
	default:
		e.ok("backups", taken+", in "+settings.Dir)
	}
	if state.Newest.Path != "" {
		e.private("backups", state.Newest.Path)
	}
	switch sent := e.latest("backup sent to "+string(settings.SendTo), state.SentAt); {
	case settings.SendTo == "":
		e.skip("backups", "no copy leaves this server; see backup.send_to")
	case late(state.SentAt):
		e.fault("backups", sent, "Have that person send the bot a direct message, then restart serve. Its log says why sending failed.")
	case !state.SentAt.IsZero():
		e.ok("backups", sent)
	}
}

func (e *checker) latest(what string, taken time.Time) string {
	if taken.IsZero() {
		return "there has been no " + what
	}
	hours := int(e.now.Sub(taken).Hours())
	age := count(hours, "hour")
	if hours >= 48 {
		age = count(hours/24, "day")
	}
	return "the last " + what + " is " + age + " old"
}

// private reports a file that others can read. Windows keeps no such modes.
func (e *checker) private(subject, path string) {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && runtime.GOOS != "windows" && info.Mode().Perm()&0o077 != 0 {
		e.fault(subject, "other users have access to "+path, "Run chmod 600 on it.")
	}
}

// writable tries a folder or, where it is yet to be made, the nearest one above it.
func writable(folder string) error {
	probe, err := os.CreateTemp(folder, ".doctor")
	if above := filepath.Dir(folder); errors.Is(err, fs.ErrNotExist) && above != folder {
		return writable(above)
	} else if err != nil {
		return fmt.Errorf("%s: %w", folder, errors.Unwrap(err))
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// owners checks that each household has someone who can let people in and change its settings.
func (e *checker) owners() {
	for _, house := range e.houses {
		if len(house.ActiveMembers(models.Owner)) == 0 {
			e.fault("owners", fmt.Sprintf("every owner of household %d has left its chat or is suspended", house.ID),
				fmt.Sprintf("Have an owner come back to the group and send /join, or run tuppence recover --household %d", house.ID))
		}
	}
}
