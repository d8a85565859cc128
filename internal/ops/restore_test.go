package ops_test

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tuppence/internal/backup"
	"tuppence/internal/config"
	"tuppence/internal/ops"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models/store"
)

// backedUp is a lived-in database, with its bot stopped, and a backup of it.
func backedUp(t *testing.T, database string) (settings config.Config, path string) {
	h := newHome(t, "telegram", database)
	h.liveIn()
	must(t, h.Stop())
	settings, path = settingsFor(t, database), filepath.Join(t.TempDir(), "books.backup")
	must(t, ops.Backup(background, settings, path, h.Now(), io.Discard))
	return settings, path
}

func exec(t *testing.T, database, statement string) {
	t.Helper()
	db := testdb.OpenURL(t, database, store.Options{AsIs: true})
	must(t, db.Write(background, func(tx *store.Tx) error {
		_, err := tx.Exec(statement)
		return err
	}))
	must(t, db.Close())
}

// loadAsIs loads a backup without any of the steps that a restore takes afterwards.
func loadAsIs(t *testing.T, database, path string) {
	file, err := backup.Open(path, "")
	must(t, err)
	defer file.Close()
	db := testdb.OpenURL(t, database, store.Options{AsIs: true})
	must(t, db.Write(background, file.Load))
	must(t, db.Close())
}

func TestABackupLoadsIntoEitherDatabase(t *testing.T) {
	kinds := map[string]func(testing.TB) string{"sqlite": testdb.SQLiteURL, "postgres": testdb.PostgresURL}
	for from, source := range kinds {
		t.Run(from, func(t *testing.T) {
			settings, path := backedUp(t, source(t))
			want := dump(t, settings.Database.URL)
			for to, target := range kinds {
				t.Run(to, func(t *testing.T) {
					restored := settingsFor(t, target(t))
					// The database already holds the same household, so the restore suspends nobody.
					loadAsIs(t, restored.Database.URL, path)
					must(t, restoring(restored, path).Run(background))
					got := dump(t, restored.Database.URL)
					for table := range want {
						ended := slices.Contains([]string{"proposals", "audit", "tokens", "outbox"}, table)
						if table == "plans" {
							// The card that the restore closed has lost its plan, and no other has.
							kept := slices.DeleteFunc(slices.Clone(got[table]), func(row string) bool { return !slices.Contains(want[table], row) })
							ended = len(got[table]) == len(want[table]) && len(kept) == len(want[table])-1
						}
						if !ended && !slices.Equal(got[table], want[table]) {
							t.Errorf("%s:\n%v\nwant\n%v", table, got[table], want[table])
						}
					}
					if len(got["tokens"]) != 0 || len(got["outbox"]) != 1 || len(got["audit"]) != len(want["audit"])+1 {
						t.Errorf("want no tokens, one notice and one card killed; got %v, %v and %v", got["tokens"], got["outbox"], got["audit"])
					}
					if _, picture := exported(t, restored); !bytes.Equal(picture, receipt()) {
						t.Errorf("the receipt is %q", picture)
					}
					err := testdb.OpenURL(t, restored.Database.URL, store.Options{}).Write(background, func(tx *store.Tx) error {
						_, err := tx.Exec(`DELETE FROM audit WHERE household_id = 1`)
						return err
					})
					if err == nil || !strings.Contains(err.Error(), "append-only") {
						t.Errorf("emptying the audit log: %v", err)
					}
				})
			}
		})
	}
}

