package backup

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"filippo.io/age"
	"pgregory.net/rapid"

	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models/marks"
	"tuppence/models/store"
)

var background = context.Background()

type failer interface{ Fatal(...any) }

func must(t failer, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

func saved(t failer, db *store.DB, path string) []byte {
	must(t, db.Snapshot(background, func(c store.Conn) error { return Job{Snapshot: c, Now: time.Now()}.Save(path) }))
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func load(db *store.DB, path string) error {
	file, err := Open(path, "")
	if err != nil {
		return err
	}
	defer file.Close()
	return db.Write(background, file.Load)
}

func TestEveryTableOfTheSchemaIsFound(t *testing.T) {
	conn := testdb.OpenURL(t, testdb.SQLiteURL(t), store.Options{}).Read(background)
	want, err := store.Column[string](conn, `SELECT name FROM sqlite_master WHERE type = 'table'
		AND name NOT IN ('goose_db_version', 'sqlite_sequence') ORDER BY name`)
	must(t, err)
	header, err := describe(testdb.Open(t).Read(background), time.Now())
	must(t, err)
	var got []string
	for _, table := range header.Tables {
		got = append(got, table.Name)
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("a backup holds %v, and the schema %v", got, want)
	}
}

func TestAnyDamageIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "b")
	whole := saved(t, testdb.Open(t), path)
	damaged := [][]byte{append(slices.Clone(whole), 0)}
	for i := range whole {
		flipped := slices.Clone(whole)
		flipped[i] ^= 1 << (i % 8)
		damaged = append(damaged, flipped, whole[:i])
	}
	for i, data := range damaged {
		must(t, os.WriteFile(path, data, 0o600))
		if _, err := Open(path, ""); !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrNotBackup) {
			t.Fatalf("damage %d gave %v", i, err)
		}
	}
}

func TestAFileUnderAPassphraseIsNotReplaced(t *testing.T) {
	passphrase, err := age.NewScryptRecipient("hush")
	must(t, err)
	passphrase.SetWorkFactor(1)
	var key bytes.Buffer
	sealing, err := age.Encrypt(&key, passphrase)
	must(t, err)
	path := filepath.Join(t.TempDir(), "key.age")
	must(t, errors.Join(sealing.Close(), os.WriteFile(path, key.Bytes(), 0o600)))
	err = Job{Snapshot: testdb.Open(t).Read(background), Now: time.Now()}.Save(path)
	if left, _ := os.ReadFile(path); err == nil || !bytes.Equal(left, key.Bytes()) {
		t.Errorf("the file was replaced: %v", err)
	}
}

func TestValuesComeBackAsTheyWere(t *testing.T) {
	type letter struct {
		ID, At int64
		Chat   string
		Data   []byte
	}
	from, to, path := testdb.OpenURL(t, testdb.SQLiteURL(t), store.Options{}), testdb.Open(t), filepath.Join(t.TempDir(), "b")
	letters := rapid.Custom(func(t *rapid.T) letter {
		return letter{0, rapid.Int64().Draw(t, "at"), rapid.StringMatching(`[^\x00]*`).Draw(t, "chat"), rapid.SliceOf(rapid.Byte()).Draw(t, "data")}
	})
	want := []letter{{Data: []byte{}}, {Data: bytes.Repeat([]byte{0, 255}, maxHeaderBytes)}}
	for seed := range 600 {
		want = append(want, letters.Example(seed))
	}
	insert := func(tx *store.Tx, l *letter) error {
		_, err := tx.One(`INSERT INTO outbox (platform, household_id, at, chat_id, letter) VALUES ('', 0, ?, ?, ?) RETURNING id`,
			store.Args{l.At, l.Chat, append([]byte{}, l.Data...)}, &l.ID)
		return err
	}
	must(t, from.Write(background, func(tx *store.Tx) (err error) {
		for i := range want {
			err = errors.Join(err, insert(tx, &want[i]))
		}
		return err
	}))
	saved(t, from, path)
	must(t, load(to, path))
	// Serial numbers go on from the last.
	want = append(want, letter{})
	must(t, to.Write(background, func(tx *store.Tx) error { return insert(tx, &want[len(want)-1]) }))
	got, err := store.All(to.Read(background), `SELECT id, at, chat_id, letter FROM outbox ORDER BY id`, nil,
		func(l *letter) store.Args { return store.Args{&l.ID, &l.At, &l.Chat, &l.Data} })
	must(t, err)
	if !slices.EqualFunc(got, want, func(a, b letter) bool {
		return a.ID == b.ID && a.At == b.At && a.Chat == b.Chat && bytes.Equal(a.Data, b.Data)
	}) {
		t.Error("the rows differ")
	}
}

