package store_test

import (
	"errors"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models"
	"tuppence/models/marks"
	"tuppence/models/store"
)

func TestSQLiteIsDurableAndPrivate(t *testing.T) {
	path := testdb.SQLiteURL(t) + " with ?odd #name%"
	db := testdb.OpenURL(t, path, store.Options{})
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1", "page_size": "2048"} {
		var got string
		err := db.Write(t.Context(), func(tx *store.Tx) error {
			_, err := tx.One("PRAGMA "+pragma, nil, &got)
			return err
		})
		if err != nil || got != want {
			t.Errorf("%s is %q, %v; want %q", pragma, got, err, want)
		}
	}
	for _, file := range []string{path, path + "-wal"} {
		if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 {
			t.Errorf("%s: %v, %v", file, info, err)
		}
	}
}

func TestANewerDatabaseIsRefused(t *testing.T) {
	url := testdb.URL(t)
	err := testdb.OpenURL(t, url, store.Options{}).Write(t.Context(), func(tx *store.Tx) error {
		_, err := tx.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (?, true)`, store.LatestVersion()+1)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := store.Open(t.Context(), url, store.Options{}); !errors.Is(err, store.ErrTooNew) {
		t.Fatalf("got %v", err)
	}
}

func TestAFailedTransactionSpoilsNoOther(t *testing.T) {
	db := testdb.Open(t)
	var group sync.WaitGroup
	for n := range 90 {
		group.Go(func() {
			key, hooked := marks.RuleCursor(1, models.RuleID(n)), false
			err := db.Write(t.Context(), func(tx *store.Tx) error {
				tx.AfterCommit(func() { hooked = true })
				if err := marks.Set(tx, key, "kept", marks.Never); err != nil || n%3 == 0 {
					return err
				}
				if n%3 == 1 {
					panic("planted")
				}
				return errors.New("planted")
			})
			value, _ := marks.Get(db.Read(t.Context()), key, time.Now())
			if want := n%3 == 0; (err == nil) != want || (value == "kept") != want || hooked != want {
				t.Errorf("transaction %d: error %v, mark %q, hook %v", n, err, value, hooked)
			}
		})
	}
	group.Wait()
}

func TestTheAuditLogCannotBeRewritten(t *testing.T) {
	db := testdb.Open(t)
	exec := func(statement string) error {
		return db.Write(t.Context(), func(tx *store.Tx) error {
			_, err := tx.Exec(statement)
			return err
		})
	}
	if err := errors.Join(
		exec(`INSERT INTO households VALUES (1, 1, 1, false, 'EUR', 'UTC', 'en-GB', 1, true, true, false, 0)`),
		exec(`INSERT INTO audit VALUES (1, 1, 0, 'refused', '', '', 0, '', '', 0, false, false)`),
	); err != nil {
		t.Fatal(err)
	}
	for _, statement := range []string{`UPDATE audit SET outcome = 'accepted'`, `DELETE FROM audit`} {
		if err := exec(statement); err == nil || !strings.Contains(err.Error(), "append-only") {
			t.Errorf("%s: %v", statement, err)
		}
	}
}

func TestAFailedWriteSaysSoAtOnceAndCannotBeCommitted(t *testing.T) {
	db := testdb.Open(t)
	const insert = `INSERT INTO marks (household_id, name, value, expires_at) VALUES (1, 'first', '', 0)`
	for name, statement := range map[string]string{"a broken key": insert, "a faulty statement": `DELETE FROM nowhere`} {
		err := db.Write(t.Context(), func(tx *store.Tx) error {
			tx.AfterCommit(func() { t.Errorf("%s: it committed", name) })
			if err := tx.Do(insert); err != nil {
				t.Errorf("%s: the first write failed: %v", name, err)
			}
			if tx.Do(statement) == nil {
				t.Errorf("%s: the write reported no error", name)
			}
			return nil // A careless caller.
		})
		if err == nil || store.Outage(err) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestALostConnectionIsAnOutage(t *testing.T) {
	db := testdb.OpenURL(t, testdb.PostgresURL(t), store.Options{})
	err := db.Write(t.Context(), func(tx *store.Tx) error {
		_ = tx.Do(`SELECT pg_terminate_backend(pg_backend_pid())`)
		_, err := tx.One(`SELECT 1`, nil, new(int))
		return err
	})
	if !store.Outage(err) {
		t.Errorf("got %v", err)
	}
}

func TestAQuestionMarkInQuotesIsNoPlaceholder(t *testing.T) {
	var got string
	_, err := testdb.Open(t).Read(t.Context()).One(`SELECT 'who''s there?' || ? || '"?' || ? AS "what?"`, store.Args{"a", "b"}, &got)
	if want := `who's there?a"?b`; got != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
