package phrase

import (
	"slices"
	"strconv"
	"strings"

	"tuppence/models"
)

const (
	// enough is the weight of evidence at which a message that was not sent to the bot is an entry.
	enough = 3
	// familiarWeight is what a description adds that the household has confirmed before.
	familiarWeight = 2
	// maxThings is the longest description, in words that name something, that the rules trust themselves with.
	maxThings = 9
	// shortDescription is the longest that needs no other sign of being one.
	shortDescription = 5
	// dozen is the largest number that is more often a count or an hour than a price.
	dozen = 12
)

// judge decides on a whole message. A wrong card is worse than none, so doubt falls towards silence.
func (m *message) judge(entries []entry) Verdict {
	total, readable, reported := 0, len(entries) > 0, false
	var weak []*entry
	for n := range entries {
		e := &entries[n]
		w := m.weighWords(e)
		planned, hearsay := e.planned(), m.isHearsay(e)
		if w.vetoed || (planned || hearsay) && !m.Addressed {
			return Chatter
		}
		if !e.priced {
			readable = false
			continue
		}
		weight := m.evidence(e, w)
		reported = reported || m.reportsPayment(e, w, weight)
		nameless := e.Description == "" && (e.Kind == models.Expense || e.Kind == models.Income && !m.Addressed)
		if e.unreadable || planned || hearsay || nameless || w.qualified || w.things() > maxThings || w.talk > 1 && weight < enough+2 || w.talk > 2 {
			readable = false
		}
		if total += weight; weight < enough {
			weak = append(weak, e)
			readable = readable && (weight > 0 && !m.Addressed || m.Addressed && weight+2*w.talk >= 0 && w.things() <= shortDescription && !m.isYear(e.price) && (w.talk == 0 || w.things() > 0 && w.small == 0))
		}
	}
	// In a list, the clear lines vouch for the rest.
	if lacking := enough*len(entries) - total; readable && !m.Addressed && lacking > 0 && 2*len(weak) > len(entries) {
		readable = m.Familiar != nil && lacking <= familiarWeight*len(weak) &&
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

// reportsPayment reports whether a clause is plainly about money that moved, whether or not it can be read.
func (m *message) reportsPayment(e *entry, w wording, weight int) bool {
	paying := e.reports(paid | spent | bought | lent | borrowed | repaid | refunded)
	if m.Addressed {
		return paying || !e.price.bare() || w.known > 0
	}
	moneylike := !e.price.bare() || weight >= enough || e.verb.end == e.price.start && w.talk == 0 && !m.isContent(e.price.end) && !e.reports(bought)
	return paying && moneylike && w.talk < 4 || e.unreadable && weight >= enough+2
}

// isHearsay reports whether a stranger is the one who paid, as in "Mike paid 900 for his phone".
func (m *message) isHearsay(e *entry) bool {
	if e.Kind != models.Expense || !e.reports(paid|spent|bought) || !e.priced || e.wording == nil {
		return false
	}
	subject := e.wording[0].start
	next := subject + 1
	if _, _, isMember := m.named(subject, m.people); isMember || !m.isContent(subject) || m.pastThing(subject) > subject || m.holds(span{e.start, subject}, self) {
		return false
	}
	return next <= e.price.start && (next == e.verb.start && e.verb.end <= e.price.start && !e.reports(spent) || m.is(next, has) && e.reports(paid|bought)) ||
		next == e.verb.start && e.verb.end == e.price.start && m.is(e.price.end, link)
}

// evidence weighs how much a clause looks like an entry, against ordinary talk with a number in it.
func (m *message) evidence(e *entry, w wording) (weight int) {
	price := e.price
	add := func(points int, holds bool) {
		if holds {
			weight += points
		}
	}
	paying := e.reports(paid|spent|bought|received) || e.Kind == models.Refund || e.Kind == models.Income && e.reports(got)
	timelike := price.cents && m.looksLikeTime(price)
	marked := e.meansOfPayment || e.Account != "" || e.Tags != nil || e.Split != nil || e.Charged != nil || e.category != "" || e.Private

	add(2, price.currencies != nil || price.cents && !timelike)
	add(1, price.currencies != nil && price.cents || timelike && m.decimalMark == '.' || price.worked)
	add(2, price.sign > 0)
	add(2, w.known > 0)
	add(2, paying)
	add(4, e.explicit)
	add(2, marked)
	add(1, w.things() <= 4 && w.talk == 0)
	add(-w.talk, true)
	add(-w.talk, !paying)
	add(-1, w.things() > shortDescription && !paying)
	if price.currencies != nil || price.cents && !timelike || e.explicit {
		return weight
	}

	// A bare number needs the words around it to be an entry's.
	whole, _ := strconv.Atoi(strings.Join(price.readings, " "))
	afterVerb := e.verb.end == price.start && e.reports(paid|spent|received|refunded)
	add(-1, !paying && w.unknown > w.known+1)
	add(-1, !paying && e.measures > 0 && m.couldBeTime(price) && w.unknown > 0)
	add(-1, timelike && m.decimalMark == ',')
	add(-2, m.isQuantity(price) && m.pastThing(price.end) == price.end && !marked && !m.capitalised(price.end) && (w.things() > 1 || !m.Addressed) && m.pastThing(price.start-1) < price.start)
	add(-2, m.isLabel(price) && w.things()+w.small > 1 && !afterVerb)
	add(-2, m.isYear(price) && !afterVerb && e.Kind == models.Expense)
	add(-1, len(price.readings) > 1 && len(e.amounts) > 1)
	add(-2, m.follows(price.start, connectors|article) && !afterVerb && (!m.Addressed || m.follows(price.start, to)) && (!paying && !e.reports(got) || whole <= dozen && !e.reports(paid|spent|received)))
	add(-2, price.spelled && !paying)
	return weight
}

// looksLikeTime reports whether a figure such as "7.30" is as likely a time as a price.
func (m *message) looksLikeTime(a amount) bool {
	_, minutes, _ := strings.Cut(m.typed(a.span), ".")
	return m.couldBeTime(a) && (minutes == "00" || minutes == "15" || minutes == "30" || minutes == "45")
}

// isLabel reports whether a number is part of a name, as in "room 12" or "flight BA 249".
func (m *message) isLabel(a amount) bool {
	before := a.start - 1
	return m.follows(a.start, numbered) ||
		m.isContent(before) && len(m.at(before).fold) == 2 && m.inCapitals(before) && m.pastThing(before) == before
}
