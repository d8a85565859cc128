package importer

import (
	"fmt"
	"slices"

	"tuppence/models"
)

// findKnown marks the lines that were imported before, and reads the entries that the rest may match.
func (p *importer) findKnown() (err error) {
	days := models.Days{From: p.lines[0].Day, To: p.lines[len(p.lines)-1].Day}
	known := map[models.BankLine]models.Number{}
	for _, account := range p.accounts {
		if err := p.Reader.BankLines(account.ID, days, known); err != nil {
			return fmt.Errorf("read the imported lines: %w", err)
		}
	}
	if p.markKnown(known) == 0 {
		return nil
	}
	near := models.Days{From: days.From.Add(-maxDaysLate), To: days.To.Add(maxDaysLate)}
	if p.nearby, err = p.Reader.Nearby(near, p.file.Earlier); err != nil {
		return fmt.Errorf("read the entries near the file: %w", err)
	}
	deleted := map[models.BankLine]models.Number{}
	p.nearby = slices.DeleteFunc(p.nearby, func(e *models.Entry) bool {
		if e.Void {
			for _, line := range e.Bank {
				deleted[line.Unmarked()] = e.Number
			}
		}
		return e.Void
	})
	p.markKnown(deleted)
	if !p.file.Partial {
		p.findReworded(known)
	}
	return nil
}

// markKnown takes the file's lines out of those that are known, and counts the lines still open.
func (p *importer) markKnown(known map[models.BankLine]models.Number) (open int) {
	for i := range p.lines {
		l := &p.lines[i]
		ref := l.ref()
		if _, ok := known[ref]; !ok && l.Pocket != "" {
			ref.Account = p.file.Account // An earlier import may have put the pocket's lines in the account itself.
		}
		if number, ok := known[ref]; ok {
			l.listed.Status, l.listed.Other = models.Known, number
			delete(known, ref)
		} else if l.open() {
			open++
		}
	}
	return open
}

// findReworded finds the lines that an earlier file, perhaps of another format, wrote differently. Absent are the
// known lines that this file lacks: one of them with the same day and amount, and like words, is the same line.
func (p *importer) findReworded(absent map[models.BankLine]models.Number) {
	type slot struct {
		account models.AccountID
		day     models.Day
		minor   int64
	}
	type earlier struct {
		*models.Entry
		hasID bool
	}
	slots := map[slot][]earlier{}
	for _, e := range p.nearby {
		for _, line := range e.Bank {
			if _, ok := absent[line.Unmarked()]; ok && line.App == p.file.Format.IsApp() {
				at := slot{line.Account, line.Day, e.Moves(line.Account)}
				slots[at] = append(slots[at], earlier{e, line.Key&keyHasID != 0})
			}
		}
	}
	// Two IDs mean two payments, unless the file covers the whole of their day, or has shown that its IDs change.
	idsChange := false
	for pass := 0; pass < 2 && len(slots) > 0; pass++ {
		for i := range p.lines {
			l := &p.lines[i]
			at := slot{l.account.ID, l.Day, l.charged().Minor}
			wholeDay := p.file.Days.From < l.Day && l.Day < p.file.Days.To
			if !l.open() {
				continue
			}
			l.listed.Other = 0
			if len(slots[at]) == 0 {
				continue
			}
			found := slices.IndexFunc(slots[at][:min(len(slots[at]), maxCompared)], func(e earlier) bool {
				// An entry that was typed, or edited, no longer has the bank's words.
				same := sameWords(e.Description, l.Description) || wholeDay && e.Version > 1
				return same && (!e.hasID || l.ID == "" || wholeDay || idsChange)
			})
			l.listed.Other = slots[at][max(found, 0)].Number
			if found >= 0 {
				idsChange = idsChange || slots[at][found].hasID && l.ID != ""
				l.listed.Status, slots[at] = models.Known, slices.Delete(slots[at], found, found+1)
			}
		}
	}
}
