package doctor_test

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"tuppence/internal/config"
	"tuppence/internal/doctor"
	"tuppence/internal/testing/fakes/testdb"
)

func TestAPostgresUserMustBeAbleToCreateTables(t *testing.T) {
	admin := testdb.PostgresURL(t)
	address, err := url.Parse(admin)
	if err != nil {
		t.Fatal(err)
	}
	exec := func(statement string) {
		conn, err := pgx.Connect(background, admin)
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close(background)
		if _, err := conn.Exec(background, statement); err != nil {
			t.Fatal(err)
		}
	}
	name := strings.TrimPrefix(address.Path, "/")
	exec("CREATE ROLE " + name + " LOGIN PASSWORD 'secret'; GRANT ALL PRIVILEGES ON DATABASE " + name + " TO " + name)
	t.Cleanup(func() { exec("DROP OWNED BY " + name + "; DROP ROLE " + name) })
	exec("REVOKE CREATE ON SCHEMA public FROM PUBLIC") // The default from PostgreSQL 15 on.
	address.User = url.UserPassword(name, "secret")
	settings := config.Config{Database: config.Database{URL: address.String()}, FX: config.FX{ECBURL: config.Off, WideURL: config.Off}}

	var out strings.Builder
	if err := doctor.Examine(background, settings, time.Now(), &out); err == nil || !strings.Contains(out.String(), "may not create tables") {
		t.Errorf("got %v:\n%s", err, &out)
	}
	exec("GRANT CREATE ON SCHEMA public TO " + name)
	if err := doctor.Examine(background, settings, time.Now(), &out); err != nil {
		t.Errorf("after the remedy, got %v:\n%s", err, &out)
	}
}
