package store

import (
	"cmp"
	"context"
	"database/sql"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"gorm.io/gorm"
)

// maxWaitingBytes bounds the memory that waiting statements hold.
const maxWaitingBytes = 64 << 10

// pipeline is a PostgreSQL transaction. Its writes wait, and go out with the
// next statement whose answer is needed, so that they share one round trip.
type pipeline struct {
	conn    *sql.Conn
	waiting pgx.Batch
	// waitingBytes is roughly the size of their text and values.
	waitingBytes int
	// unchecked means that a waiting statement may yet rule the commit out.
	unchecked bool
	// err is the first failure, which ends the transaction.
	err error
}

func (db *DB) writePostgres(ctx context.Context, work func(*Tx) error) error {
	conn, err := db.reads.Conn(ctx)
	if err != nil {
		return unwritten("begin", err)
	}
	p := &pipeline{conn: conn}
	defer p.end()
	p.waiting.Queue("BEGIN")
	tx := newTx(ctx, db, p)
	if err := tx.do(work); err != nil || p.err != nil {
		return cmp.Or(p.err, err)
	}
	if p.unchecked && p.flush(ctx) != nil {
		return p.err
	}
	if err := db.beforeCommit(); err != nil {
		return err
	}
	p.waiting.Queue("COMMIT").Fn = func(results pgx.BatchResults) error {
		tag, err := results.Exec()
		if err == nil && tag.String() != "COMMIT" {
			return pgx.ErrTxCommitRollback
		}
		return unwritten("commit", err)
	}
	if err := p.flush(ctx); err != nil {
		return err
	}
	tx.committed()
	return nil
}

func (p *pipeline) native(use func(*pgx.Conn) error) error {
	return p.conn.Raw(func(conn any) error { return use(conn.(*stdlib.Conn).Conn()) })
}

// end rolls back whatever is still open. The pool drops a connection on which that fails.
func (p *pipeline) end() {
	_ = p.native(func(conn *pgx.Conn) error {
		if conn.PgConn().TxStatus() == 'I' {
			return nil
		}
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		_, err := conn.Exec(ctx, "ROLLBACK")
		return err
	})
	p.conn.Close()
}

func (p *pipeline) flush(ctx context.Context) error {
	if p.err == nil && p.waiting.Len() > 0 {
		p.err = p.native(func(conn *pgx.Conn) error {
			err := conn.SendBatch(ctx, &p.waiting).Close()
			if conn.IsClosed() {
				return unwritten("write", err)
			}
			return err
		})
	}
	p.waiting, p.waitingBytes, p.unchecked = pgx.Batch{}, 0, false
	return p.err
}

func (p *pipeline) write(ctx context.Context, w write) error {
	if w.id != nil {
		p.waiting.Queue(numbered(w.query)+" RETURNING id", w.args...).QueryRow(func(row pgx.Row) error { return row.Scan(w.id) })
	} else {
		p.waiting.Queue(numbered(w.query), w.args...).Fn = func(results pgx.BatchResults) error {
			tag, err := results.Exec()
			if err != nil {
				return err
			}
			return w.counted(tag.RowsAffected())
		}
	}
	p.unchecked = p.unchecked || w.unmet != nil
	if p.waitingBytes += w.size(); p.waitingBytes >= maxWaitingBytes {
		return p.flush(ctx)
	}
	return p.err
}

func (w write) size() int {
	const bytesPerValue = 16
	size := len(w.query) + bytesPerValue*len(w.args)
	for _, value := range w.args {
		switch value := value.(type) {
		case string:
			size += len(value)
		case []byte:
			size += len(value)
		}
	}
	return size
}

func (p *pipeline) each(ctx context.Context, query string, args Args, scan func(Row) error) (scanErr error) {
	p.waiting.Queue(numbered(query), args...).Query(func(rows pgx.Rows) error {
		for scanErr == nil && rows.Next() {
			scanErr = scan(rows)
		}
		return nil
	})
	err := p.flush(ctx)
	return cmp.Or(err, scanErr)
}

func (p *pipeline) plain(ctx context.Context) (gorm.ConnPool, error) { return p.conn, p.flush(ctx) }
