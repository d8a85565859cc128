package backup

import (
	"bufio"
	"compress/gzip"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"filippo.io/age"

	"tuppence/models/store"
)

const partialSuffix = ".partial"

// Job is the taking of one backup.
type Job struct {
	Snapshot store.Conn
	// Recipient is the age public key to encrypt to, or empty.
	Recipient string
	Now       time.Time
	// Progress, if set, is given a copy of all that is written.
	Progress io.Writer
}

// Save writes the backup to a file that only its owner can read. It replaces no file but an earlier backup.
func (j Job) Save(path string) error {
	if err := checkReplaceable(path); err != nil {
		return err
	}
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return fmt.Errorf("make the backup's folder: %w", err)
	}
	file, err := os.CreateTemp(folder, filepath.Base(path)+".*"+partialSuffix)
	if err != nil {
		return fmt.Errorf("create the backup: %w", err)
	}
	defer os.Remove(file.Name())
	err = j.Write(file)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return fmt.Errorf("write %s: %w", path, err)
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return fmt.Errorf("give the backup its name: %w", err)
	}
	if folder, err := os.Open(folder); err == nil {
		_ = folder.Sync() // Not every system can sync a folder.
		folder.Close()
	}
	return nil
}

// checkReplaceable refuses to overwrite a file that is not a backup, such as the database itself.
func checkReplaceable(path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if info.Mode().IsRegular() {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		in := bufio.NewReader(file)
		// A file under a passphrase is never a backup, and may be the key that opens the backups.
		encryptedToKey := begins(in, ageFamily) && !begins(in, ageFamily+"v1\n-> scrypt ")
		if info.Size() == 0 || begins(in, family) || encryptedToKey {
			return nil
		}
	}
	return fmt.Errorf("%s exists and is not a backup; name another file", path)
}

func begins(in *bufio.Reader, prefix string) bool {
	head, _ := in.Peek(len(prefix))
	return string(head) == prefix
}

// Write streams the backup.
func (j Job) Write(out io.Writer) error {
	if j.Progress != nil {
		out = io.MultiWriter(out, j.Progress)
	}
	if j.Recipient == "" {
		return write(j.Snapshot, out, j.Now)
	}
	recipients, err := age.ParseRecipients(strings.NewReader(j.Recipient)) //nolint:staticcheck // The keys that people already hold are X25519.
	if err != nil {
		return err
	}
	encrypted, err := age.Encrypt(out, recipients...)
	if err != nil {
		return err
	}
	return errors.Join(write(j.Snapshot, encrypted, j.Now), encrypted.Close())
}

func write(c store.Conn, out io.Writer, now time.Time) error {
	header, err := describe(c, now)
	if err != nil {
		return err
	}
	sum := sha256.New()
	// A bufio.Writer keeps its first error for Flush.
	summed := bufio.NewWriterSize(io.MultiWriter(out, sum), bufferBytes)
	_, _ = summed.WriteString(magic)
	zipped, _ := gzip.NewWriterLevel(summed, gzip.BestSpeed)
	body := bufio.NewWriterSize(zipped, bufferBytes)
	if err := json.NewEncoder(body).Encode(header); err != nil {
		return err
	}
	for _, table := range header.Tables {
		if err := writeRows(c, body, table); err != nil {
			return fmt.Errorf("table %s: %w", table.Name, err)
		}
	}
	if err := errors.Join(body.Flush(), zipped.Close(), summed.Flush()); err != nil {
		return err
	}
	_, err = out.Write(sum.Sum(nil))
	return err
}

func describe(c store.Conn, now time.Time) (header Header, err error) {
	header.TakenAt = now.UTC().Truncate(time.Second)
	if header.Version, err = c.Version(); err != nil {
		return header, err
	} else if header.Version > store.LatestVersion() {
		return header, store.ErrTooNew
	}
	tables, err := c.Tables()
	for _, table := range tables {
		header.Tables = append(header.Tables, layout{table.Name, table.Columns})
	}
	return header, err
}

func (l layout) columnList() string { return `"` + strings.Join(l.Columns, `", "`) + `"` }

func writeRows(c store.Conn, out *bufio.Writer, table layout) error {
	var row encoder
	into := make(store.Args, len(table.Columns))
	for i := range into {
		into[i] = &row
	}
	err := c.Each(`SELECT `+table.columnList()+` FROM `+table.Name, nil, func(rows store.Row) error {
		row = append(row[:0], rowFollows)
		if err := rows.Scan(into...); err != nil {
			return err
		}
		_, err := out.Write(row)
		return err
	})
	return errors.Join(err, out.WriteByte(endOfTable))
}

// encoder is a row so far. Each value that is scanned into it is appended.
type encoder []byte

// Scan implements sql.Scanner.
func (e *encoder) Scan(value any) error {
	switch value := value.(type) {
	case nil:
		*e = append(*e, nullTag)
	case int64:
		*e = binary.AppendVarint(append(*e, integerTag), value)
	case bool:
		if value {
			return e.Scan(int64(1))
		}
		return e.Scan(int64(0))
	case string:
		*e = append(binary.AppendUvarint(append(*e, bytesTag), uint64(len(value))), value...)
	case []byte:
		*e = append(binary.AppendUvarint(append(*e, bytesTag), uint64(len(value))), value...)
	default:
		return fmt.Errorf("a backup cannot hold a %T", value)
	}
	return nil
}
