package store

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

func (db *DB) openPostgres(ctx context.Context) error {
	config, err := postgresConfig(db.url)
	if err != nil {
		return err
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 10 * time.Second
	}
	config.RuntimeParams["application_name"] = db.session
	db.pool = stdlib.OpenDB(*config, stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		// Otherwise a process that froze, or lost its network, inside a transaction would keep its household's lock for hours.
		_, err := conn.Exec(ctx, `SET idle_in_transaction_session_timeout = '8s'`)
		return err
	}))
	db.pool.SetMaxOpenConns(12)
	db.pool.SetMaxIdleConns(12)
	db.pool.SetConnMaxIdleTime(time.Minute)
	return db.pool.PingContext(ctx)
}

func (db *DB) writePostgres(ctx context.Context, work func(*Tx) error) error {
	sqlTx, err := db.pool.BeginTx(ctx, nil)
	if err != nil {
		return asOutage("begin", err)
	}
	tx := &Tx{Conn: Conn{ctx, db, db.newExecutor(sqlTx)}}
	err = tx.run(work)
	if err == nil {
		err = db.beforeCommit()
	}
	if err != nil {
		if sqlTx.Rollback() != nil {
			// The connection is gone, which is most likely why the work failed.
			return asOutage("write", err)
		}
		return err
	}
	err = sqlTx.Commit()
	if errors.Is(err, pgx.ErrTxCommitRollback) {
		return fmt.Errorf("commit after a query that failed: %w", err)
	}
	if err != nil {
		return asOutage("commit", err)
	}
	tx.committed()
	return nil
}

// postgresConfig insists on a verified connection to a server across the internet, unless
// the operator has chosen otherwise. The library's default takes any certificate, or none.
func postgresConfig(address string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(address)
	if err == nil && !isNearby(config.Host) && !choosesTLS(address) {
		separator := "?"
		if strings.Contains(address, "?") {
			separator = "&"
		}
		config, err = pgx.ParseConfig(strings.TrimRight(address, "?&") + separator + "sslmode=verify-full")
	}
	if err != nil {
		// The library's own error quotes the URL, which may hold a password.
		return nil, errors.New("not a valid PostgreSQL URL")
	}
	return config, nil
}

func choosesTLS(address string) bool {
	_, query, _ := strings.Cut(address, "?")
	options, _ := url.ParseQuery(query)
	return options.Has("sslmode") || os.Getenv("PGSSLMODE") != ""
}

// isNearby reports whether a host is a socket, this machine, a container or on a private network.
func isNearby(host string) bool {
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.IsLoopback() || ip.IsPrivate() || ip.IsLinkLocalUnicast() || ip.IsUnspecified()
	}
	return path.IsAbs(host) || slices.Contains([]string{"", ".localhost", ".local", ".lan", ".internal"}, path.Ext(host))
}
