package transcript

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	"tuppence/internal/ops"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models/store"
)

// backup FILE: the operator takes a backup beside the running bot.
func backUp(s *script, _ bool, args []string) {
	s.ts.Check(ops.Backup(context.Background(), s.App.Config, s.ts.MkAbs(args[0]), s.Now(), &s.Output))
}

// restore FILE: the operator stops the bot, restores, and starts it. "! restore FILE PATTERN…": without stopping it, that fails so.
func restore(s *script, negated bool, args []string) {
	job := ops.Restore{Settings: s.App.Config, Log: s.App.Log, Now: s.Now, Out: &s.Output, Path: s.ts.MkAbs(args[0])}
	if negated {
		s.match(fmt.Sprint(job.Run(context.Background())), false, args[1:])
		return
	}
	s.ts.Check(s.Stop())
	s.ts.Check(job.Run(context.Background()))
	// An act is waited for only once the bot leads, which an answer proves.
	say(s, false, []string{"ana", "/pending"})
}

// lose: the operator stops the bot, and its database is lost.
func lose(s *script, _ bool, _ []string) {
	s.ts.Check(s.Stop())
	s.database = testdb.URL(s.ts.Value(testKey{}).(testing.TB))
	s.App.Config.Database.URL = s.database
}

// traces PATTERN…: each table with rows of a household, as "entries:1", and all the text in SQLite's files or PostgreSQL's rows.
func traces(s *script, negated bool, args []string) {
	conn := s.App.DB.Read(context.Background())
	tables, err := conn.Tables()
	s.ts.Check(err)
	var text strings.Builder
	for _, table := range tables {
		if table.Has("household_id") {
			houses, err := store.Column[int64](conn, `SELECT DISTINCT household_id FROM `+table.Name)
			s.ts.Check(err)
			for _, house := range houses {
				fmt.Fprintf(&text, "\n%s:%d\n", table.Name, house)
			}
		}
		if conn.Postgres() {
			rows, err := store.Column[string](conn, `SELECT CAST(t AS TEXT) FROM `+table.Name+` t`)
			s.ts.Check(err)
			fmt.Fprintln(&text, rows)
		}
	}
	for _, suffix := range []string{"", "-wal"} {
		if data, err := os.ReadFile(s.database + suffix); err == nil {
			text.WriteString(strings.Map(printable, string(data)))
		}
	}
	s.match(text.String(), negated, args)
}

func printable(r rune) rune {
	if r < ' ' || r > '~' {
		return -1
	}
	return r
}
