package formats

import (
	"strings"

	"tuppence/bank"
	"tuppence/bank/camt"
	"tuppence/bank/csv"
	"tuppence/bank/htmltable"
	"tuppence/bank/internal/scan"
	"tuppence/bank/mt940"
	"tuppence/bank/ofx"
	"tuppence/bank/pdf"
	"tuppence/bank/qif"
	"tuppence/bank/xls"
	"tuppence/bank/xlsx"
	"tuppence/models"
)

// format is one kind of file.
type format struct {
	// isText means that detect and read are given decoded text, and not the file's bytes.
	isText bool
	detect func(content string) bool
	read   func(content string, opts bank.Options) (*bank.Statement, error)
}

// list holds every format, and the first that detects a file reads it. The binary
// formats come first. CSV comes last, because nearly any text may be a table.
var list = []format{
	{detect: xlsx.Detect, read: xlsx.Read},
	{detect: xls.Detect, read: xls.Read},
	{detect: pdf.Detect, read: pdf.Read},
	{detect: startsWith("age-encryption.org/", "-----BEGIN AGE", "-----BEGIN PGP MESSAGE", "Salted__"), read: refuse(bank.Encrypted)},
	{detect: startsWith("\x1f\x8b", "7z\xbc\xaf", "Rar!\x1a"), read: refuse(bank.Archive)},
	{isText: true, detect: isBlank, read: refuse(bank.Empty)},
	{isText: true, detect: ofx.Detect, read: ofx.Read},
	{isText: true, detect: camt.Detect, read: camt.Read},
	{isText: true, detect: htmltable.Detect, read: htmltable.Read},
	{isText: true, detect: qif.Detect, read: qif.Read},
	{isText: true, detect: mt940.Detect, read: mt940.Read},
	{isText: true, detect: csv.Detect, read: csv.Read},
}

// readAny hands a file to the first format that detects it.
func readAny(content string, opts bank.Options) (*bank.Statement, error) {
	decoded := false
	for _, f := range list {
		if f.isText && !decoded {
			text, err := scan.Decode(content)
			if err != nil {
				return nil, models.Refuse(bank.Unknown)
			}
			content, decoded = scan.Unfence(text), true
		}
		if f.detect(content) {
			return f.read(content, opts)
		}
	}
	return nil, models.Refuse(bank.Unknown)
}

func refuse(reason models.Reason) func(string, bank.Options) (*bank.Statement, error) {
	return func(string, bank.Options) (*bank.Statement, error) { return nil, models.Refuse(reason) }
}

func startsWith(prefixes ...string) func(string) bool {
	return func(content string) bool { return scan.StartsWithAny(content, prefixes...) }
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
