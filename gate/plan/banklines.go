package plan

import (
	"fmt"
	"slices"

	"tuppence/models"
	"tuppence/models/report"
)

// checkBankLines refuses to bring back an entry whose bank line has since been imported afresh.
func (p *Planner) checkBankLines() error {
	if p.Listing != nil {
		return nil // An import has looked its lines up.
	}
	var index LineIndex
	released := p.releasedLines()
	for _, change := range slices.Concat(p.Entries, p.RedactedEntries) {
		for i := 0; i < len(change.After.Bank) && !change.After.Void; i++ {
			line := change.After.Bank[i]
			if released[line] || holdsLine(change.Before, line) {
				continue
			}
			other, err := index.TakenBy(p.Reader, line)
			if err != nil {
				return err
			}
			if other != 0 && other != change.After.Number {
				return models.Refuse("imported_since", models.NumberArg(change.After.Number), models.NumberArg(other))
			}
			if err := p.stopWaiting(line); err != nil {
				return err
			}
		}
	}
	return nil
}

func holdsLine(e *models.Entry, line models.BankLine) bool {
	return e != nil && !e.Void && slices.Contains(e.Bank, line)
}

// releasedLines gives the bank lines that the plan takes from the entries which hold them now.
func (p *Planner) releasedLines() map[models.BankLine]bool {
	released := map[models.BankLine]bool{}
	for _, change := range slices.Concat(p.Entries, p.RedactedEntries) {
		if change.Before == nil || change.Before.Void {
			continue
		}
		for _, line := range change.Before.Bank {
			if !holdsLine(change.After, line) {
				released[line] = true
			}
		}
	}
	return released
}

// LineIndex looks up imported lines, reading each day of an account once.
type LineIndex struct {
	taken    map[models.BankLine]models.Number
	daysRead map[models.BankLine]bool
}

// TakenBy gives the saved entry that stands for a line, or zero.
func (x *LineIndex) TakenBy(reader report.Reader, line models.BankLine) (models.Number, error) {
	if x.taken == nil {
		x.taken, x.daysRead = map[models.BankLine]models.Number{}, map[models.BankLine]bool{}
	}
	day := models.BankLine{Account: line.Account, Day: line.Day}
	if !x.daysRead[day] {
		x.daysRead[day] = true
		if err := reader.BankLines(line.Account, models.Days{From: line.Day, To: line.Day}, x.taken); err != nil {
			return 0, fmt.Errorf("read the bank lines of %s: %w", line.Day, err)
		}
	}
	return x.taken[line.Unmarked()], nil
}

// Claim notes that a planned entry stands for a line that TakenBy found free. It reports false if another already does.
func (x *LineIndex) Claim(line models.BankLine) bool {
	_, claimed := x.taken[line.Unmarked()]
	x.taken[line.Unmarked()] = 0
	return !claimed
}
