package config

import (
	"runtime"
	"strings"
	"testing"
)

func TestAMisspeltVariableIsNamed(t *testing.T) {
	misspelt := map[string]string{
		"TUPPENCE_DATABASE_URI":       "TUPPENCE_DATABASE_URL",
		"TUPPENCE_DATABSE_URL":        "TUPPENCE_DATABASE_URL",
		"TUPPENCE_DATABASE_PORT":      "TUPPENCE_DATABASE_URL",
		"TUPPENCE_DATABASE_NAME":      "TUPPENCE_DATABASE_URL_FILE",
		"TUPENCE_DATABASE_URL":        "TUPPENCE_DATABASE_URL",
		"TUPPENCE_TELEGRAM_TOKENFILE": "TUPPENCE_TELEGRAM_TOKEN_FILE",
	}
	if runtime.GOOS != "windows" {
		misspelt["tuppence_database_url"] = "TUPPENCE_DATABASE_URL"
	}
	for name, want := range misspelt {
		t.Run(name, func(t *testing.T) {
			t.Setenv(name, "hunter2")
			_, err := load(t, "")
			if err == nil {
				t.Fatal("it was ignored")
			}
			if text := err.Error(); !strings.HasPrefix(text, name+":") || !strings.HasSuffix(text, want+")") || strings.Contains(text, "hunter2") {
				t.Errorf("got %q", text)
			}
		})
	}
}

func TestVariablesThatAreNotMistakes(t *testing.T) {
	t.Setenv("TEST_DATABASE_URL", "another program's")
	mustLoad(t, "", "CONFIG=tuppence.yaml", "TEST_POSTGRES=postgres://localhost/test", "DATABASE_URI=",
		// Kubernetes, for the services tuppence and tuppence-db.
		"SERVICE_HOST=10.0.0.11", "SERVICE_PORT=8080", "SERVICE_PORT_HTTP=8080", "PORT=tcp://10.0.0.11:8080",
		"PORT_8080_TCP=tcp://10.0.0.11:8080", "PORT_8080_TCP_PROTO=tcp", "PORT_8080_TCP_PORT=8080", "PORT_8080_TCP_ADDR=10.0.0.11",
		"DB_SERVICE_HOST=10.0.0.12", "DB_PORT=tcp://10.0.0.12:5432", "DB_PORT_5432_TCP_ADDR=10.0.0.12",
		// Docker links.
		"NAME=/web/tuppence", "ENV_LANG=C", "DB_NAME=/tuppence/tuppence-db", "DB_ENV_PGDATA=/data")
}

func TestADatabaseIsNamedWithoutItsPassword(t *testing.T) {
	const unnamed = "the PostgreSQL database"
	for url, want := range map[string]string{
		"/data/books.db":                          "/data/books.db",
		"postgres://ana:hunter2@db:5432/books":    "postgres://db:5432/books",
		"postgresql://db/books?password=hunter2":  "postgresql://db/books",
		"postgres://ana:hunter@2@db/books":        "postgres://db/books",
		"postgres://ana:2/hunter@db/books":        unnamed,
		"postgres://ana:2?hunter@db/books":        unnamed,
		"postgres://ana:2#hunter@db/books":        unnamed,
		"postgres://ana:hunter2@db:no-port/books": unnamed,
	} {
		if got := (Database{URL: url}).Name(); got != want {
			t.Errorf("%s is named %q, want %q", url, got, want)
		}
	}
}
