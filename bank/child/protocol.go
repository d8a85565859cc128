package child

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"slices"

	"tuppence/bank"
	"tuppence/models"
)

// The parent sends a request and then the file. The child answers with an
// empty outcome once it has started, with the job's outcome, and then with the
// result if there is one. Everything but the file is encoded with gob.

type request struct {
	Size     int64
	Options  bank.Options
	Limits   Limits
	Unlock   bool
	Password string
}

// maxAnswerBytes protects the parent. One long text that every line shares is small in the child, and vast once it is sent.
func (r request) maxAnswerBytes() int64 {
	const bytesPerRow, spareBytes = 2 << 10, 1 << 20
	limit := r.Limits.MemoryBytes / 3
	if r.Options.MaxRows > 0 {
		limit = min(limit, int64(r.Options.MaxRows)*bytesPerRow+spareBytes)
	}
	return limit
}

// outcome is an error in a form that can be sent. At most one field is set.
type outcome struct {
	Refusal  *models.Refusal
	Question *bank.Question
	Invoice  *bank.Invoice
	Failure  string
}

func outcomeOf(err error) outcome {
	var o outcome
	if err != nil && !errors.As(err, &o.Refusal) && !errors.As(err, &o.Question) && !errors.As(err, &o.Invoice) {
		o.Failure = err.Error()
	}
	return o
}

func (o outcome) err() error {
	switch {
	case o.Refusal != nil:
		return o.Refusal
	case o.Question != nil:
		return o.Question
	case o.Invoice != nil:
		return o.Invoice
	case o.Failure != "":
		return errors.New(o.Failure)
	}
	return nil
}

// rowsPerMessage keeps each side from holding a large statement twice.
const rowsPerMessage = 1000

// summary is a statement without its lines and rows, which follow it.
type summary struct {
	Statement bank.Statement
	Lines     int
}

// exportPart is some rows of Tuppence's own export.
type exportPart struct {
	// Rows is an encoded []bank.Own. The parent keeps it so, since decoded rows are several times as large.
	Rows []byte
	// Last marks the last part, whose Outcome is that of the row at which reading stopped, if it did.
	Last    bool
	Outcome outcome
}

func sendStatement(to *gob.Encoder, s *bank.Statement) error {
	head := summary{Statement: *s, Lines: len(s.Lines)}
	head.Statement.Lines = nil
	if err := to.Encode(head); err != nil {
		return err
	}
	for lines := range slices.Chunk(s.Lines, rowsPerMessage) {
		if err := to.Encode(lines); err != nil {
			return err
		}
	}
	if s.Export == nil {
		return nil
	}
	var rows []bank.Own
	for row, err := range s.Export.Rows {
		if err != nil {
			return sendRows(to, rows, exportPart{Last: true, Outcome: outcomeOf(err)})
		}
		rows = append(rows, row)
		if len(rows) == rowsPerMessage {
			if err := sendRows(to, rows, exportPart{}); err != nil {
				return err
			}
			rows = rows[:0]
		}
	}
	return sendRows(to, rows, exportPart{Last: true})
}

func sendRows(to *gob.Encoder, rows []bank.Own, part exportPart) error {
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(rows); err != nil {
		return err
	}
	part.Rows = encoded.Bytes()
	return to.Encode(part)
}

func receiveStatement(from *gob.Decoder) (*bank.Statement, error) {
	var head summary
	if err := from.Decode(&head); err != nil {
		return nil, err
	}
	s := &head.Statement
	s.Lines = slices.Grow(s.Lines, head.Lines)
	for len(s.Lines) < head.Lines {
		// The decoder fills a slice that has room, so the lines are not copied.
		lines := s.Lines[len(s.Lines):]
		if err := from.Decode(&lines); err != nil {
			return nil, err
		}
		s.Lines = append(s.Lines, lines...)
	}
	if s.Export == nil {
		return s, nil
	}
	var parts exportParts
	for len(parts) == 0 || !parts[len(parts)-1].Last {
		var part exportPart
		if err := from.Decode(&part); err != nil {
			return nil, err
		}
		parts = append(parts, part)
	}
	s.Export.Rows = parts.rows
	return s, nil
}

type exportParts []exportPart

func (parts exportParts) rows(yield func(bank.Own, error) bool) {
	for _, part := range parts {
		var rows []bank.Own
		if err := gob.NewDecoder(bytes.NewReader(part.Rows)).Decode(&rows); err != nil {
			yield(bank.Own{}, fmt.Errorf("decode an export's rows: %w", err))
			return
		}
		for _, row := range rows {
			if !yield(row, nil) {
				return
			}
		}
		if err := part.Outcome.err(); err != nil {
			yield(bank.Own{}, err)
			return
		}
	}
}
