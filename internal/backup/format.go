// Package backup writes one instant of the database to a file, and loads such a
// file into either database. It streams both ways, takes its tables from the
// schema, and never leaves half a file under a backup's name.
//
// A backup is the line "tuppence backup 1", a gzip stream, and the SHA-256 of
// both; age may wrap the whole. The stream is a line of JSON (Header), then each
// table's rows in that order. A row is the byte 1 and its values, and the byte 0
// ends a table. A value is a tag: null, a varint, or a length and so many bytes.
// Files in this format exist, so it can be succeeded but never changed.
package backup

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"errors"
	"hash"
	"io"
	"time"
)

const (
	family = "tuppence backup "
	magic  = family + "1\n"
	// ageFamily is how an encrypted file begins.
	ageFamily   = "age-encryption.org/"
	bufferBytes = 64 << 10
)

const (
	endOfTable byte = iota
	rowFollows
)

const (
	nullTag byte = iota
	integerTag
	bytesTag
)

// Header says what a backup holds.
type Header struct {
	// Version is the schema version of its tables.
	Version int64     `json:"version"`
	TakenAt time.Time `json:"taken_at"`
	Tables  []layout  `json:"tables"`
}

type layout struct {
	Name    string   `json:"name"`
	Columns []string `json:"columns"`
}

// The reasons for refusing a file.
var (
	ErrNotBackup = errors.New("it is not a Tuppence backup, or its beginning is damaged")
	ErrDamaged   = errors.New("it is damaged or cut short")
	ErrEncrypted = errors.New("it is encrypted; name your age key's file with --identity")
	ErrWrongKey  = errors.New("it is encrypted to another key")
	ErrTooNew    = errors.New("a newer Tuppence made it; install that one")
)

// checksumReader reads all but the checksum at the end of a stream, and ends with ErrDamaged if that is wrong.
type checksumReader struct {
	in  *bufio.Reader
	sum hash.Hash
}

func (s checksumReader) Read(p []byte) (int, error) {
	ahead, err := s.in.Peek(min(len(p), bufferBytes/2) + sha256.Size)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return 0, err
	case len(ahead) > sha256.Size || len(p) == 0:
		n := copy(p, ahead[:max(len(ahead)-sha256.Size, 0)])
		s.sum.Write(p[:n])
		return s.in.Discard(n)
	case !bytes.Equal(ahead, s.sum.Sum(nil)):
		return 0, ErrDamaged
	}
	return 0, io.EOF
}
