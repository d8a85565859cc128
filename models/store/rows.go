package store

import "strings"

// Rows gathers rows for one table and inserts them many to a statement.
type Rows struct {
	tx         *Tx
	head, tail string
	width      int
	limit      int
	full       string
	args       Args
	err        error
}

// Insert starts an insert into "table (columns)", with an optional ON CONFLICT
// clause. Two rows of one insert must not conflict with each other.
func (tx *Tx) Insert(into, onConflict string) *Rows {
	rows := &Rows{tx: tx, head: "INSERT INTO " + into + " VALUES ", tail: " " + onConflict, width: strings.Count(into, ",") + 1}
	// SQLite gains little past a few rows; PostgreSQL saves a round trip for each.
	if rows.limit = 8; tx.db.postgres {
		rows.limit = 500
	} else {
		// Any failure undoes the whole transaction, so SQLite need not copy each page in order to undo one statement.
		rows.head = "INSERT OR FAIL" + strings.TrimPrefix(rows.head, "INSERT")
	}
	return rows
}

// Add adds a row. Any error waits for Done.
func (r *Rows) Add(values ...any) {
	if r.args = append(r.args, values...); len(r.args) == r.limit*r.width {
		if r.full == "" {
			r.full = r.statement()
		}
		if r.err == nil {
			_, r.err = r.tx.Exec(r.full, r.args...)
		}
		r.args = r.args[:0]
	}
}

// Done inserts the rows so far and reports the first error.
func (r *Rows) Done() error {
	if len(r.args) > 0 && r.err == nil {
		r.err, r.args = r.tx.Do(r.statement(), r.args...), nil // The transaction may still be holding them.
	}
	return r.err
}

func (r *Rows) statement() string {
	row := "(" + Marks(r.width) + ")"
	return r.head + row + strings.Repeat(","+row, len(r.args)/r.width-1) + r.tail
}
