package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// A leader pings the database every heartbeat, and gives up its lock if no answer comes in time.
const (
	heartbeat    = 2 * time.Second
	answerWithin = 4 * time.Second
)

// Notify wakes whoever leads under this name, once the transaction commits.
// SQLite cannot: its leader has to look for itself.
func (tx *Tx) Notify(name string) error {
	if !tx.db.postgres {
		return nil
	}
	return tx.Do(`SELECT pg_notify(?, '')`, channel(name))
}

// Woken yields after one or more calls of Notify with the lock's name.
func (l *Lock) Woken() <-chan struct{} { return l.woken }

func channel(name string) string { return "tuppence_" + name }

// listen watches the lock's session, for notifications and for its end.
func (l *Lock) listen(ctx context.Context, conn *pgx.Conn, name string) error {
	if _, err := conn.Exec(ctx, "LISTEN "+pgx.Identifier{channel(name)}.Sanitize()); err != nil {
		return err
	}
	ctx, l.stop = context.WithCancel(context.WithoutCancel(ctx))
	go func() {
		defer close(l.lost)
		for l.relay(ctx, conn) {
			if ping(ctx, conn) != nil {
				return
			}
		}
	}()
	return nil
}

// relay passes on notifications for one heartbeat, and reports whether to carry on.
func (l *Lock) relay(ctx context.Context, conn *pgx.Conn) bool {
	beat, cancel := context.WithTimeout(ctx, heartbeat)
	defer cancel()
	for {
		if _, err := conn.WaitForNotification(beat); err != nil {
			return ctx.Err() == nil && pgconn.Timeout(err)
		}
		select {
		case l.woken <- struct{}{}:
		default:
		}
	}
}

func ping(ctx context.Context, conn *pgx.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, answerWithin)
	defer cancel()
	return conn.Ping(ctx)
}
