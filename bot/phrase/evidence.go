package phrase

import (
	"strconv"
	"strings"

	"tuppence/models"
)

// points adds up evidence.
type points int

func (p *points) add(weight int, holds bool) {
	if holds {
		*p += points(weight)
	}
}

// paying reports whether a verb says that money changed hands.
func (e *entry) paying() bool {
	return e.reports(paid|spent|bought|received) || e.Kind == models.Refund || e.Kind == models.Income && e.reports(got)
}

// marked reports whether the clause uses the bot's own ways of saying things.
func (e *entry) marked() bool {
	return e.meansOfPayment || e.Account != "" || e.Tags != nil || e.Split != nil || e.Charged != nil || e.category != "" || e.Private
}

// evidence weighs how much a clause looks like an entry, against ordinary talk with a number in it.
func (m *message) evidence(e *entry, w wording) int {
	var p points
	price, paying := e.price, e.paying()
	timelike := price.cents && m.looksLikeTime(e)
	// In French, "4e" is four euros or the fourth floor.
	asMoney := price.currencies != nil && !m.is(price.end-1, ordinalEnd) || price.cents && !timelike

	p.add(2, asMoney)
	p.add(1, price.currencies != nil && price.cents || timelike || price.worked)
	p.add(3, price.sign > 0)
	p.add(2, w.known > 0)
	p.add(2, paying)
	p.add(4, e.explicit)
	p.add(2, e.marked())
	p.add(1, w.things() < shortDescription && w.talk == 0)

	p.add(-w.talk, true)
	p.add(-w.talk, !paying)
	p.add(-1, w.things() > shortDescription && !paying)
	p.add(-2, timelike && !paying && m.holds(e.span, scheduled))
	// "tickets from £35" and "£7 for a pint!!" quote a price.
	p.add(-3, m.follows(price.start, from|to) && !m.follows(price.start, link|article) && !paying && !e.explicit)
	p.add(-3, !paying && !m.Addressed && strings.Contains(m.typed(e.span), "!!"))
	if !asMoney && !e.explicit {
		p.add(-m.doubtOfBareNumber(e, w), true)
	}
	return int(p)
}

// doubtOfBareNumber weighs the signs that a number with no currency or cents is something other than money.
func (m *message) doubtOfBareNumber(e *entry, w wording) int {
	var p points
	price, paying := e.price, e.paying()
	small := m.isSmall(price)
	afterVerb := e.verbLeadsPrice() && e.reports(paid|spent|received|refunded)
	beforeNoun := m.isQuantity(price) || afterVerb && small && m.isContent(price.end)

	p.add(1, !paying && w.unknown > w.known+1)
	p.add(1, len(price.readings) > 1 && len(e.amounts) > 1)
	p.add(2, price.spelled && !paying)
	// A count.
	p.add(3, beforeNoun && m.pastThing(price.end) == price.end && !e.marked() && !m.capitalised(price.end) &&
		(w.things() > 1 || !m.Addressed) && (m.pastThing(price.start-1) < price.start || m.isPlural(price.end)))
	boughtFor := (small || price.cents) && !e.reports(paid|spent|received) // "booked dinner for 6"
	p.add(2, m.follows(price.start, connectors|article) && !afterVerb && !m.Addressed && (!paying && !e.reports(got) || boughtFor))
	p.add(2, e.verbLeadsPrice() && e.Kind == models.Expense && !paying && (e.reports(got) || small))
	// A time.
	p.add(1, !paying && e.measures > 0 && m.couldBeTime(price) && w.unknown > 0)
	p.add(2, !paying && small && len(price.readings[0]) == 1 && m.holds(e.span, scheduled))
	// A name, a year, a vote or a telephone number.
	p.add(2, m.isLabel(price) && (w.things()+w.small > 1 || !small && !m.Addressed) && !afterVerb)
	p.add(2, m.isYear(price) && !afterVerb && e.Kind == models.Expense)
	p.add(4, price.sign > 0 && (small && !m.Addressed || m.at(price.end).kind == digits))
	p.add(3, !afterVerb && !m.Addressed && m.looksLikeSerial(price))
	return int(p)
}

// isSmall reports whether a number is whole, and no more than a dozen.
func (m *message) isSmall(a amount) bool {
	if len(a.readings) != 1 {
		return false
	}
	n, err := strconv.Atoi(a.readings[0])
	return err == nil && n <= dozen
}

func (m *message) looksLikeSerial(a amount) bool {
	figure := m.at(a.end - 1).fold
	_, whole := m.whole(a.end - 1)
	return whole && a.end == a.start+1 && (len(figure) > 1 && figure[0] == '0' || len(figure) > 5 && !strings.HasSuffix(figure, "0"))
}

// looksLikeTime reports whether a figure such as "7.30" is as likely a time as a price.
func (m *message) looksLikeTime(e *entry) bool {
	_, fraction, _ := strings.Cut(m.typed(e.price.span), ".")
	minutes, err := strconv.Atoi(fraction)
	switch {
	case err != nil || !m.couldBeTime(e.price):
		return false
	case minutes%15 == 0:
		return true
	case m.holds(e.span, scheduled):
		return minutes != 50 && (minutes%5 == 0 || m.decimalMark == ',')
	}
	// Where prices have a comma, a point beside unknown words is a clock's.
	return m.decimalMark == ',' && len(e.wording) == 1 && m.pastThing(e.wording[0].start) == e.wording[0].start && minutes%5 == 0
}

// isLabel reports whether a number is part of a name, as in "room 12" or "flight BA 249".
func (m *message) isLabel(a amount) bool {
	before := a.start - 1
	return m.follows(a.start, numbered) ||
		m.isContent(before) && len(m.at(before).fold) == 2 && m.inCapitals(before) && m.pastThing(before) == before
}
