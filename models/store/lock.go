package store

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"time"

	"github.com/gofrs/flock"
	"github.com/jackc/pgx/v5"
)

// ErrServing means that a server is using the database.
var ErrServing = errors.New("tuppence serve is running on this database; stop it first")

const (
	// runningLock is shared by every server, whether it leads or waits.
	runningLock  = "running"
	contendEvery = 500 * time.Millisecond
	// namedLocks keeps these apart from the database's other advisory locks.
	namedLocks = householdLocks + 1
)

// Lock is held until it is released or lost, or its process dies.
type Lock struct {
	locker locker
	lost   chan struct{}
	woken  chan struct{}
	// stop ends the watch on a PostgreSQL session.
	stop context.CancelFunc
}

// locker takes named locks, and gives them all up when it is closed.
type locker interface {
	try(ctx context.Context, name string, shared bool) (bool, error)
	close()
}

// Lead waits until no other process leads under this name. While it waits or leads, Alone fails.
func (db *DB) Lead(ctx context.Context, name string) (*Lock, error) {
	return db.lock(ctx, name, func(l locker) error {
		if err := contend(ctx, l, runningLock, true); err != nil {
			return err
		}
		return contend(ctx, l, name, false)
	})
}

// Alone keeps every server off the database, or fails at once with ErrServing.
func (db *DB) Alone(ctx context.Context) (*Lock, error) {
	return db.lock(ctx, runningLock, func(l locker) error {
		taken, err := l.try(ctx, runningLock, false)
		if err == nil && !taken {
			return ErrServing
		}
		return err
	})
}

func (db *DB) lock(ctx context.Context, name string, take func(locker) error) (*Lock, error) {
	lock := &Lock{locker: &fileLocker{database: db.url}, lost: make(chan struct{}), woken: make(chan struct{}, 1)}
	var session *sessionLocker
	if db.postgres {
		var err error
		session, err = openSession(ctx, db.url)
		if err != nil {
			return nil, fmt.Errorf("connect to take a lock: %w", err)
		}
		lock.locker = session
	}
	err := take(lock.locker)
	if err == nil && session != nil {
		err = lock.listen(ctx, session.conn, name)
	}
	if err != nil {
		lock.locker.close()
		return nil, err
	}
	return lock, nil
}

func contend(ctx context.Context, l locker, name string, shared bool) error {
	for {
		taken, err := l.try(ctx, name, shared)
		if err != nil {
			return fmt.Errorf("take the %s lock: %w", name, err)
		}
		if taken {
			return nil
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(contendEvery):
		}
	}
}

// Lost is closed when another process may have the lock. A lock on a SQLite file is never lost.
func (l *Lock) Lost() <-chan struct{} { return l.lost }

// Release gives the lock up.
func (l *Lock) Release() {
	if l.stop != nil {
		l.stop()
		<-l.lost
	}
	l.locker.close()
}

// fileLocker locks files beside a SQLite database. They are never removed,
// since two processes could then lock different files of one name.
type fileLocker struct {
	database string
	held     []*flock.Flock
}

func (f *fileLocker) try(_ context.Context, name string, shared bool) (bool, error) {
	file := flock.New(f.database + "." + name + ".lock")
	try := file.TryLock
	if shared {
		try = file.TryRLock
	}
	taken, err := try()
	if taken {
		f.held = append(f.held, file)
	}
	return taken, err
}

func (f *fileLocker) close() {
	for _, file := range f.held {
		file.Close()
	}
}

// sessionLocker takes PostgreSQL advisory locks on a connection of its own.
type sessionLocker struct{ conn *pgx.Conn }

// sessionTimeouts make the server end a silent session, and so free its locks, after eight seconds.
// By then its holder has given up the lead: see heartbeat. Older servers lack some of these settings.
const sessionTimeouts = `SELECT set_config(name, wanted, false) FROM pg_settings JOIN (VALUES
	('idle_session_timeout', '8000'), ('tcp_user_timeout', '8000'),
	('tcp_keepalives_idle', '5'), ('tcp_keepalives_interval', '1'), ('tcp_keepalives_count', '3')
) AS timeouts (name, wanted) USING (name)`

func openSession(ctx context.Context, url string) (*sessionLocker, error) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	config, err := postgresConfig(url)
	if err != nil {
		return nil, err
	}
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	session := &sessionLocker{conn}
	if _, err := conn.Exec(ctx, sessionTimeouts); err != nil {
		session.close()
		return nil, err
	}
	return session, nil
}

func (s *sessionLocker) try(ctx context.Context, name string, shared bool) (taken bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, answerWithin)
	defer cancel()
	query := `SELECT pg_try_advisory_lock($1, $2)`
	if shared {
		query = `SELECT pg_try_advisory_lock_shared($1, $2)`
	}
	hash := fnv.New32a()
	hash.Write([]byte(name))
	err = s.conn.QueryRow(ctx, query, int32(namedLocks), int32(hash.Sum32())).Scan(&taken)
	return taken, err
}

func (s *sessionLocker) close() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	// Closing alone would free the locks a moment after this returns.
	_, _ = s.conn.Exec(ctx, `SELECT pg_advisory_unlock_all()`)
	s.conn.Close(ctx)
}
