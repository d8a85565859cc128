package bank

import (
	"tuppence/bank/internal/scan"
	"tuppence/models"
)

// The reasons for refusing a file, each with its facts.
const (
	Empty          models.Reason = "file_empty"            // No bytes, or no transactions.
	Unknown        models.Reason = "file_unknown"          // Not a format that is read.
	OldExcel       models.Reason = "file_xls"              // A workbook of Excel 95 or earlier.
	Archive        models.Reason = "file_archive"          // To be unpacked first.
	Encrypted      models.Reason = "file_encrypted"        // Locked with a password or key.
	Damaged        models.Reason = "file_damaged"          // A workbook that is cut off or corrupt.
	NoTable        models.Reason = "file_no_table"         // No columns of dates and amounts.
	TooBig         models.Reason = "file_too_big"          // The limit in MiB.
	UnzippedTooBig models.Reason = "file_unzipped_too_big" // The limit in MiB.
	TooManyRows    models.Reason = "file_too_many_rows"    // The limit.
	TooManyColumns models.Reason = "file_too_many_columns" // The limit.
	SeveralSheets  models.Reason = "file_several_sheets"   // Two sheets' names.
	SeveralTables  models.Reason = "file_several_tables"   // Line.
	CutOff         models.Reason = "file_cut_off"          // Line.
	BadRow         models.Reason = "file_bad_row"          // Line, whose cells or tags do not fit the rest.
	Investments    models.Reason = "file_investments"      // Line.
	BadDate        models.Reason = "file_bad_date"         // Line and value.
	BadAmount      models.Reason = "file_bad_amount"       // Line and value.
	BadCurrency    models.Reason = "file_bad_currency"     // Line and value.
	NoDirection    models.Reason = "file_no_direction"     // Line and value, which may be money in or out.
)

// RefuseLine refuses a file because of one of its lines.
func RefuseLine(reason models.Reason, line int) error {
	return models.Refuse(reason, models.NumberArg(line))
}

// RefuseValue refuses a file because of one value on a line.
func RefuseValue(reason models.Reason, line int, value string) error {
	return models.Refuse(reason, models.NumberArg(line), models.TextArg(Quote(value)))
}

// RefuseSize refuses a file that is over a limit.
func RefuseSize(reason models.Reason, limitBytes int64) error {
	return models.Refuse(reason, models.NumberArg(limitBytes>>20))
}

// Quote makes a cell fit to show in a sentence.
func Quote(value string) string { return models.Shorten(scan.OneLine(value), 60) }
