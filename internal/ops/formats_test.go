package ops_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tuppence/internal/config"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models/store"
)

var update = flag.Bool("update", false, "make the fixtures of the latest format again; never once it is released")

// TestEveryFormatOpensWhole holds a database and a backup of each released format to the export that they first gave.
func TestEveryFormatOpensWhole(t *testing.T) {
	latest := filepath.Join("testdata", fmt.Sprint("format", store.LatestVersion()))
	if *update {
		makeFixtures(t, latest)
	}
	if len(glob(latest, "*")) == 0 {
		t.Errorf("there is no %s; run go test ./internal/ops -run EveryFormat -update", latest)
	}
	for _, folder := range glob("testdata", "format*") {
		want := read(t, filepath.Join(folder, "export.jsonl"))
		t.Run(filepath.Base(folder)+"/database", func(t *testing.T) {
			settings := settingsFor(t, fixtureDatabase(t, folder))
			opensWhole(t, settings, want)
			if taken := glob(settings.Backup.Dir, "*before-upgrade*"); (len(taken) == 0) != (folder == latest) {
				t.Errorf("before upgrading, it took %v", taken)
			}
		})
		t.Run(filepath.Base(folder)+"/backup", func(t *testing.T) {
			settings := settingsFor(t, testdb.URL(t))
			must(t, restoring(settings, filepath.Join(folder, "tuppence.backup")).Run(background))
			opensWhole(t, settings, want)
		})
	}
}

// fixtureDatabase unpacks a format's SQLite file.
func fixtureDatabase(t *testing.T, folder string) (path string) {
	unzipped, err := gzip.NewReader(bytes.NewReader(read(t, filepath.Join(folder, "tuppence.db.gz"))))
	must(t, err)
	database, err := io.ReadAll(unzipped)
	must(t, err)
	return write(t, "tuppence.db", database)
}

// opensWhole lets a later export have more fields, but none that differs.
func opensWhole(t *testing.T, settings config.Config, want []byte) {
	lines, picture := exported(t, settings)
	got, wanted := strings.Split(strings.TrimSpace(lines), "\n"), strings.Split(strings.TrimSpace(string(want)), "\n")
	if len(got) != len(wanted) || !bytes.Equal(picture, receipt()) {
		t.Fatalf("the receipt has %d bytes, and the export is:\n%s", len(picture), lines)
	}
	for i := range wanted {
		var is, was map[string]json.RawMessage
		must(t, json.Unmarshal([]byte(got[i]), &is))
		must(t, json.Unmarshal([]byte(wanted[i]), &was))
		for field, value := range was {
			if !bytes.Equal(is[field], value) {
				t.Errorf("line %d: %s is %s, and was %s", i+1, field, is[field], value)
			}
		}
	}
	// A released migration that has been edited gives new databases a schema that old ones lack.
	schema := func(database string) string {
		tables, err := testdb.OpenURL(t, database, store.Options{}).Read(background).Tables()
		must(t, err)
		return fmt.Sprint(tables)
	}
	if old, fresh := schema(settings.Database.URL), schema(testdb.SQLiteURL(t)); old != fresh {
		t.Errorf("its tables are\n%s\nand a new database's\n%s", old, fresh)
	}
}

func makeFixtures(t *testing.T, folder string) {
	settings, path := backedUp(t, testdb.SQLiteURL(t))
	lines, _ := exported(t, settings)
	var database bytes.Buffer
	zipped := gzip.NewWriter(&database)
	_, err := zipped.Write(read(t, settings.Database.URL))
	must(t, err)
	must(t, zipped.Close())
	must(t, os.MkdirAll(folder, 0o755))
	for name, data := range map[string][]byte{"tuppence.db.gz": database.Bytes(), "tuppence.backup": read(t, path), "export.jsonl": []byte(lines)} {
		must(t, os.WriteFile(filepath.Join(folder, name), data, 0o644))
	}
}