func TestABackupIsOneInstantBesideAWriter(t *testing.T) {
	db, copied, path := testdb.Open(t), testdb.Open(t), filepath.Join(t.TempDir(), "b")
	ctx, stop := context.WithCancel(background)
	stopped := make(chan error)
	go func() {
		var err error
		for n := 0; err == nil && ctx.Err() == nil; n++ {
			err = db.Write(background, func(tx *store.Tx) error {
				_, first := tx.Exec(`INSERT INTO audit_repeats VALUES (1, ?, 1)`, n)
				_, last := tx.Exec(`INSERT INTO words VALUES (1, 'w', 'd', ?, 1, false, 0)`, n)
				return errors.Join(first, last)
			})
		}
		stopped <- err
	}()
	// It counts only backups that hold more than the one before, since two empty tables prove nothing.
	for grown, last, tries := 0, 0, 0; grown < 5; tries++ {
		if tries == 1000 {
			t.Fatal("the writer made no progress")
		}
		saved(t, db, path)
		must(t, load(copied, path))
		var words, repeats int
		_, err := copied.Read(background).One(`SELECT (SELECT count(*) FROM words), (SELECT count(*) FROM audit_repeats)`, nil, &words, &repeats)
		must(t, err)
		if words != repeats {
			t.Errorf("one table has %d rows, and the other %d", words, repeats)
		}
		if words > last {
			grown, last = grown+1, words
		}
	}
	stop()
	must(t, <-stopped)
}

// FuzzLoad gives any content a right checksum, so that it reaches the reader of rows.
func FuzzLoad(f *testing.F) {
	db, path := testdb.OpenURL(f, testdb.SQLiteURL(f), store.Options{}), filepath.Join(f.TempDir(), "b")
	must(f, db.Write(background, func(tx *store.Tx) error { return marks.Set(tx, marks.Founding(1), "value", marks.Never) }))
	whole := saved(f, db, path)
	unzipped, err := gzip.NewReader(bytes.NewReader(whole[len(magic) : len(whole)-sha256.Size]))
	must(f, err)
	seed, err := io.ReadAll(unzipped)
	must(f, err)
	header, rows, _ := bytes.Cut(seed, []byte("\n"))
	f.Add(header, rows)
	f.Add(header, []byte{rowFollows, bytesTag, 0xff, 0xff, 0xff, 0x7f})
	f.Add(bytes.Replace(header, []byte(`"marks"`), []byte(`"marks; DROP TABLE words"`), 1), rows)
	f.Fuzz(func(t *testing.T, header, rows []byte) {
		file := bytes.NewBufferString(magic)
		zipped := gzip.NewWriter(file)
		_, err := zipped.Write(slices.Concat(header, []byte("\n"), rows))
		must(t, errors.Join(err, zipped.Close()))
		sum := sha256.Sum256(file.Bytes())
		must(t, os.WriteFile(path, append(file.Bytes(), sum[:]...), 0o600))
		before, err := db.Read(background).Tables()
		must(t, err)
		loaded := load(db, path)
		if after, err := db.Read(background).Tables(); err != nil || len(after) != len(before) {
			t.Fatalf("after %v, there are %d tables of %d: %v", loaded, len(after), len(before), err)
		}
	})
}
