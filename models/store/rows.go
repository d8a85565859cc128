package store

import "strings"

// How many rows go in one statement. SQLite gains little past a few, and PostgreSQL saves a round trip for each.
const (
	sqliteRowsAtOnce   = 8
	postgresRowsAtOnce = 500
)

// Rows gathers rows for one table and inserts them many to a statement.
type Rows struct {
	tx *Tx
	// head and tail are the statement's text before and after its values.
	head, tail string
	columns    int
	rowsAtOnce int
	args       Args
	err        error
}

// Insert starts an insert into "table (columns)", with an optional ON CONFLICT
// clause. Two rows of one insert must not conflict with each other.
func (tx *Tx) Insert(into, onConflict string) *Rows {
	// A failed write undoes the whole transaction. OR FAIL spares SQLite from copying each page so as to undo one statement.
	verb, rowsAtOnce := "INSERT OR FAIL", sqliteRowsAtOnce
	if tx.db.postgres {
		verb, rowsAtOnce = "INSERT", postgresRowsAtOnce
	}
	return &Rows{
		tx: tx, head: verb + " INTO " + into + " VALUES ", tail: " " + onConflict,
		columns: strings.Count(into, ",") + 1, rowsAtOnce: rowsAtOnce,
	}
}

// Add adds a row, which is not certain to be written until Done returns nil.
func (r *Rows) Add(values ...any) {
	r.args = append(r.args, values...)
	if len(r.args) == r.rowsAtOnce*r.columns {
		r.flush()
	}
}

// Done inserts the rows so far and reports the first error.
func (r *Rows) Done() error {
	r.flush()
	return r.err
}

func (r *Rows) flush() {
	if len(r.args) > 0 && r.err == nil {
		row := "(" + Placeholders(r.columns) + ")"
		values := row + strings.Repeat(","+row, len(r.args)/r.columns-1)
		r.err = r.tx.Do(r.head+values+r.tail, r.args...)
	}
	r.args = r.args[:0]
}
