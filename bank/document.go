package bank

import "tuppence/models"

// The formats that banks make for reading, and not for programs.
const (
	XLS  Format = "xls"
	HTML Format = "html"
	PDF  Format = "pdf"
)

// IsTable reports whether the file is a bank's plain table of cells.
func (f Format) IsTable() bool { return f == CSV || f == XLSX || f == XLS || f == HTML }

// Invoice is a PDF that turned out to be about one purchase. It is an error because it comes in place of a statement.
type Invoice struct {
	Seller string
	// Day is empty if the PDF gives no date, or one that can be read in two ways.
	Day models.Day
	// Total is positive.
	Total Sum
	// Refund means that it is a credit note.
	Refund bool
}

func (*Invoice) Error() string { return "the file is an invoice or a receipt" }

// The reasons for refusing a file that takes too much, each with its limit.
const (
	TooSlow       models.Reason = "file_too_slow"        // In seconds.
	TooMuchMemory models.Reason = "file_too_much_memory" // In MiB.
	TooManyStyles models.Reason = "file_too_many_styles"
	Unreadable    models.Reason = "file_unreadable" // It made a reader panic. It has no limit.
)

// The reasons for refusing a PDF, each with its facts.
const (
	PDFLocked       models.Reason = "pdf_locked" // The password is missing or wrong.
	PDFDamaged      models.Reason = "pdf_damaged"
	PDFScan         models.Reason = "pdf_scan"
	PDFTooManyPages models.Reason = "pdf_too_many_pages" // The limit.
	PDFTooComplex   models.Reason = "pdf_too_complex"
	PDFNoTable      models.Reason = "pdf_no_table"
	PDFNoYear       models.Reason = "pdf_no_year"
	PDFNoProof      models.Reason = "pdf_no_proof"      // The number of lines.
	PDFWrongClosing models.Reason = "pdf_wrong_closing" // Opening balance, number of lines, what they give, closing balance.
	PDFWrongTotal   models.Reason = "pdf_wrong_total"   // Number of lines, their sum, the printed total.
	PDFWrongStep    models.Reason = "pdf_wrong_step"    // Page, line, the balance before it, its own balance.
	PDFJump         models.Reason = "pdf_jump"          // Page, the balance before, the balance after.
)
