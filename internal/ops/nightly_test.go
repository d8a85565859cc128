package ops_test

import (
	"bytes"
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"filippo.io/age"
	"golang.org/x/sync/errgroup"

	"tuppence/internal/backup"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models"
	"tuppence/models/store"
)

const day = 24 * time.Hour

func (h *home) shelf() []string { return glob(h.App.Config.Backup.Dir, "*") }

// night does whatever of the nightly backup is due.
func (h *home) night() []fakes.Shown {
	h.t.Helper()
	must(h.t, h.App.BackupScheduler().CatchUp(background))
	return h.settle()
}

func TestServeCatchesUpByItself(t *testing.T) {
	t.Parallel()
	h := newHome(t, "telegram", testdb.URL(t))
	h.save(founding)
	must(t, h.Stop())
	must(t, h.Run())
	for deadline := time.Now().Add(time.Minute); len(glob(h.App.Config.Backup.Dir, "*-nightly-*.backup")) == 0; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("no backup was taken")
		}
	}
}

func TestNightlyBackupsRotate(t *testing.T) {
	h := newHome(t, "telegram", testdb.URL(t))
	h.Settings["backup"] = []string{"keep: 3"}
	must(t, h.Run())
	if h.night(); len(h.shelf()) > 0 {
		t.Errorf("an empty database gave %v", h.shelf())
	}
	h.save(founding)
	var both errgroup.Group
	for range 2 {
		both.Go(func() error { return h.App.BackupScheduler().CatchUp(background) })
	}
	if must(t, both.Wait()); len(h.shelf()) != 1 {
		t.Fatalf("two keepers took %v", h.shelf())
	}

	first := h.shelf()[0]
	mine := []string{filepath.Join(filepath.Dir(first), "another-nightly-20200101T030000Z.backup"), first + ".mine"}
	for _, path := range append(mine, first+".123.partial") {
		must(t, os.WriteFile(path, nil, 0o600))
	}
	other, err := h.App.BackupScheduler().Dir.Take(background, h.App.DB, backup.BeforeRestore, h.Now())
	must(t, err)
	// Rotation goes on after an erasure, or the erased books would stay.
	h.erase()
	for nights := 1; nights <= 31; nights++ {
		h.Wait(day)
		h.night()
		if slices.Contains(h.shelf(), first) != (nights < 3) || slices.Contains(h.shelf(), other.Path) != (nights <= 30) {
			t.Fatalf("after %d nights: %v", nights, h.shelf())
		}
	}
	if left := h.shelf(); len(left) != 3+len(mine) || !slices.Contains(left, mine[0]) || !slices.Contains(left, mine[1]) {
		t.Errorf("left %v", left)
	}
}

// sending is a household whose backups go to Olga, who is no member of it.
func sending(t *testing.T, platform models.Platform, database string) (h *home, keyFile string) {
	key, err := age.GenerateHybridIdentity()
	must(t, err)
	h = newHome(t, platform, database)
	h.save(founding, "marzipan 2", "tea 1")
	h.night()
	h.Platform.Direct(h.Platform.Person("Olga"))
	h.App.Config.Backup.AgeRecipient, h.App.Config.Backup.SendTo = key.Recipient().String(), h.Platform.Person("Olga")
	return h, write(t, "key.txt", []byte("# a comment\r\n"+key.String()+"\r\n"))
}

func TestTheBackupIsSentEncryptedToOnePerson(t *testing.T) {
	for _, platform := range []models.Platform{"telegram", "slack"} {
		t.Run(string(platform), func(t *testing.T) {
			h, keyFile := sending(t, platform, testdb.URL(t))
			if platform == "telegram" {
				h.Telegram.FailSends(1, 502)
				if err := h.App.BackupScheduler().CatchUp(background); err == nil {
					t.Error("a failure to send was not reported")
				}
			}
			shown := slices.Concat(h.night(), h.night())
			sent := files(shown)
			if len(sent) != 1 || slices.ContainsFunc(shown, func(s fakes.Shown) bool { return s.Chat != h.Platform.Direct(h.Platform.Person("Olga")) }) {
				t.Fatalf("shown: %+v", shown)
			}

			fresh := settingsFor(t, testdb.URL(t))
			job := restoring(fresh, write(t, sent[0].Name, sent[0].Data))
			stranger, err := age.GenerateHybridIdentity()
			must(t, err)
			for keys, want := range map[string]error{"": backup.ErrEncrypted, write(t, "k", []byte(stranger.String())): backup.ErrWrongKey} {
				if job.KeyFile = keys; !errors.Is(job.Run(background), want) {
					t.Errorf("want %v, got %v", want, job.Run(background))
				}
			}
			job.KeyFile = keyFile
			must(t, job.Run(background))
			if got, _ := exported(t, fresh); !strings.Contains(got, "marzipan") {
				t.Errorf("restored: %s", got)
			}

			h.App.Config.Backup.AgeRecipient = ""
			h.Wait(day)
			if err := h.App.BackupScheduler().CatchUp(background); err == nil || len(h.settle()) > 0 {
				t.Errorf("one with no encryption was sent: %v", err)
			}
		})
	}
}

func TestABackupTooLargeForThePlatformGoesInParts(t *testing.T) {
	t.Parallel()
	h, keyFile := sending(t, "telegram", testdb.SQLiteURL(t))
	picture := make([]byte, 51<<20)
	_, _ = rand.Read(picture)
	must(t, h.App.DB.Write(background, func(tx *store.Tx) error { return attach(tx, picture) }))
	var joined []byte
	for _, part := range files(h.night()) {
		joined = append(joined, part.Data...)
	}
	fresh := settingsFor(t, testdb.SQLiteURL(t))
	job := restoring(fresh, write(t, "joined", joined))
	job.KeyFile = keyFile
	must(t, job.Run(background))
	if _, got := exported(t, fresh); !bytes.Equal(got, picture) {
		t.Error("the picture differs")
	}
}
