package models

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
)

// Changes to more than maxPlainEntries entries are stored compressed, since
// their JSON would otherwise be half of the database, and most of an import's memory.
const (
	maxPlainEntries = 500
	packedMark      = "deflate:"
)

// Pack writes changes as a proposal stores them. Equal changes give equal text.
func (c *Changes) Pack() ([]byte, error) {
	if len(c.Entries) <= maxPlainEntries {
		return json.Marshal(c)
	}
	packed := bytes.NewBufferString(packedMark)
	text := base64.NewEncoder(base64.StdEncoding, packed)
	compressed, err := flate.NewWriter(text, flate.BestSpeed)
	if err != nil {
		return nil, err
	}
	// The entries follow the rest one by one, so that their JSON is never held whole.
	rest, encoder := *c, json.NewEncoder(compressed)
	rest.Entries = nil
	err = encoder.Encode(&rest)
	for i := 0; i < len(c.Entries) && err == nil; i++ {
		err = encoder.Encode(&c.Entries[i])
	}
	err = errors.Join(err, compressed.Close(), text.Close())
	return packed.Bytes(), err
}

// UnpackChanges reads what Pack wrote.
func UnpackChanges(stored []byte) (c Changes, err error) {
	packed, ok := bytes.CutPrefix(stored, []byte(packedMark))
	if !ok {
		err = json.Unmarshal(stored, &c)
		return c, err
	}
	decoder := json.NewDecoder(flate.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(packed))))
	if err := decoder.Decode(&c); err != nil {
		return c, err
	}
	for {
		var change Change[Entry]
		err := decoder.Decode(&change)
		if errors.Is(err, io.EOF) {
			return c, nil
		}
		if err != nil {
			return c, err
		}
		c.Entries = append(c.Entries, change)
	}
}
