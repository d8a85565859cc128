package importer

import (
	"cmp"
	"slices"

	"tuppence/models"
	"tuppence/models/money"
)

const (
	// A bank books a payment up to maxDaysLate after it was made, over a long weekend. It may
	// be typed, or fall due, up to maxDaysEarly after the bank booked it.
	maxDaysLate  = 5
	maxDaysEarly = 3
	// bandPercent is how far a bank's rate and fee may take a foreign payment from its published rate.
	bandPercent = 5
	// minDistinctiveLetters is the shortest word that two descriptions do not share by chance.
	minDistinctiveLetters = 4
	// maxCompared bounds the work on one line, however many entries are like it.
	maxCompared = 64
)

// matcher holds the entries that a file's lines may be linked to.
type matcher struct {
	nearby []*models.Entry
	// exact holds the sides by their amount, oldest first, and foreign those that a bank may charge differently.
	exact   map[money.Amount][]*side
	foreign []*side
	// opposite holds the imported entries that may turn out to be half of a transfer.
	opposite map[money.Amount][]*side
	// changed holds the next version of each entry that the plan changes.
	changed map[models.Number]*models.Entry
}

// side is an entry as one account's statement would show it.
type side struct {
	*models.Entry
	account models.AccountID
	amount  money.Amount
	day     int
	taken   bool
}

// within lists the free sides, from a list in order of days, that a line of that day may stand for.
func within(sides []*side, day int, fits func(*side) bool) (found []*side) {
	first, _ := slices.BinarySearchFunc(sides, day-maxDaysLate, func(s *side, day int) int { return s.day - day })
	for _, s := range sides[first:] {
		if s.day > day+maxDaysEarly || len(found) == maxCompared {
			break
		}
		if !s.taken && fits(s) {
			found = append(found, s)
		}
	}
	return found
}

func nearest(sides []*side, day int) *side {
	return slices.MinFunc(sides, func(a, b *side) int { return max(a.day-day, day-a.day) - max(b.day-day, day-b.day) })
}

func (p *importer) gatherSides() {
	p.exact, p.opposite, p.changed = map[money.Amount][]*side{}, map[money.Amount][]*side{}, map[models.Number]*models.Entry{}
	for _, e := range p.nearby {
		day := dayNumber(e.Day)
		for _, s := range []side{{e, e.Account, e.Charged, day, false}, {e, e.To, e.Received, day, false}} {
			if s.account == 0 || e.To == e.Account || e.Linked(s.account, p.file.Format.IsApp()) {
				continue
			}
			p.exact[s.amount] = append(p.exact[s.amount], &s)
			if e.Paid.Currency == s.amount.Currency {
				continue
			}
			p.foreign = append(p.foreign, &s)
			if s.account == e.Account { // A file may give only the price at the till.
				p.exact[e.Paid] = append(p.exact[e.Paid], &s)
			}
		}
		if joinable(e) {
			p.opposite[e.Charged] = append(p.opposite[e.Charged], &side{e, e.Account, e.Charged, day, false})
		}
	}
}

// match links lines to the typed and recurring entries that they stand for, one to one, the surest first.
func (p *importer) match() error {
	p.gatherSides()
	if len(p.exact) == 0 {
		return nil
	}
	lastDay := map[money.Amount]int{}
	for _, l := range p.lines {
		lastDay[l.listed.Amount] = l.day
	}
	exactly := func(fits func(*bankLine, *side) bool) func(*bankLine) *side {
		return func(l *bankLine) *side {
			found := within(p.exact[l.listed.Amount], l.day, func(s *side) bool { return p.mayBe(l, s) && fits(l, s) })
			if len(found) == 0 {
				return nil
			} else if lastDay[l.listed.Amount] > l.day {
				return found[0] // The oldest, which leaves the most for later lines of this amount.
			}
			return nearest(found, l.day)
		}
	}
	// Round amounts recur by chance, so one of those does not match what was typed for plainly something else.
	plausible := func(l *bankLine, s *side) bool {
		return l.listed.Amount.Minor%100 != 0 || s.Linked(s.account, true) || p.similarity(l, s.Entry) != unlike
	}
	for _, find := range []func(*bankLine) *side{
		p.samePrice,
		exactly(func(l *bankLine, s *side) bool { return p.similarity(l, s.Entry) == sharesWord }),
		exactly(func(l *bankLine, s *side) bool { return p.similarity(l, s.Entry) == sameCategory }),
		exactly(func(l *bankLine, s *side) bool { return s.day <= l.day && plausible(l, s) }),
		exactly(plausible),
		p.inBand(sharesWord), p.inBand(sameCategory), p.inBand(unknown),
	} {
		for i := range p.lines {
			l := &p.lines[i]
			if !l.open() {
				continue
			}
			if len(p.exact[l.listed.Amount])+len(p.foreign) > 0 {
				if _, err := p.guess(l); err != nil {
					return err
				}
			}
			if s := find(l); s != nil {
				if err := p.link(l, s); err != nil {
					return err
				}
			}
		}
	}
	p.markResembling()
	return nil
}

