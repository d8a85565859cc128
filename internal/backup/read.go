package backup

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"

	"filippo.io/age"

	"tuppence/models/store"
)

const (
	maxHeaderBytes = 1 << 20
	// maxValueBytes is the most that either database holds in one value.
	maxValueBytes = 1 << 30
	// batchBytes is how much is inserted at once, so that many receipt photos do not fill the memory.
	batchBytes = 1 << 20
)

// File is a backup whose checksum is right.
type File struct {
	Header
	// Progress, if set, is given a copy of the file's bytes as they are read.
	Progress io.Writer
	// SizeBytes is the size of the file.
	SizeBytes int64

	file       *os.File
	identities []age.Identity
}

// Open reads a backup through, and refuses it unless it is whole. KeyFile, if
// not empty, names an age identity file for one that is encrypted.
func Open(path, keyFile string) (_ *File, err error) {
	f := &File{}
	if keyFile != "" {
		keys, err := os.ReadFile(keyFile)
		if err != nil {
			return nil, fmt.Errorf("--identity: cannot read the file: %w", errors.Unwrap(err))
		}
		// Neither error names its input, which may be the key itself.
		if f.identities, err = age.ParseIdentities(bytes.NewReader(keys)); err != nil {
			return nil, errors.New("--identity: the file holds no age key; it is the one that age-keygen wrote")
		}
	}
	if f.file, err = os.Open(path); err != nil {
		return nil, err
	}
	if err := f.verify(); err != nil {
		f.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

// Close closes the file.
func (f *File) Close() error { return f.file.Close() }

func (f *File) verify() error {
	info, err := f.file.Stat()
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return errors.New("it is not a plain file")
	}
	f.SizeBytes = info.Size()
	content, err := f.content()
	if err != nil {
		return err
	}
	if _, err := io.Copy(io.Discard, content); err != nil {
		return damaged(err)
	}
	if _, f.Header, err = f.body(); err != nil {
		return err
	}
	if f.Version > store.LatestVersion() {
		return ErrTooNew
	}
	return nil
}

func damaged(cause error) error {
	if errors.Is(cause, ErrDamaged) {
		return cause
	}
	return fmt.Errorf("%w (%w)", ErrDamaged, cause)
}

// content reads, from its start, what lies between the first line and the checksum.
func (f *File) content() (io.Reader, error) {
	var raw io.Reader = io.NewSectionReader(f.file, 0, math.MaxInt64)
	if f.Progress != nil {
		raw = io.TeeReader(raw, f.Progress)
	}
	in := bufio.NewReaderSize(raw, bufferBytes)
	if begins(in, ageFamily) {
		if len(f.identities) == 0 {
			return nil, ErrEncrypted
		}
		plain, err := age.Decrypt(in, f.identities...)
		if _, wrong := errors.AsType[*age.NoIdentityMatchError](err); wrong {
			return nil, ErrWrongKey
		} else if err != nil {
			return nil, ErrDamaged
		}
		in = bufio.NewReaderSize(plain, bufferBytes)
	}
	switch _, err := in.Peek(1); {
	case err != nil:
		return nil, damaged(err)
	case !begins(in, family):
		return nil, ErrNotBackup
	case !begins(in, magic):
		return nil, fmt.Errorf("%w, or %w", ErrDamaged, ErrTooNew)
	}
	content := checksumReader{in, sha256.New()}
	if _, err := io.CopyN(io.Discard, content, int64(len(magic))); err != nil {
		return nil, damaged(err)
	}
	return content, nil
}

// body reads the header, and gives what follows it.
func (f *File) body() (_ *bufio.Reader, header Header, _ error) {
	content, err := f.content()
	if err != nil {
		return nil, header, err
	}
	unzipped, err := gzip.NewReader(content)
	if err != nil {
		return nil, header, damaged(err)
	}
	in := bufio.NewReaderSize(unzipped, maxHeaderBytes)
	line, err := in.ReadSlice('\n')
	if err != nil || json.Unmarshal(line, &header) != nil || header.Version < 1 {
		return nil, header, ErrDamaged
	}
	return in, header, nil
}

// Load puts the backup in the place of all that the database holds, and brings it up to this program's schema.
func (f *File) Load(tx *store.Tx) error {
	in, header, err := f.body()
	if err != nil {
		return err
	}
	return tx.Rebuild(header.Version, func(tables []store.Table) error {
		for _, saved := range header.Tables {
			// Only names that the schema has reach a statement.
			i := slices.IndexFunc(tables, func(t store.Table) bool { return t.Name == saved.Name && slices.Equal(t.Columns, saved.Columns) })
			if i < 0 {
				return fmt.Errorf("its table %q is not as in format %d", saved.Name, header.Version)
			}
			if err := loadRows(tx, in, saved, tables[i].Kinds); err != nil {
				return fmt.Errorf("table %s: %w", saved.Name, err)
			}
			tables = slices.Concat(tables[:i], tables[i+1:])
		}
		if len(tables) > 0 {
			return fmt.Errorf("it lacks the table %s", tables[0].Name)
		}
		// Reading to the end checks the sum again, in case the file has changed since Open.
		if _, err := in.ReadByte(); !errors.Is(err, io.EOF) {
			return ErrDamaged
		}
		return nil
	})
}

func loadRows(tx *store.Tx, in *bufio.Reader, table layout, kinds []store.Kind) error {
	rows := tx.Insert(table.Name+" ("+table.columnList()+")", "")
	values, reader := make(store.Args, len(kinds)), decoder{in: in}
	for {
		marker, err := in.ReadByte()
		if err != nil || marker > rowFollows {
			return ErrDamaged
		} else if marker == endOfTable {
			return rows.Done()
		}
		for i, kind := range kinds {
			if values[i], err = reader.value(kind); err != nil {
				return damaged(err)
			}
		}
		rows.Add(values...)
		if reader.bytesRead > batchBytes {
			if err := errors.Join(rows.Done(), tx.Context().Err()); err != nil {
				return err
			}
			reader.bytesRead = 0
		}
	}
}

type decoder struct {
	in        *bufio.Reader
	buffer    bytes.Buffer
	bytesRead uint64
}

// value reads one value, as the type that both drivers take for that kind of column.
func (d *decoder) value(kind store.Kind) (any, error) {
	tag, err := d.in.ReadByte()
	switch {
	case err != nil || tag == nullTag:
		return nil, err
	case tag == integerTag && (kind == store.Integer || kind == store.Boolean):
		number, err := binary.ReadVarint(d.in)
		if kind == store.Boolean {
			return number != 0, err
		}
		return number, err
	case tag == bytesTag && (kind == store.Text || kind == store.Blob):
		data, err := d.bytes()
		if kind == store.Blob {
			return append([]byte{}, data...), err
		}
		return string(data), err
	}
	return nil, errors.New("a value does not suit its column")
}

// bytes reads a value that is valid until the next read. It takes memory as the bytes arrive, since a damaged length may be huge.
func (d *decoder) bytes() ([]byte, error) {
	length, err := binary.ReadUvarint(d.in)
	if err != nil || length > maxValueBytes {
		return nil, ErrDamaged
	}
	d.bytesRead += length
	if data, err := d.in.Peek(int(length)); err == nil {
		_, err = d.in.Discard(len(data))
		return data, err
	}
	d.buffer.Reset()
	_, err = io.CopyN(&d.buffer, d.in, int64(length))
	return d.buffer.Bytes(), err
}
