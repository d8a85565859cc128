package importer

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"tuppence/gate/match"
	"tuppence/models"
)

// findKnown marks the lines that were imported before, and reads the entries and the waiting lines that the rest may bear on.
func (p *importer) findKnown() error {
	days := models.Days{From: p.lines[0].Day, To: p.lines[len(p.lines)-1].Day}
	known, err := p.readKnown(days)
	if err != nil {
		return fmt.Errorf("read the imported lines: %w", err)
	}
	p.markKnown(known)
	if err := p.readNear(days); err != nil {
		return err
	}
	deleted := map[models.BankLine]models.Number{}
	for _, e := range p.nearby {
		for _, line := range e.Bank {
			if e.Void {
				deleted[line.Unmarked()] = e.Number
			}
		}
	}
	p.markKnown(deleted)
	p.markWaiting()
	p.markBooked()
	if !p.file.Partial {
		p.findRelisted()
	}
	return nil
}

func (p *importer) readKnown(days models.Days) (map[models.BankLine]models.Number, error) {
	known := map[models.BankLine]models.Number{}
	var keys []int64
	if p.file.Partial && days.From == days.To {
		// The day is larger than a batch, so each batch reads only its own keys.
		for i := range p.lines {
			keys = append(keys, p.lines[i].Key)
		}
	}
	for _, account := range p.accounts {
		var err error
		if keys != nil {
			err = p.Reader.BankLinesByKey(account.ID, days.From, keys, known)
		} else {
			err = p.Reader.BankLines(account.ID, days, known)
		}
		if err != nil {
			return nil, err
		}
	}
	return known, nil
}

// maxRechecked is the largest batch of known lines whose entries are still read, to see if one of them was pending.
const maxRechecked = 1000

// readNear reads the waiting lines near some days, and the entries near either.
func (p *importer) readNear(days models.Days) (err error) {
	allKnown := !slices.ContainsFunc(p.lines, func(l bankLine) bool { return l.open() })
	if allKnown && (p.file.Partial || len(p.lines) > maxRechecked) {
		return nil
	}
	if p.waiting, err = p.Reader.WaitingLines(match.Around(match.Around(days)), math.MaxInt32); err != nil {
		return err
	}
	if len(p.waiting) > 0 {
		days = models.Days{From: min(days.From, p.waiting[0].Day), To: max(days.To, p.waiting[len(p.waiting)-1].Day)}
	}
	if p.nearby, err = p.Reader.Nearby(match.Around(days), p.file.Earlier); err != nil {
		return fmt.Errorf("read the entries near the file: %w", err)
	}
	return nil
}

func (p *importer) markKnown(known map[models.BankLine]models.Number) {
	for i := 0; i < len(p.lines) && len(known) > 0; i++ {
		l := &p.lines[i]
		ref := l.Unmarked()
		if _, ok := known[ref]; !ok && l.source.Pocket != "" {
			ref.Account = p.file.Account // An earlier import may have put the pocket's lines in the account itself.
		}
		if number, ok := known[ref]; ok && l.open() {
			l.listed.Status, l.listed.Other = models.Known, number
			p.inFile[ref] = true
		}
	}
}

// markWaiting marks the lines that an earlier file left waiting. They are decided again with the other waiting lines.
func (p *importer) markWaiting() {
	waits := map[models.BankLine]bool{}
	for _, line := range p.waiting {
		waits[line.Unmarked()] = true
	}
	for i := 0; i < len(p.lines) && len(waits) > 0; i++ {
		if l := &p.lines[i]; l.open() && waits[l.Unmarked()] {
			l.listed.Status, p.inFile[l.Unmarked()] = models.AlreadyWaiting, true
		}
	}
}

// markBooked finds the pending lines that the bank has since booked unchanged, so that they can take no other line.
func (p *importer) markBooked() {
	pending := map[models.Number]*models.Entry{}
	for _, e := range p.nearby {
		if best, _ := models.BestSource(e.Sources, models.SourcesByAmount); best.Kind == models.PendingSource && !e.Void {
			pending[e.Number] = e
		}
	}
	for i := 0; i < len(p.lines) && len(pending) > 0; i++ {
		l := &p.lines[i]
		if e := pending[l.listed.Other]; e != nil && l.listed.Status == models.Known && !l.Pending {
			next := p.nextVersion(e)
			next.Sources = append(slices.Clip(next.Sources), l.asSource())
			l.listed.Status = models.Matched
		}
	}
}

