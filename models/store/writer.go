package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
)

// maxGroup bounds how many transactions share one commit.
const maxGroup = 32

// sqliteWriter is SQLite's one writing connection. Transactions that arrive while it
// is busy share a commit, each in its own savepoint, so that a burst of them waits
// for the disk once. This is known as group commit.
type sqliteWriter struct {
	pool     *sql.DB
	conn     *sql.Conn
	executor *sqliteExecutor
	// inUse holds a value while a caller has the connection.
	inUse chan struct{}
	// joining passes a waiting caller's job to the caller that has the connection.
	joining chan *writeJob
}

type writeJob struct {
	tx   *Tx
	work func(*Tx) error
	err  error
	done chan struct{}
}

func newSQLiteWriter(ctx context.Context, pool *sql.DB) (*sqliteWriter, error) {
	conn, err := pool.Conn(ctx)
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	return &sqliteWriter{
		pool: pool, conn: conn, executor: &sqliteExecutor{conn: conn},
		inUse: make(chan struct{}, 1), joining: make(chan *writeJob),
	}, nil
}

// write starts a group with this work, or adds it to the group that is being written.
func (w *sqliteWriter) write(tx *Tx, work func(*Tx) error) error {
	if err := tx.ctx.Err(); err != nil {
		return asOutage("begin", err)
	}
	job := &writeJob{tx: tx, work: work, done: make(chan struct{})}
	select {
	case w.joining <- job:
		<-job.done
	case w.inUse <- struct{}{}:
		defer func() { <-w.inUse }()
		w.writeGroup(job)
	}
	return job.err
}

func (w *sqliteWriter) writeGroup(first *writeJob) {
	group, err := w.commitGroup(first)
	if err != nil {
		_ = w.exec("ROLLBACK") // After some errors, SQLite has already rolled back.
	}
	for _, job := range group {
		job.err = cmp.Or(job.err, err)
		if job.err == nil {
			job.tx.committed()
		}
		close(job.done)
	}
}

// commitGroup runs the first job and those that are waiting by then. After an error, none of them has committed.
func (w *sqliteWriter) commitGroup(first *writeJob) (group []*writeJob, err error) {
	group = append(group, first)
	if err := w.exec("BEGIN IMMEDIATE"); err != nil {
		return group, asOutage("begin", err)
	}
	// The first job needs no savepoint, since nobody else's work is lost if it fails.
	if err := first.tx.run(first.work); err != nil {
		return group, err
	}
	for len(group) < maxGroup {
		job := w.nextWaiting()
		if job == nil {
			break
		}
		group = append(group, job)
		if err := w.runInSavepoint(job); err != nil {
			return group, asOutage("share a transaction", err)
		}
	}
	if err := first.tx.db.beforeCommit(); err != nil {
		return group, err
	}
	return group, asOutage("commit", w.exec("COMMIT"))
}

func (w *sqliteWriter) nextWaiting() *writeJob {
	select {
	case job := <-w.joining:
		return job
	default:
		return nil
	}
}

// runInSavepoint leaves the job's own failure in the job. It fails only if the whole transaction is lost, as on a full disk.
func (w *sqliteWriter) runInSavepoint(job *writeJob) error {
	if err := w.exec("SAVEPOINT job"); err != nil {
		return err
	}
	job.err = job.tx.run(job.work)
	if job.err != nil {
		if err := w.exec("ROLLBACK TO job"); err != nil {
			return err
		}
	}
	return w.exec("RELEASE job")
}

func (w *sqliteWriter) exec(statement string) error {
	_, err := w.executor.exec(context.Background(), statement, nil)
	return err
}

func (w *sqliteWriter) close() error {
	return errors.Join(w.executor.close(), w.conn.Close(), w.pool.Close())
}
