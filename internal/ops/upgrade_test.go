package ops_test

import (
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tuppence/internal/app"
	"tuppence/internal/backup"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models/store"
)

const firstRelease = "testdata/format3"

// oldDatabase makes a database of format 2 or 3, on the engine under test, with the books of the first release.
// Format 2 is format 3 without its table of rates.
func oldDatabase(t *testing.T, format int64) (url string) {
	source := testdb.OpenURL(t, fixtureDatabase(t, firstRelease), store.Options{AsIs: true}).Read(background)
	url = testdb.URL(t)
	db := testdb.OpenURL(t, url, store.Options{UpTo: format})
	must(t, db.Write(background, func(tx *store.Tx) error {
		tables, err := tx.Tables()
		must(t, err)
		for _, table := range tables {
			if table.Name == "inbox" || table.Name == "outbox" {
				continue // The queue holds none of the books.
			}
			columns := `"` + strings.Join(table.Columns, `", "`) + `"`
			rows, err := store.All(source, `SELECT `+columns+` FROM `+table.Name, nil, func(row *store.Args) store.Args {
				for _, kind := range table.Kinds {
					*row = append(*row, map[store.Kind]any{
						store.Text: new(string), store.Integer: new(int64), store.Boolean: new(bool), store.Blob: new([]byte),
					}[kind])
				}
				return *row
			})
			must(t, err)
			for _, row := range rows {
				must(t, tx.Do(`INSERT INTO `+table.Name+` (`+columns+`) VALUES (`+store.Placeholders(len(row))+`)`, row...))
			}
		}
		return nil
	}))
	must(t, db.Close())
	return url
}

func formatOf(t *testing.T, url string) int64 {
	db := testdb.OpenURL(t, url, store.Options{AsIs: true})
	defer db.Close()
	format, err := db.Read(background).Version()
	must(t, err)
	return format
}

// Format 2 is older than any that this program writes, so there is always an upgrade to test.
func TestAnUpgradeIsBackedUpFirstAndItsBackupStillLoads(t *testing.T) {
	formats := []int64{2}
	if store.LatestVersion() > 3 {
		formats = append(formats, 3)
	}
	want := read(t, filepath.Join(firstRelease, "export.jsonl"))
	for _, format := range formats {
		t.Run(fmt.Sprint("format", format), func(t *testing.T) {
			settings := settingsFor(t, oldDatabase(t, format))

			blocked := settings
			blocked.Backup.Dir = write(t, "not-a-folder", nil)
			_, err := app.Open(background, blocked, slog.New(slog.DiscardHandler), time.Now)
			if got := formatOf(t, settings.Database.URL); err == nil || got != format {
				t.Fatalf("with nowhere to put a backup, it went to format %d: %v", got, err)
			}

			opensWhole(t, settings, want)
			taken := glob(settings.Backup.Dir, "*before-upgrade*")
			if got := formatOf(t, settings.Database.URL); len(taken) != 1 || got != store.LatestVersion() {
				t.Fatalf("it took %v, and went to format %d", taken, got)
			}
			file, err := backup.Open(taken[0], "")
			must(t, err)
			defer file.Close()
			if file.Version != format {
				t.Errorf("the backup is of format %d", file.Version)
			}

			fresh := settingsFor(t, testdb.URL(t))
			must(t, restoring(fresh, taken[0]).Run(background))
			opensWhole(t, fresh, want)
			if again := glob(fresh.Backup.Dir, "*"); len(again) > 0 {
				t.Errorf("the restored database still needed an upgrade: %v", again)
			}
		})
	}
}

func TestARestoreCarriesOverFromAnEarlierFormat(t *testing.T) {
	settings := settingsFor(t, oldDatabase(t, 2))
	exec(t, settings.Database.URL, `UPDATE logins SET retired = true WHERE member_id IN (SELECT id FROM members WHERE name = 'Ben')`)
	exec(t, settings.Database.URL, `UPDATE entries SET private = true WHERE number = 1`)
	var out strings.Builder
	job := restoring(settings, filepath.Join(firstRelease, "tuppence.backup"))
	job.Out = &out
	must(t, job.Run(background))
	says(t, out.String(), "stays unlinked", "1 entry stays private")
	if lines, _ := exported(t, settings); strings.Count(lines, `"private":true`) != 2 {
		t.Errorf("restored:\n%s", lines)
	}
}
