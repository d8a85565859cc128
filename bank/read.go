package bank

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"tuppence/models"
)

// headBytes is how much of a file's start tells its format.
const headBytes = 4096

// Read reads a whole file. Its error is a *Question, a *models.Refusal, or a failure of file itself.
func Read(file io.ReaderAt, size int64, opts Options) (*Statement, error) {
	opts.MaxBytes = cmp.Or(opts.MaxBytes, DefaultMaxBytes)
	opts.MaxUnzipped = cmp.Or(opts.MaxUnzipped, DefaultMaxUnzipped)
	opts.MaxRows = cmp.Or(opts.MaxRows, DefaultMaxRows)
	if size > opts.MaxBytes {
		return nil, refuseSize(TooBig, opts.MaxBytes)
	}
	var raw strings.Builder
	raw.Grow(int(size))
	if _, err := io.CopyN(&raw, io.NewSectionReader(file, 0, size), size); err != nil {
		return nil, fmt.Errorf("read statement: %w", err)
	}
	s, err := readBytes(raw.String(), opts)
	if err != nil {
		return nil, err
	}
	if len(s.Lines) == 0 && s.Export == nil && len(s.Closing) == 0 &&
		!slices.ContainsFunc(s.Skipped, func(k Skipped) bool { return k.Why != Note }) {
		return nil, models.Refuse(Empty)
	}
	slices.SortStableFunc(s.Skipped, func(a, b Skipped) int { return a.Number - b.Number })
	return s, nil
}

func readBytes(raw string, opts Options) (*Statement, error) {
	switch {
	case startsWithAny(raw, "PK\x03\x04", "PK\x05\x06"):
		return readWorkbook(raw, opts)
	case strings.HasPrefix(raw, "\xd0\xcf\x11\xe0"):
		// A locked xlsx is wrapped in the container of the old format, under this name in UTF-16.
		if strings.Contains(raw, strings.Join(strings.Split("EncryptedPackage", ""), "\x00")) {
			return nil, models.Refuse(Encrypted)
		}
		return nil, models.Refuse(OldExcel)
	case strings.HasPrefix(strings.TrimSpace(head(raw)), "%PDF-"):
		return nil, models.Refuse(PDF)
	case startsWithAny(raw, "age-encryption.org/", "-----BEGIN AGE", "-----BEGIN PGP MESSAGE", "Salted__"):
		return nil, models.Refuse(Encrypted)
	case startsWithAny(raw, "\x1f\x8b", "7z\xbc\xaf", "Rar!\x1a"):
		return nil, models.Refuse(Archive)
	}
	text, err := decode(raw)
	if err != nil {
		return nil, err
	}
	return readText(text, opts)
}

func readText(text string, opts Options) (*Statement, error) {
	text = unfence(text)
	start := strings.ToUpper(head(strings.TrimSpace(text)))
	markup := strings.HasPrefix(start, "<")
	switch {
	case start == "":
		return nil, models.Refuse(Empty)
	case hasLineStarting(start, "OFXHEADER", "<OFX>"), markup && strings.Contains(start, "<OFX"):
		return readOFX(text, opts)
	case markup && (strings.Contains(start, "BKTOCSTMR") || strings.Contains(start, ":CAMT.05")):
		return readCAMT(text, opts)
	case markup, looksBinary(start):
		return nil, models.Refuse(Unknown)
	case hasLineStarting(start, "!TYPE:", "!ACCOUNT", "!OPTION:"):
		return readQIF(text, opts)
	case hasLineStarting(start, ":25:", ":25P:") && hasLineStarting(start, ":28", ":60"):
		return readMT940(text, opts)
	}
	t, err := splitText(text, opts)
	if err != nil {
		return nil, err
	}
	return readTable(t, opts)
}

func head(text string) string { return text[:min(len(text), headBytes)] }

func startsWithAny(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(text, p) })
}

func hasLineStarting(text string, prefixes ...string) bool {
	for _, line := range numbered(text) {
		if startsWithAny(strings.TrimSpace(line), prefixes...) {
			return true
		}
	}
	return false
}

// looksBinary allows the odd control character, which exports do leave in text.
func looksBinary(text string) bool {
	controls := 0
	for _, r := range text {
		if r < ' ' && r != '\t' && r != '\n' && r != '\r' {
			controls++
		}
	}
	return controls*20 > len(text)
}
