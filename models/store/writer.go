package store

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"
	"sync"
)

// maxGroup bounds how many transactions wait for one sync of the disk.
const maxGroup = 32

// sqliteWriter is SQLite's one writing connection. Transactions that arrive
// while it is busy share a commit, each in its own savepoint, so a slow
// disk costs one sync for a burst rather than one for each event.
type sqliteWriter struct {
	pool *sql.DB
	conn *sql.Conn
	link *direct

	mu      sync.Mutex
	waiting []*job
	busy    bool
}

type job struct {
	tx   *Tx
	work func(*Tx) error
	err  error
	// woken gets true when the job is done, and false when it must lead the next group.
	woken chan bool
}

func (w *sqliteWriter) write(j *job) error {
	j.woken = make(chan bool, 1)
	w.mu.Lock()
	w.waiting = append(w.waiting, j)
	follows := w.busy
	w.busy = true
	w.mu.Unlock()
	if follows && <-j.woken {
		return j.err
	}

	group, err := w.runGroup()
	for _, member := range group {
		if member.err = cmp.Or(member.err, err); member.err == nil {
			member.tx.committed()
		}
		member.woken <- true
	}

	w.pass()
	return j.err
}

// borrow takes the connection if it is free, until pass.
func (w *sqliteWriter) borrow() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	free := !w.busy
	w.busy = true
	return free
}

// pass hands the connection to the job that has waited longest, if there is one.
func (w *sqliteWriter) pass() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.busy = len(w.waiting) > 0; w.busy {
		w.waiting[0].woken <- false
	}
}

// next takes the job that has waited longest, or nil.
func (w *sqliteWriter) next() (j *job) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.waiting) > 0 {
		j = w.waiting[0]
		w.waiting = slices.Delete(w.waiting, 0, 1)
	}
	return j
}

// runGroup runs the first job, and any that are waiting by then, under one commit.
func (w *sqliteWriter) runGroup() (group []*job, err error) {
	first := w.next()
	group = append(group, first)
	if err := w.exec("BEGIN IMMEDIATE"); err != nil {
		return group, unwritten("begin", err)
	}
	for err = first.tx.do(first.work); err == nil && len(group) < maxGroup; {
		j := w.next()
		if j == nil {
			break
		}
		group, err = append(group, j), unwritten("share a transaction", w.runInSavepoint(j))
	}
	if err == nil {
		err = first.tx.db.beforeCommit()
	}
	if err == nil {
		err = unwritten("commit", w.exec("COMMIT"))
	}
	if err != nil {
		_ = w.exec("ROLLBACK") // SQLite has already rolled back after some errors.
	}
	return group, err
}

// runInSavepoint fails only if the whole transaction is lost, as on a full disk.
func (w *sqliteWriter) runInSavepoint(j *job) error {
	if err := w.exec("SAVEPOINT job"); err != nil {
		return err
	}
	if j.err = j.tx.do(j.work); j.err != nil {
		if err := w.exec("ROLLBACK TO job"); err != nil {
			return err
		}
	}
	return w.exec("RELEASE job")
}

func (w *sqliteWriter) exec(statement string) error {
	_, err := w.link.exec(statement)
	return err
}

func (w *sqliteWriter) close() (err error) {
	if w.conn != nil {
		w.link.close()
		err = w.conn.Close()
	}
	return errors.Join(err, w.pool.Close())
}
