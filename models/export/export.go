// Package export writes a household's books, and its audit log, for other
// programs. It streams, and shows what its reader's audience may see.
package export

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"

	"golang.org/x/sync/errgroup"

	"tuppence/models"
	"tuppence/models/report"
)

// Format is a kind of file that the books can be written as.
type Format string

// The formats.
const (
	JSONL   Format = "jsonl"
	CSV     Format = "csv"
	XLSX    Format = "xlsx"
	Hledger Format = "hledger"
)

// Formats lists them all.
var Formats = []Format{JSONL, CSV, XLSX, Hledger}

// Extension ends the name of a file in this format.
func (f Format) Extension() string {
	if f == Hledger {
		return ".journal"
	}
	return "." + string(f)
}

// encoder writes one format. One that holds something to release is also an io.Closer.
type encoder interface {
	begin() error
	add(e *models.Entry) error
	finish() error
}

func (f Format) encoder(out io.Writer, house *models.Household) (encoder, error) {
	switch f {
	case JSONL:
		return newJSONLines(out, house), nil
	case CSV:
		return newCSV(out, house), nil
	case XLSX:
		return newWorkbook(out, house), nil
	case Hledger:
		return &journal{out: out, house: house}, nil
	}
	return nil, fmt.Errorf("there is no export format %q", f)
}

// Written is what an export held.
type Written struct {
	Entries int64
	// Masked is set if any of them was private, and so hid its words.
	Masked bool
}

const bufferBytes = 64 << 10

// Write writes the live entries that a query picks, oldest first. If it picks all, they go by number.
func (f Format) Write(out io.Writer, reader report.Reader, q report.Query) (written Written, err error) {
	buffered := bufio.NewWriterSize(out, bufferBytes)
	encoder, err := f.encoder(buffered, reader.House)
	if err != nil {
		return written, err
	}
	if closer, ok := encoder.(io.Closer); ok {
		defer closer.Close()
	}
	if err := encoder.begin(); err != nil {
		return written, fmt.Errorf("begin the %s export: %w", f, err)
	}
	err = readAhead(reader, q, func(e *models.Entry) error {
		written.Entries++
		written.Masked = written.Masked || e.Masked
		return encoder.add(e)
	})
	if err != nil {
		return written, fmt.Errorf("export entries as %s: %w", f, err)
	}
	if err := cmp.Or(encoder.finish(), buffered.Flush()); err != nil {
		return written, fmt.Errorf("finish the %s export: %w", f, err)
	}
	return written, nil
}

// aheadEntries is how far reading may run ahead of writing.
const aheadEntries = 1024

// readAhead reads entries in one goroutine and writes them in another, since each takes about half of the time.
func readAhead(reader report.Reader, q report.Query, write func(*models.Entry) error) error {
	group, failed := errgroup.WithContext(context.Background())
	entries := make(chan *models.Entry, aheadEntries)
	send := func(e *models.Entry) error {
		select {
		case entries <- e:
			return nil
		case <-failed.Done():
			return failed.Err()
		}
	}
	group.Go(func() error {
		defer close(entries)
		if q.PicksAll() {
			return reader.EachEntry(send)
		}
		return reader.EachMatching(q, send)
	})
	group.Go(func() error {
		for e := range entries {
			if err := write(e); err != nil {
				return err
			}
		}
		return nil
	})
	return group.Wait()
}

// All writes every live entry.
func (f Format) All(out io.Writer, reader report.Reader) error {
	_, err := f.Write(out, reader, report.Query{})
	return err
}
