package store

import "testing"

func TestADistantPostgresIsVerifiedUnlessTheOperatorSaysOtherwise(t *testing.T) {
	t.Setenv("PGSSLMODE", "")
	for address, want := range map[string]bool{
		"postgres://u:p@db.example.org/books":                   true,
		"postgres://u:p@203.0.113.9/books?connect_timeout=3":    true,
		"postgres://u:p@db.example.org/books?sslmode=disable":   false,
		"postgres://u:p@db.example.org/books?sslmode=require":   false,
		"postgres://u:p@postgres/books":                         false,
		"postgres://u:p@127.0.0.1:5432/books":                   false,
		"postgres://u:p@192.168.1.9/books":                      false,
		"postgres://u:p@nas.local/books":                        false,
		"postgres:///books?host=/var/run/postgresql.16/sockets": false,
	} {
		config, err := postgresConfig(address)
		if err != nil {
			t.Fatal(err)
		}
		if got := config.TLSConfig != nil && !config.TLSConfig.InsecureSkipVerify && len(config.Fallbacks) == 0; got != want {
			t.Errorf("%s: verified is %v", address, got)
		}
	}
}
