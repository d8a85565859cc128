package importer

import (
	"slices"

	"tuppence/models"
)

// joinable reports whether an entry is a bank's line and no more, and so may be half of a transfer.
func joinable(e *models.Entry) bool {
	return e.Kind.Categorised() && !e.Private && len(e.Bank) == 1 && e.Linked(e.Account, false) &&
		e.Paid == e.Charged && len(e.Shares)+len(e.Parts) == 0 && e.Rule == 0 && e.RefundOf == 0
}

// offerToJoin lets a later line of another account in the same file make a transfer of a new entry.
func (p *importer) offerToJoin(l *bankLine, e *models.Entry) {
	if l.Account == "" || !joinable(e) {
		return
	}
	sides := p.opposite[e.Charged]
	at, _ := slices.BinarySearchFunc(sides, l.day+1, func(s *side, day int) int { return s.day - day })
	p.opposite[e.Charged] = slices.Insert(sides, at, &side{e, e.Account, e.Charged, l.day, false})
}

// join makes one transfer of a line and the opposite line in another account, and reports whether it did.
func (p *importer) join(l *bankLine) (bool, error) {
	found := within(p.opposite[l.charged().Neg()], l.day, func(s *side) bool { return s.account != l.account.ID && p.changed[s.Number] == nil })
	if len(found) == 0 || p.file.Format.IsApp() || l.Opening || l.paid() != l.charged() {
		return false, nil
	}
	if _, err := p.guess(l); err != nil {
		return false, err
	}
	resembles := nearest(found, l.day).Number
	found = slices.DeleteFunc(found, func(s *side) bool { return !p.looksLikeTransfer(l, s) })
	if len(found) == 0 {
		l.listed.Other = resembles
		return false, nil
	}
	s := nearest(found, l.day)
	e := s.Entry
	if e.Number != 0 {
		e = p.nextVersion(e)
	}
	e.Kind, e.Category, e.Bank = models.Transfer, 0, append(slices.Clip(e.Bank), p.mark(l))
	e.To = l.account.ID
	if l.Amount < 0 {
		e.Account, e.To, e.Day, e.Paid = l.account.ID, s.account, l.Day, l.charged()
	}
	s.taken, l.listed.Status, l.listed.Other = true, models.Joined, s.Number
	return true, p.convert(e, l.Number)
}

// looksLikeTransfer tells a transfer from a purchase and an income that happen to be equal: either
// half names one of the accounts, or neither is known to be anything else.
func (p *importer) looksLikeTransfer(l *bankLine, s *side) bool {
	other, both := p.House.Account(s.account), l.Description+" "+s.Description
	sorted := p.distinctive(s.Category) && (p.House.Category(s.Category).Builtin != "" || s.Version > 1)
	return shareWord(both, other.Name) || shareWord(both, l.account.Name) || !sorted && !p.distinctive(l.Guess)
}
