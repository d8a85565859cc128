package bench

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// engine is a kind of database.
type engine string

const (
	sqlite   engine = "SQLite"
	postgres engine = "PostgreSQL"
)

func engines() []engine {
	if *postgresFlag == "" {
		return []engine{sqlite}
	}
	return []engine{sqlite, postgres}
}

// empty names a database with nothing in it, which lasts as long as the benchmark.
func (e engine) empty(b *testing.B) string {
	if e == sqlite {
		return filepath.Join(b.TempDir(), "tuppence.db")
	}
	return clonePostgres(b, "template0")
}

// copyOf gives a copy of a seeded database. The original is seeded once, and kept for as long as the schema stands.
func (e engine) copyOf(b *testing.B, name string, seed func(url string)) string {
	name = fmt.Sprintf("bench_%s_%s", name, schemaDigest(b))
	if e == postgres {
		if onServer(b, *postgresFlag, `SELECT FROM pg_database WHERE datname = '`+name+`'`) == 0 {
			unfinished := newPostgres(b, "template0")
			seed(postgresURL(b, unfinished))
			onServer(b, postgresURL(b, unfinished), `VACUUM ANALYZE`)
			onServer(b, *postgresFlag, `ALTER DATABASE `+unfinished+` RENAME TO `+name)
		}
		return clonePostgres(b, name)
	}

	kept := filepath.Join(*cacheFlag, name+".db")
	if _, err := os.Stat(kept); err != nil {
		unfinished := e.empty(b)
		seed(unfinished)
		check(b, os.MkdirAll(*cacheFlag, 0o700))
		copyFile(b, unfinished, kept+".part")
		check(b, os.Rename(kept+".part", kept))
	}
	fresh := e.empty(b)
	copyFile(b, kept, fresh)
	return fresh
}

// size is how many bytes a database holds.
func (e engine) size(b *testing.B, url string) (bytes int64) {
	query := `SELECT page_count * page_size FROM pragma_page_count, pragma_page_size`
	if e == postgres {
		query = `SELECT pg_database_size(current_database())`
	}
	k := openBooks(b, url)
	defer k.close()
	must(k.db.Read(b.Context()).One(query, nil, &bytes))(b)
	return bytes
}

func schemaDigest(b *testing.B) string {
	digest := sha256.New()
	for _, name := range must(filepath.Glob("../../../models/store/migrations/*.sql"))(b) {
		digest.Write(must(os.ReadFile(name))(b))
	}
	return fmt.Sprintf("%.4x", digest.Sum(nil))
}

// copyFile syncs the copy, so that the disk is not still busy with it while something is timed.
func copyFile(b *testing.B, from, to string) {
	source := must(os.Open(from))(b)
	defer source.Close()
	target := must(os.Create(to))(b)
	defer target.Close()
	must(io.Copy(target, source))(b)
	check(b, target.Sync())
}

func clonePostgres(b *testing.B, template string) string {
	return postgresURL(b, newPostgres(b, template))
}

func newPostgres(b *testing.B, template string) string {
	name := "scratch_" + strings.ToLower(rand.Text())
	onServer(b, *postgresFlag, `CREATE DATABASE `+name+` TEMPLATE `+template+` STRATEGY FILE_COPY`)
	b.Cleanup(func() { onServer(b, *postgresFlag, `DROP DATABASE IF EXISTS `+name+` WITH (FORCE)`) })
	return name
}

func postgresURL(b *testing.B, name string) string {
	address := must(url.Parse(*postgresFlag))(b)
	address.Path = "/" + name
	return address.String()
}

// onServer runs a statement, and counts its rows. It also serves in clean-up, when the benchmark's context has ended.
func onServer(b *testing.B, url, statement string) int64 {
	ctx := context.Background()
	conn := must(pgx.Connect(ctx, url))(b)
	defer conn.Close(ctx)
	return must(conn.Exec(ctx, statement))(b).RowsAffected()
}