func TestRestoreKeepsWhatItReplacesAndLeavesOtherTablesAlone(t *testing.T) {
	settings, path := backedUp(t, testdb.URL(t))
	h := newHome(t, "slack", testdb.URL(t))
	h.save(founding, "marzipan 2")
	must(t, h.Stop())
	other := settingsFor(t, h.App.Config.Database.URL)
	exec(t, other.Database.URL, `CREATE TABLE another_programs (n REAL)`)
	before, _ := exported(t, other)
	want, _ := exported(t, settings)

	must(t, restoring(other, path).Run(background))
	if got, _ := exported(t, other); got != want {
		t.Errorf("restored:\n%s", got)
	}
	must(t, restoring(other, glob(other.Backup.Dir, "*before-restore*")[0]).Run(background))
	if got, _ := exported(t, other); got != before || len(glob(other.Backup.Dir, "*")) != 2 {
		t.Errorf("taken back, with %v:\n%s", glob(other.Backup.Dir, "*"), got)
	}
	exec(t, other.Database.URL, `DROP TABLE another_programs`)
}

func TestAFailedRestoreChangesNothing(t *testing.T) {
	source, good := backedUp(t, testdb.SQLiteURL(t))
	exec(t, source.Database.URL, `UPDATE totals SET worth = worth + 1`)
	faulty := filepath.Join(t.TempDir(), "faulty.backup")
	must(t, ops.Backup(background, source, faulty, restoring(source, "").Now(), io.Discard))

	settings, _ := backedUp(t, testdb.URL(t))
	before, whole := dump(t, settings.Database.URL), read(t, good)
	for want, path := range map[string]string{
		"cut short":             write(t, "short", whole[:len(whole)/2]),
		"not a Tuppence backup": source.Database.URL,
		"not a plain file":      t.TempDir(),
		"do not add up":         faulty,
	} {
		keptBefore := len(glob(settings.Backup.Dir, "*"))
		if err := restoring(settings, path).Run(background); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
		// Only a file that is whole gets as far as the backup of what it would replace.
		if kept := glob(settings.Backup.Dir, "*"); path != faulty && len(kept) > keptBefore {
			t.Errorf("%s: a refused file was acted on: %v", want, kept)
		}
		if !reflect.DeepEqual(dump(t, settings.Database.URL), before) {
			t.Fatalf("%s: the database changed", want)
		}
	}
	job := restoring(settings, faulty)
	job.DespiteFaults = true
	must(t, job.Run(background))
}

func TestRestoreReplacesAFileThatCannotBeRead(t *testing.T) {
	source, path := backedUp(t, testdb.SQLiteURL(t))
	want, _ := exported(t, source)
	holed := read(t, source.Database.URL)
	copy(holed[len(holed)/2:], bytes.Repeat([]byte{0xff}, 3*4096))
	exec(t, source.Database.URL, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`)
	if err := ops.Backup(background, source, path, restoring(source, "").Now(), io.Discard); !errors.Is(err, store.ErrTooNew) {
		t.Errorf("backing up a newer database: %v", err)
	}
	for name, content := range map[string][]byte{
		"garbage": bytes.Repeat([]byte("junk"), 2000), "holed": holed, "cut short": holed[:20_000], "newer": read(t, source.Database.URL),
	} {
		t.Run(name, func(t *testing.T) {
			settings := settingsFor(t, write(t, "tuppence.db", content))
			must(t, restoring(settings, path).Run(background))
			if got, _ := exported(t, settings); got != want {
				t.Errorf("restored:\n%s", got)
			}
			if kept := glob(settings.Database.URL + ".re*"); len(kept) != 1 || !bytes.Equal(read(t, kept[0]), content) {
				t.Errorf("kept %v", kept)
			}
		})
	}
}

func TestOnlyTheOwnerCanReadTheFiles(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "data")
	_, path := backedUp(t, filepath.Join(folder, "tuppence.db"))
	settings := settingsFor(t, filepath.Join(folder, "tuppence.db"))
	settings.Backup.Dir = filepath.Join(folder, "backups")
	must(t, restoring(settings, path).Run(background))
	must(t, os.Chmod(settings.Database.URL, 0o644))
	exported(t, settings)
	for _, path := range slices.Concat([]string{path, folder}, glob(folder, "*"), glob(folder, "*", "*")) {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s: %v, %v", path, info.Mode(), err)
		}
	}
}
