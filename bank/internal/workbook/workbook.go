// Package workbook picks the sheet that holds the transactions, for both of Excel's formats.
package workbook

import (
	"errors"

	"tuppence/bank"
	"tuppence/bank/grid"
	"tuppence/models"
)

// Sheet is a visible sheet, whose cells are loaded when they are needed.
type Sheet struct {
	Name string
	Load func() (grid.Table, error)
}

// Read reads the one sheet that holds transactions.
func Read(sheets []Sheet, opts bank.Options) (*bank.Statement, error) {
	var found *bank.Statement
	var foundName string
	nothing := models.Refuse(bank.Empty)
	for _, sheet := range sheets {
		t, err := sheet.Load()
		if err != nil {
			return nil, err
		}
		s, err := grid.Read(t, opts)
		refusal, _ := errors.AsType[*models.Refusal](err)
		switch {
		case refusal != nil && (refusal.Reason == bank.NoTable || refusal.Reason == bank.Empty):
			if t.Count > 0 {
				nothing = err
			}
		case found != nil:
			return nil, models.Refuse(bank.SeveralSheets, models.TextArg(bank.Quote(foundName)), models.TextArg(bank.Quote(sheet.Name)))
		case err != nil || s.Export != nil:
			return s, err
		default:
			found, foundName = s, sheet.Name
		}
	}
	if found == nil {
		return nil, nothing
	}
	return found, nil
}
