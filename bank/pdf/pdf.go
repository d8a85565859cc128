// Package pdf reads a bank's PDF statement from where its words stand. It knows
// no bank and no layout, and gives a statement only if the lines add up to the
// balances or totals that are printed with them.
//
// Words become lines of dates, amounts and text. The lines with amounts become
// rows in sections, and the rows are cut into one part for each account. For each
// part, the ways to read its columns and signs are tried until one adds up.
package pdf

import (
	"errors"
	"slices"
	"strings"

	"tuppence/bank"
	"tuppence/bank/pdf/pdftext"
	"tuppence/models"
)

// HeadBytes is how much of a file Detect needs.
const HeadBytes = 1024

// Detect allows for the few lines that some servers put before a PDF.
func Detect(content string) bool {
	head := strings.TrimPrefix(content[:min(len(content), HeadBytes)], "\ufeff")
	return strings.HasPrefix(strings.TrimSpace(head), "%PDF-") || strings.Contains(head, "\n%PDF-")
}

// Unlock gives a copy of a PDF that needs no password.
func Unlock(file []byte, password string) ([]byte, error) {
	unlocked, err := pdftext.Unlock(file, password)
	return unlocked, asRefusal(err)
}

// Read reads a statement. For an invoice or a receipt, its error is a *bank.Invoice.
func Read(content string, opts bank.Options) (*bank.Statement, error) {
	pages, err := pdftext.Read([]byte(content))
	if err != nil {
		return nil, asRefusal(err)
	}
	return readPages(pages, opts)
}

// readPages is Read for words that are already taken from their PDF.
func readPages(pages []pdftext.Page, opts bank.Options) (*bank.Statement, error) {
	// A scanner may stamp its name on each page.
	const stampWords = 8
	if !slices.ContainsFunc(pages, func(p pdftext.Page) bool { return len(p) > stampWords }) {
		return nil, models.Refuse(bank.PDFScan)
	}
	d := newDocument(pages, opts)
	if err := opts.CheckRows(len(d.rows)); err != nil {
		return nil, err
	}
	proofs, err := d.proveAccounts()
	// An invoice's dated items add up to its total too, but it has no running balance.
	if err != nil || !proofs[0].running {
		if invoice := d.invoice(); invoice != nil {
			return nil, invoice
		}
	}
	if err != nil {
		return nil, err
	}
	return d.statement(proofs)
}

func asRefusal(err error) error {
	switch {
	case errors.Is(err, pdftext.ErrPassword):
		return models.Refuse(bank.PDFLocked)
	case errors.Is(err, pdftext.ErrProtected):
		return models.Refuse(bank.Encrypted)
	case errors.Is(err, pdftext.ErrDamaged):
		return models.Refuse(bank.PDFDamaged)
	case errors.Is(err, pdftext.ErrTooManyPages):
		return models.Refuse(bank.PDFTooManyPages, models.NumberArg(pdftext.MaxPages))
	case errors.Is(err, pdftext.ErrTooComplex):
		return models.Refuse(bank.PDFTooComplex)
	}
	return err
}
