package importer

import (
	"iter"

	"github.com/google/uuid"

	"tuppence/bank"
	"tuppence/models"
	"tuppence/models/report"
)

// Batches cuts a file into imports of models.MaxBatch lines at most, and always gives one.
// It takes the statement over, and can be gone through more than once.
func Batches(file *bank.Statement, house *models.Household, account models.AccountID, answers bank.Answers) iter.Seq2[*Import, error] {
	first := Import{Account: account, Answers: answers, Layout: file.Layout, Format: file.Format, Skipped: file.Skipped}
	if file.Export != nil {
		return ownBatches(file.Export, first)
	}
	named := namesAccounts(file, house)
	first.Remarks = balanceRemarks(file, house.CurrencyOf(account), named)
	if !named && account != 0 {
		file.PlacePockets(house.Account(account), func(name string) bool {
			_, found := recall(house.Accounts, fitName(name))
			return found
		})
	}
	lines := keyLines(file.Lines, named)
	markRefunds(lines, house, file.Format.IsApp())
	if len(lines) > 0 {
		first.Days = models.Days{From: lines[0].Day, To: lines[len(lines)-1].Day}
	}
	return func(yield func(*Import, error) bool) {
		for next, start := first, 0; ; next.Skipped, next.Remarks = nil, nil {
			batch, end := next, batchEnd(lines, start)
			splits := func(i int) bool { return i > 0 && i < len(lines) && lines[i-1].Day == lines[i].Day }
			batch.Lines, batch.Partial = lines[start:end], splits(start) || splits(end)
			start = end
			if !yield(&batch, nil) || end == len(lines) {
				return
			}
		}
	}
}

// batchEnd keeps a day's lines together where it can.
func batchEnd(lines []ImportLine, start int) int {
	full := start + models.MaxBatch
	if full >= len(lines) {
		return len(lines)
	}
	for end := full; end > start; end-- {
		if lines[end-1].Day != lines[end].Day {
			return end
		}
	}
	return full
}

// ownBatches keeps an export's order, in which a purchase comes before its refund.
func ownBatches(export *bank.Export, first Import) iter.Seq2[*Import, error] {
	first.ids, first.Partial = &report.IDs{}, export.Count > models.MaxBatch
	return func(yield func(*Import, error) bool) {
		batch, purchases := first, map[models.Number]uuid.UUID{}
		for row, err := range export.Rows {
			if err != nil {
				yield(nil, err)
				return
			}
			if len(batch.Rows) == models.MaxBatch {
				if !yield(new(batch), nil) {
					return
				}
				for _, row := range batch.Rows {
					if row.Kind == models.Adjustment {
						batch.restored = append(batch.restored, row.ID)
					}
				}
				batch.Rows, batch.Skipped = nil, nil
			}
			row.Purchase = purchases[row.RefundOf]
			if row.Kind == models.Expense && row.Number != 0 {
				purchases[row.Number] = row.ID
			}
			batch.Rows = append(batch.Rows, row)
		}
		yield(&batch, nil)
	}
}

// namesAccounts reports whether the file's own names decide which account a line goes to. A table's
// column of accounts may only tell two cards apart, so it counts if it holds the household's own names.
func namesAccounts(file *bank.Statement, house *models.Household) bool {
	names := map[string]bool{}
	for i := range file.Lines {
		names[file.Lines[i].Account] = true
	}
	delete(names, "")
	if !file.Format.IsTable() {
		return file.Format.IsApp() || len(names) > 1
	}
	for name := range names {
		if len(models.Exactly(house.Accounts, name)) == 0 {
			return false
		}
	}
	return len(names) > 1
}
