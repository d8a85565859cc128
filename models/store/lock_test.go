package store_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models/store"
)

func lead(t *testing.T, db *store.DB, name string) *store.Lock {
	t.Helper()
	lock, err := db.Lead(t.Context(), name)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(lock.Release)
	return lock
}

func cannotLead(t *testing.T, db *store.DB, name string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if _, err := db.Lead(ctx, name); !errors.Is(err, context.DeadlineExceeded) {
		t.Fatalf("leading %s: got %v, want to be kept waiting", name, err)
	}
}

func TestEachNameHasOneLeader(t *testing.T) {
	db := testdb.Open(t)
	first := lead(t, db, "telegram")
	lead(t, db, "slack")
	cannotLead(t, db, "telegram")
	first.Release()
	lead(t, db, "telegram")
}

func TestARestoreAndAServerKeepEachOtherOut(t *testing.T) {
	db := testdb.Open(t)
	server := lead(t, db, "telegram")
	if _, err := db.Alone(t.Context()); !errors.Is(err, store.ErrServing) {
		t.Fatalf("got %v, want ErrServing", err)
	}
	server.Release()
	restore, err := db.Alone(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer restore.Release()
	cannotLead(t, db, "telegram")
}

func TestAPostgresLeaderIsWokenAndNoticesItsLoss(t *testing.T) {
	db := testdb.OpenURL(t, testdb.PostgresURL(t), store.Options{})
	lock := lead(t, db, "telegram")
	expect := func(what string, signal <-chan struct{}, cause func(*store.Tx) error) {
		if err := db.Write(t.Context(), cause); err != nil {
			t.Fatal(err)
		}
		select {
		case <-signal:
		case <-time.After(30 * time.Second):
			t.Fatal("never " + what)
		}
	}
	select {
	case <-lock.Lost():
		t.Fatal("lost at its first heartbeat")
	case <-time.After(2200 * time.Millisecond):
	}
	expect("woken", lock.Woken(), func(tx *store.Tx) error { return tx.Notify("telegram") })
	expect("lost", lock.Lost(), func(tx *store.Tx) error {
		_, err := tx.Exec(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()`)
		return err
	})
	lead(t, db, "telegram")
}
