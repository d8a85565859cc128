package grid

import (
	"slices"

	"tuppence/bank"
	"tuppence/bank/internal/scan"
	"tuppence/bank/internal/vocab"
)

// maxStatuses is how many different words a column of statuses may have.
const maxStatuses = 6

// status is a column that says whether each payment went through.
type status struct {
	column *column
	// whys holds the words that are known to keep a row out of the books, and unclear those that may.
	whys    map[string]bank.Why
	unclear []string
}

// statusOf is why a cell's word keeps its row out of the books, if it does.
func statusOf(text string) bank.Why {
	switch p := vocab.PhraseOf(text); {
	case p.Is(vocab.PendingWords), p.Is(vocab.MorePendingWords):
		return bank.Pending
	case p.Is(vocab.DeclinedWords), p.Is(vocab.MoreDeclinedWords):
		return bank.Declined
	}
	return ""
}

func isDone(text string) bool {
	p := vocab.PhraseOf(text)
	return p.Has(vocab.DoneWords) && !p.Has(vocab.NegationWords)
}

func (l *layout) findStatuses() {
	for _, c := range l.profile.columns {
		mayBeStatus := c.hasRole(noRole, kindRole) && !slices.Contains(l.keyed.parts, c) && c != l.payee
		if c.role != statusRole && !mayBeStatus {
			continue
		}
		s := status{column: c, whys: map[string]bank.Why{}}
		for _, value := range c.distinct {
			if why := statusOf(value); why != "" {
				s.whys[value] = why
			} else if c.role == statusRole && !isDone(value) && vocab.PhraseOf(value).Has(vocab.PendingWords) {
				s.whys[value] = bank.Pending
			}
		}
		if l.looksLikeStatus(c) {
			s.unclear = l.unclearStatuses(s)
		}
		if len(s.whys)+len(s.unclear) > 0 {
			l.statuses = append(l.statuses, s)
		}
	}
}

// looksLikeStatus goes by the heading or, in any language, by a word that only rows with no booking date have.
func (l *layout) looksLikeStatus(c *column) bool {
	// A short code under "State" is a part of a country.
	isCode := func(value string) bool { return len(value) <= 2 || scan.HasDigit(value) }
	switch {
	case !c.isLabel() || len(c.distinct) > maxStatuses || !l.full(c) || c == l.marks.words:
		return false
	case c.role == statusRole:
		return slices.ContainsFunc(c.distinct, func(value string) bool { return !isCode(value) })
	case c.role != noRole:
		return false
	case l.legs != nil:
		return c.index < l.legs.first.index && !slices.ContainsFunc(c.distinct, isCode)
	}
	return slices.ContainsFunc(l.otherDates, func(dates *column) bool {
		booked, unbooked := map[string]bool{}, map[string]bool{}
		for _, r := range l.sample {
			if dates.in(r) == "" {
				unbooked[c.in(r)] = true
			} else {
				booked[c.in(r)] = true
			}
		}
		return len(booked) == 1 && len(booked)+len(unbooked) == len(c.distinct)
	})
}

// unclearStatuses lists the words that are not known. If none is known to mean done, the commonest is taken to.
func (l *layout) unclearStatuses(s status) []string {
	unknown := only(s.column.distinct, func(value string) bool { return s.whys[value] == "" })
	unclear := only(unknown, func(value string) bool { return !isDone(value) })
	if len(unclear) < len(unknown) {
		return unclear
	}
	var cells []string
	for _, r := range l.sample {
		if slices.Contains(unknown, s.column.in(r)) {
			cells = append(cells, s.column.in(r))
		}
	}
	usual := commonest(cells)
	return only(unclear, func(value string) bool { return value != usual })
}

// commonest is the cell that comes most often. Of two that tie, it is the one that gets there first.
func commonest(cells []string) (usual string) {
	counts := map[string]int{}
	for _, cell := range cells {
		counts[cell]++
		if counts[cell] > counts[usual] {
			usual = cell
		}
	}
	return usual
}

// statusIn is why a row's words keep it out of the books, and any word in it that may.
func (l *layout) statusIn(r Row) (why bank.Why, unclear string) {
	for _, s := range l.statuses {
		cell := s.column.in(r)
		if found := s.whys[cell]; found != "" && why != bank.Declined {
			why = found
		}
		if slices.Contains(s.unclear, cell) {
			unclear = cell
		}
	}
	return why, unclear
}

// askStatuses settles the rows that no balance has, and whose status is in unknown words.
func (b *reading) askStatuses() error {
	for i := range b.details {
		d := &b.details[i]
		if d.unclear == "" || d.why != "" || d.proved {
			continue
		}
		switch b.answers.Rule(d.unclear) {
		case bank.CountRow:
		case bank.SkipRow:
			d.why = bank.Declined
		default:
			return bank.AskRule(bank.AskStatus, b.Lines[i], d.unclear, bank.CountRow, bank.SkipRow)
		}
	}
	return nil
}
