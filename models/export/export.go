// Package export writes a household's books, and its audit log, for other
// programs. It streams, and shows what its reader's audience may see.
package export

import (
	"bufio"
	"cmp"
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

// encoder writes one format. The buffer under it keeps the first failure to write.
type encoder interface {
	add(e *models.Entry) error
	finish() error
}

func (f Format) encoder(out *bufio.Writer, house *models.Household) (encoder, error) {
	switch f {
	case CSV:
		return newCSV(out, house)
	case XLSX:
		return newWorkbook(out, house)
	case Hledger:
		return newJournal(out, house)
	}
	return newJSONLines(out, house), nil
}

// Written is what an export held.
type Written struct {
	Entries int64
	// Masked is set if any of them was private, and so only an outline.
	Masked bool
}

const bufferBytes = 64 << 10

// Write writes the live entries of some days, oldest first, or with models.AllDays all of them by number.
func (f Format) Write(out io.Writer, reader report.Reader, days models.Days) (written Written, err error) {
	buffered := bufio.NewWriterSize(out, bufferBytes)
	encoder, err := f.encoder(buffered, reader.House)
	if err != nil {
		return written, err
	}
	err = readAhead(reader, days, func(e *models.Entry) error {
		written.Entries++
		written.Masked = written.Masked || e.Masked
		return encoder.add(e)
	})
	if err == nil {
		err = encoder.finish()
	}
	if err != nil {
		return written, err
	}
	return written, buffered.Flush()
}

// aheadEntries is how many entries are handed over at once.
const aheadEntries = 256

// readAhead reads the next entries while the last are being written, which keeps two cores busy.
func readAhead(reader report.Reader, days models.Days, write func(*models.Entry) error) error {
	var writing errgroup.Group
	var read []*models.Entry
	handOver := func() error {
		entries, err := read, writing.Wait()
		if read = make([]*models.Entry, 0, aheadEntries); err != nil {
			return err
		}
		writing.Go(func() (err error) {
			for i := 0; i < len(entries) && err == nil; i++ {
				err = write(entries[i])
			}
			return err
		})
		return nil
	}
	gather := func(e *models.Entry) error {
		if read = append(read, e); len(read) < aheadEntries {
			return nil
		}
		return handOver()
	}
	var err error
	if days == models.AllDays {
		err = reader.EachEntry(gather)
	} else {
		err = reader.EachEntryIn(days, gather)
	}
	if err == nil {
		err = handOver()
	}
	return cmp.Or(writing.Wait(), err)
}

// All writes every live entry.
func (f Format) All(out io.Writer, reader report.Reader) error {
	_, err := f.Write(out, reader, models.AllDays)
	return err
}
