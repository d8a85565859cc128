package store

import (
	"database/sql"
	"errors"
	"sync"
)

// maxGroup bounds how many transactions wait for one sync of the disk.
const maxGroup = 32

// sqliteWriter is SQLite's one writing connection. Transactions that arrive
// while it is busy share the next commit, each in its own savepoint, so a slow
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

	w.mu.Lock()
	group := w.waiting[:min(len(w.waiting), maxGroup)]
	w.waiting = append([]*job(nil), w.waiting[len(group):]...)
	w.mu.Unlock()

	err := w.runGroup(group)
	for _, member := range group {
		if member.err == nil {
			member.err = err
		}
		if member.err == nil {
			member.tx.committed()
		}
		member.woken <- true
	}

	w.mu.Lock()
	if w.busy = len(w.waiting) > 0; w.busy {
		w.waiting[0].woken <- false
	}
	w.mu.Unlock()
	return j.err
}

func (w *sqliteWriter) runGroup(group []*job) (err error) {
	if err := w.exec("BEGIN IMMEDIATE"); err != nil {
		return unwritten("begin", err)
	}
	defer func() {
		if err != nil {
			_ = w.exec("ROLLBACK") // SQLite has already rolled back after some errors.
		}
	}()
	if len(group) == 1 {
		err = group[0].tx.do(group[0].work)
	} else {
		for i := 0; i < len(group) && err == nil; i++ {
			err = unwritten("share a transaction", w.runInSavepoint(group[i]))
		}
	}
	if err == nil {
		err = group[0].tx.db.beforeCommit()
	}
	if err != nil {
		return err
	}
	return unwritten("commit", w.exec("COMMIT"))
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
