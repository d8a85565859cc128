// Package xls reads the binary workbooks of Excel 97 to 2003, a format also known as BIFF8.
package xls

import (
	"io"
	"strings"

	"github.com/richardlehane/mscfb"

	"tuppence/bank"
	"tuppence/bank/grid"
	"tuppence/bank/internal/workbook"
	"tuppence/models"
)

// Detect reports whether a file is a compound file, the container of the old Office formats.
func Detect(content string) bool { return strings.HasPrefix(content, "\xd0\xcf\x11\xe0") }

// Read reads the one sheet that holds transactions.
func Read(content string, opts bank.Options) (*bank.Statement, error) {
	stream, err := workbookStream(content)
	if err != nil {
		return nil, err
	}
	return readStream(stream, opts)
}

func readStream(stream []byte, opts bank.Options) (*bank.Statement, error) {
	b, err := readBook(stream)
	if err != nil {
		return nil, err
	}
	var sheets []workbook.Sheet
	for _, s := range b.sheets {
		load := func() (grid.Table, error) { return b.readSheet(stream[s.offset:], opts) }
		sheets = append(sheets, workbook.Sheet{Name: s.name, Load: load})
	}
	return workbook.Read(sheets, opts)
}

// workbookStream takes the workbook's records out of the compound file.
func workbookStream(content string) ([]byte, error) {
	container, err := mscfb.New(strings.NewReader(content))
	if err != nil {
		return nil, models.Refuse(bank.Damaged)
	}
	reason := bank.Unknown
	for _, entry := range container.File {
		switch strings.ToLower(entry.Name) {
		case "workbook":
			if entry.Size < 0 || entry.Size > int64(len(content)) {
				return nil, models.Refuse(bank.Damaged)
			}
			stream := make([]byte, entry.Size)
			if _, err := io.ReadFull(entry, stream); err != nil {
				return nil, models.Refuse(bank.Damaged)
			}
			return stream, nil
		case "book":
			reason = bank.OldExcel
		case "encryptedpackage": // An xlsx with a password.
			reason = bank.Encrypted
		}
	}
	return nil, models.Refuse(reason)
}
