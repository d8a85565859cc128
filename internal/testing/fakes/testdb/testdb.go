// Package testdb gives each test an empty database: a SQLite file or, when
// TUPPENCE_TEST_POSTGRES holds a server's URL, a database of its own there.
package testdb

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"tuppence/models/store"
)

const variable = "TUPPENCE_TEST_POSTGRES"

// URL names a new, empty database of the kind under test.
func URL(t testing.TB) string {
	if os.Getenv(variable) == "" {
		return SQLiteURL(t)
	}
	return PostgresURL(t)
}

// SQLiteURL names a SQLite file that does not exist yet.
func SQLiteURL(t testing.TB) string { return filepath.Join(t.TempDir(), "tuppence.db") }

// PostgresURL names a new PostgreSQL database, or skips the test if there is no server.
func PostgresURL(t testing.TB) string {
	t.Helper()
	server := os.Getenv(variable)
	if server == "" {
		t.Skip("skipped: " + variable + " names no PostgreSQL server")
	}
	admin := func(statement string) {
		conn, err := pgx.Connect(context.Background(), server)
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close(context.Background())
		if _, err := conn.Exec(context.Background(), statement); err != nil {
			t.Fatal(err)
		}
	}
	name := "test_" + strings.ToLower(rand.Text())
	admin("CREATE DATABASE " + name)
	t.Cleanup(func() { admin("DROP DATABASE " + name + " WITH (FORCE)") })
	address, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	address.Path = "/" + name
	return address.String()
}

// Open opens a new database, and closes it when the test ends.
func Open(t testing.TB) *store.DB { return OpenURL(t, URL(t), store.Options{}) }

// OpenURL opens a database, and closes it when the test ends.
func OpenURL(t testing.TB, url string, options store.Options) *store.DB {
	t.Helper()
	db, err := store.Open(context.Background(), url, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}