// mayBe holds for every match: the account, the kind of thing, and any price that both state.
func (p *importer) mayBe(l *bankLine, s *side) bool {
	price := l.paid()
	return s.account == l.account.ID && l.Opening == (s.Kind == models.Adjustment) &&
		(l.Transfer == nil || s.To != 0) && (price.Currency != s.Paid.Currency || price.Abs() == s.Paid.Abs())
}

// samePrice matches a foreign line that states what was paid at the till.
func (p *importer) samePrice(l *bankLine) *side {
	if l.paid() == l.listed.Amount {
		return nil
	}
	if found := within(p.exact[l.paid()], l.day, func(s *side) bool { return p.mayBe(l, s) }); len(found) > 0 {
		return nearest(found, l.day)
	}
	return nil
}

func nearInAmount(l *bankLine, s *side) bool {
	gap := l.charged().Minor - s.amount.Minor
	return s.account == l.account.ID && max(gap, -gap)*100 <= s.amount.Abs().Minor*bandPercent
}

// inBand matches a foreign entry that the bank charged at its own rate. Short of a shared word, no other line may do as well.
func (p *importer) inBand(least similarity) func(*bankLine) *side {
	fits := func(l *bankLine, s *side) bool {
		return nearInAmount(l, s) && p.mayBe(l, s) && p.similarity(l, s.Entry) >= least
	}
	return func(l *bankLine) *side {
		found := within(p.foreign, l.day, func(s *side) bool { return fits(l, s) })
		if len(found) == 0 || least < sharesWord && len(found) > 1 {
			return nil
		}
		s := nearest(found, l.day)
		first, _ := slices.BinarySearchFunc(p.lines, s.day-maxDaysEarly, func(l bankLine, day int) int { return l.day - day })
		for i := first; i < len(p.lines) && p.lines[i].day <= s.day+maxDaysLate && least < sharesWord; i++ {
			if rival := &p.lines[i]; rival != l && rival.open() && fits(rival, s) {
				return nil
			}
		}
		return s
	}
}

// markResembling notes, on each line left over, an entry that it may yet be: in another account, or too unsure to link.
func (p *importer) markResembling() {
	for i := range p.lines {
		l := &p.lines[i]
		if !l.open() {
			continue
		}
		found := within(p.exact[l.listed.Amount], l.day, func(s *side) bool {
			return s.account == l.account.ID || s.To == 0 && p.similarity(l, s.Entry) >= sameCategory
		})
		found = append(found, within(p.foreign, l.day, func(s *side) bool { return nearInAmount(l, s) })...)
		if len(found) > 0 {
			l.listed.Other = nearest(found, l.day).Number
		}
	}
}

// link ties a line to an entry. The bank's amount replaces the entry's, and its words stay as they were typed.
func (p *importer) link(l *bankLine, s *side) error {
	next := p.nextVersion(s.Entry)
	next.Bank = append(slices.Clip(next.Bank), p.mark(l))
	s.taken, l.listed.Status, l.listed.Other = true, models.Matched, s.Number
	if cmp.Or(l.charged(), s.amount) == s.amount {
		return nil
	}
	stated := []money.Amount{next.Received, l.charged()}
	if s.account == next.To {
		stated[0] = next.Charged
	}
	l.listed.Was = s.amount
	p.Notes = append(p.Notes, models.NewMessage("import.amount_wins", models.NumberArg(s.Number),
		models.AmountArg(s.amount.Abs()), models.AmountArg(l.charged().Abs())))
	return p.convert(next, l.Number, stated...)
}

// nextVersion plans a change to a saved entry, once however many lines stand for it.
func (p *importer) nextVersion(e *models.Entry) *models.Entry {
	if next := p.changed[e.Number]; next != nil {
		return next
	}
	next := *e
	next.Version++
	p.changed[e.Number] = &next
	if change := (models.Change[models.Entry]{Before: e, After: &next}); e.Private {
		p.RedactedEntries = append(p.RedactedEntries, change)
	} else {
		p.Entries = append(p.Entries, change)
	}
	return &next
}