// findRelisted finds the lines that an earlier file or feed wrote differently.
func (p *importer) findRelisted() {
	absent, entries := p.absentLines()
	if len(absent) == 0 {
		return
	}
	open := p.openLines()
	listed := make([]match.Listed, len(open))
	for i, l := range open {
		listed[i] = asListed(l.BankLine, l.Amount.Minor, l.Text)
	}
	file := match.Coverage{From: match.DayNumber(p.file.Days.From), To: match.DayNumber(p.file.Days.To), Known: map[models.AccountID]int{}}
	for line := range p.inFile {
		file.Known[line.Account]++
	}
	for i, found := range match.Relisted(listed, absent, file) {
		l, e := open[i], entries[found.Earlier]
		switch {
		case found.Outcome == match.Same && e == nil:
			l.listed.Status = models.AlreadyWaiting
		case found.Outcome == match.Same:
			l.listed.Status, l.listed.Other = models.Known, e.Number
		case found.Outcome == match.Unsure && e != nil && !e.Void:
			l.Repeats = e.Number
		}
	}
}

func asListed(line models.BankLine, minor int64, text string) match.Listed {
	return match.Listed{Account: line.Account, Day: match.DayNumber(line.Day), Minor: minor, Text: text, HasID: line.Key&keyHasID != 0}
}

// absentLines lists the booked lines of earlier files that this file lacks, and the entry of each. A waiting line has none.
func (p *importer) absentLines() (absent []match.Listed, entries []*models.Entry) {
	kind := models.StatementSource
	if p.file.Format.IsApp() {
		kind = models.AppSource
	}
	for _, e := range p.nearby {
		for _, source := range e.AllSources() {
			isItsLine := func(l models.BankLine) bool { return l.Account == source.Account && l.App == p.file.Format.IsApp() }
			at := slices.IndexFunc(e.Bank, isItsLine)
			if source.Kind != kind || at < 0 || p.listsAgain(e, source.Account) {
				continue
			}
			line := e.Bank[at]
			line.Day = source.Day
			listed := asListed(line, source.Amount.Minor, cmp.Or(source.Text, e.Description))
			listed.Reworded = e.Private && source.Text == "" || len(e.Sources) == 0 && e.Version > 1
			listed.Fixed = e.To != 0 || source.Amount != e.Charged
			absent, entries = append(absent, listed), append(entries, e)
		}
	}
	for _, line := range p.waiting {
		if line.App == p.file.Format.IsApp() && !line.Pending && !p.inFile[line.Unmarked()] {
			absent, entries = append(absent, asListed(line.BankLine, line.Amount.Minor, line.Text)), append(entries, nil)
		}
	}
	return absent, entries
}

// listsAgain reports whether the file holds one of an entry's own lines for an account.
func (p *importer) listsAgain(e *models.Entry, account models.AccountID) bool {
	return slices.ContainsFunc(e.Bank, func(l models.BankLine) bool { return l.Account == account && p.inFile[l.Unmarked()] })
}

// noteOtherAccount warns if most of a file's new lines have been imported, word for word, into another account.
func (p *importer) noteOtherAccount(lines []*bankLine) {
	accounts := map[models.BankLine]models.AccountID{}
	for _, held := range p.held.Sides {
		for _, line := range held.Bank {
			accounts[models.BankLine{Day: line.Day, Key: line.Key}] = line.Account
		}
	}
	counts := map[models.AccountID]int{}
	for _, l := range lines {
		if other := accounts[models.BankLine{Day: l.Day, Key: l.Key}]; other != 0 && other != l.Account {
			counts[other]++
		}
	}
	for other, count := range counts {
		if 2*count > len(lines) {
			p.Note("import.other_account", models.NumberArg(count), models.TextArg(p.House.Account(other).Name))
		}
	}
}
