// Package xlsx reads Excel workbooks. It reads each part as it is unzipped, so nothing is written to disk.
package xlsx

import (
	"archive/zip"
	"strings"

	"tuppence/bank"
	"tuppence/bank/grid"
	"tuppence/bank/internal/scan"
	"tuppence/bank/internal/workbook"
	"tuppence/models"
)

// Detect reports whether a file is a zip archive, as every workbook is.
func Detect(content string) bool {
	return scan.StartsWithAny(content, "PK\x03\x04", "PK\x05\x06")
}

// Read reads the one sheet that holds transactions.
func Read(raw string, opts bank.Options) (*bank.Statement, error) {
	archive, err := zip.NewReader(strings.NewReader(raw), int64(len(raw)))
	if err != nil {
		return nil, models.Refuse(bank.Damaged)
	}
	main, err := findWorkbook(archive, opts)
	if err != nil {
		return nil, err
	}
	b, err := readBook(archive, main)
	if err != nil {
		return nil, err
	}
	var sheets []workbook.Sheet
	for _, s := range b.sheets {
		load := func() (grid.Table, error) { return b.readSheet(s.part, opts) }
		sheets = append(sheets, workbook.Sheet{Name: s.name, Load: load})
	}
	return workbook.Read(sheets, opts)
}

// findWorkbook names the main part. It trusts the sizes in the directory, as archive/zip reads no more than they say.
func findWorkbook(archive *zip.Reader, opts bank.Options) (string, error) {
	left, main, reason := uint64(opts.MaxUnzipped), "", bank.Archive
	for _, f := range archive.File {
		if f.Flags&1 != 0 {
			return "", models.Refuse(bank.Encrypted)
		}
		if f.UncompressedSize64 > left {
			return "", bank.RefuseSize(bank.UnzippedTooBig, opts.MaxUnzipped)
		}
		left -= f.UncompressedSize64
		if strings.HasSuffix(f.Name, "workbook.xml") {
			main = partName(f.Name)
		}
		if f.Name == "mimetype" || f.Name == "[Content_Types].xml" {
			reason = bank.Unknown // Some other office document.
		}
	}
	if main == "" {
		return "", models.Refuse(reason)
	}
	return main, nil
}
