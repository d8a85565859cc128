package phrase

import (
	"slices"
	"strings"

	"tuppence/models"
)

const (
	// enough is the weight of evidence at which a message that was not sent to the bot is an entry.
	enough = 3
	// familiarWeight is what a description adds that the household has confirmed before.
	familiarWeight = 2
	// maxDescriptionWords is the longest description that the rules trust themselves with.
	maxDescriptionWords = 9
)

// wording counts the kinds of word in a clause.
type wording struct {
	known, unknown, talk, small int
	vetoed                      bool
}

func (m *message) weighWords(e *entry) (w wording) {
	for i := e.start; i < e.end; {
		t := m.at(i)
		_, end, _ := m.named(i, m.categories)
		if _, goodEnd := m.good(i); goodEnd > end {
			end = goodEnd
		}
		meaning, termEnd, isTerm := m.find(i, grammar)
		_, personEnd, isPerson := m.named(i, m.people)
		switch {
		case t.taken:
			end = i
		case m.isSign(i, "?¿"), m.isSign(i, "/") && m.isSign(i+1, "/"):
			w.vetoed = true
		case end > i && end >= termEnd:
			w.known++
		case t.kind != word || t.gap == hyphenated || m.at(i+1).gap == hyphenated && termEnd <= i+1 || t.gap == touching && m.at(i-1).kind == digits:
		case isPerson:
			end = personEnd
		case !isTerm && t.gap == elided:
		case !isTerm:
			w.unknown++
		case m.past(i, veto|negation) == termEnd, m.past(i, asking) == termEnd && m.pastAll(e.start, opener|and|link) >= i:
			w.vetoed, end = true, termEnd
		case m.past(i, trimmed|article) == termEnd || meaning.role&verbs != 0:
			w.small, end = w.small+1, termEnd
		default:
			w.talk, end = w.talk+1, termEnd
		}
		i = max(end, i+1)
	}
	return w
}

// evidence weighs how much a clause looks like an entry, against ordinary talk with a number in it.
func (m *message) evidence(e *entry, w wording) int {
	price, weight := e.price, 0
	add := func(points int, holds bool) {
		if holds {
			weight += points
		}
	}
	paying := e.cues&(paid|spent|bought) != 0 || e.cues&received != 0 || e.Kind == models.Refund
	terse := w.known+w.unknown <= 4 && w.talk == 0
	// "7.30" is as likely a time as a price.
	timelike := price.cents && m.couldBeTime(price) && strings.Contains(m.typed(price.span), ".") &&
		slices.Contains([]string{"00", "15", "30", "45"}, price.readings[0][len(price.readings[0])-2:])
	marked := e.Account != "" || e.Tags != nil || e.Split != nil || e.Charged != nil || e.category != "" || e.Private

	add(2, price.currencies != nil)
	add(2, price.cents && !timelike)
	add(1, timelike || price.worked)
	add(2, price.sign > 0)
	add(2, w.known > 0)
	add(2, paying)
	add(4, e.explicit)
	add(2, marked)
	add(1, terse)
	add(-2*w.talk, true)
	add(-1, w.known+w.unknown > 5)
	if price.currencies == nil && (!price.cents || timelike) && !e.explicit {
		_, goodEnd := m.good(price.end)
		add(-1, !paying && w.unknown > w.known+1)
		add(-1, !paying && e.measures > 0 && m.couldBeTime(price) && w.unknown > 0)
		add(-2, m.isContent(price.end) && goodEnd == price.end && !marked && !m.capitalised(price.end) && m.likelihood(price) == 2 && w.known+w.unknown > 1 && !m.knownBefore(price.start))
		add(-2, m.follows(price.start, numbered) && w.known+w.unknown+w.small > 1 && !paying)
		add(-2, m.isYear(price) && !paying && e.Kind == models.Expense)
		add(-2, m.follows(price.start, connectors|article) && !paying && e.cues&got == 0)
		add(-2, price.spelled && !paying)
	}
	return weight
}

func (m *message) knownBefore(i int) bool {
	_, end := m.good(i - 1)
	return end >= i
}

// judge decides on a whole message. A wrong card is worse than none, so doubt falls towards silence.
func (m *message) judge(entries []entry) Verdict {
	total, readable, reported := 0, entries != nil, false
	var weak []*entry
	for n := range entries {
		e := &entries[n]
		w := m.weighWords(e)
		planned := slices.ContainsFunc(e.dates, func(d date) bool { return d.planned })
		if w.vetoed || planned && !m.Addressed {
			return Chatter
		}
		if !e.priced {
			readable = false
			continue
		}
		weight := m.evidence(e, w)
		paying := e.cues&(paid|spent|bought|lent|borrowed|repaid|refunded) != 0
		reported = reported || paying && (!e.price.bare() || w.known > 0 || m.likelihood(e.price) == 4 && w.talk == 0) && w.talk < 4 ||
			m.Addressed && (paying || !e.price.bare() || w.known > 0)
		if e.Description == "" && (e.Kind == models.Income || e.Kind == models.Refund) && e.verb.end != 0 {
			e.Description = m.typed(e.verb)
		}
		if e.Description == "" {
			e.Description = e.Category
		}
		nameless := e.Description == "" && e.Kind == models.Expense || e.Kind == models.Income && e.Description == "" && !m.Addressed
		if e.unreadable || planned || nameless || w.known+w.unknown > maxDescriptionWords || w.talk > 1 || m.Addressed && w.talk > 0 && weight < enough {
			reported = reported || e.unreadable && weight >= enough+2
			readable = false
		}
		if total += weight; weight < enough {
			weak = append(weak, e)
			readable = readable && weight > 0 || readable && m.Addressed && w.known+w.unknown <= 5
		}
	}
	// In a list, the clear lines vouch for the rest.
	if short := enough*len(entries) - total; readable && !m.Addressed && weak != nil && (short >= len(entries) || len(weak) == len(entries)) && len(weak)*2 > len(entries)-1 {
		readable = m.Familiar != nil && short <= familiarWeight*len(weak) &&
			!slices.ContainsFunc(weak, func(e *entry) bool { return !m.Familiar(e.Description) })
	}
	switch {
	case readable:
		return Entries
	case reported:
		return Unreadable
	}
	return Chatter
}
