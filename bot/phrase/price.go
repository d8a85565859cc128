package phrase

import (
	"slices"

	"tuppence/models/money"
)

// likelihood ranks the numbers of a clause as its price.
func (m *message) likelihood(a amount) int {
	switch {
	case a.currencies != nil || a.sign > 0:
		return 6
	case a.cents || a.worked && !m.isContent(a.end): // But not the "4k" of "4k tv 500".
		return 5
	case m.isCount(a):
		return 0
	case a.spelled:
		return 1
	case a.worked, m.isQuantity(a), m.isLabel(a), m.isYear(a):
		return 2
	case m.follows(a.start, link) && len(a.readings) == 1 && len(a.readings[0]) == 1: // "dinner for 2"
		return 3
	}
	return 4
}

func (m *message) isYear(a amount) bool {
	year, _ := m.year(a.start)
	return year != 0 && m.at(a.start).kind == digits
}

func (m *message) choosePrice(e *entry) {
	best := 1
	var rivals []amount
	for _, a := range e.amounts {
		if rank := m.likelihood(a); rank > best {
			best, rivals = rank, append(rivals[:0], a)
		} else if rank == best {
			rivals = append(rivals, a)
		}
	}
	// Said to the bot, the only number is the price even where it could be a count, as in "12 stamps".
	if rivals == nil && m.Addressed && len(e.amounts) == 1 && e.measures == 0 && e.cues == 0 && e.amounts[0].end < e.end && !e.amounts[0].spelled {
		rivals = e.amounts
	}
	if rivals == nil {
		if e.misshapen.end != 0 {
			e.priced, e.price.span, e.fault = true, e.misshapen, m.refuse(badAmount, e.misshapen)
			m.take(e.misshapen)
		}
		return
	}
	e.price, e.priced = rivals[len(rivals)-1], true
	m.take(e.price.span)
	for _, rival := range rivals[:len(rivals)-1] {
		if !rival.bare() || rival.spelled || len(rivals) > 2 {
			e.unreadable = true
		} else if len(e.price.readings) > 0 && !slices.Equal(rival.readings, e.price.readings) {
			e.price.readings = slices.Concat(rival.readings, e.price.readings)
		}
	}
	// A second figure written as money is a tip, a discount or an old price, which the rules cannot tell apart.
	if best == 6 && slices.ContainsFunc(e.amounts, func(a amount) bool { return m.likelihood(a) == 5 }) {
		e.unreadable = true
	}
	m.readLooseCurrency(e)
	m.totalUp(e)
}

// readLooseCurrency deals with a currency that is set apart from the price, is also a word, or does not exist.
func (m *message) readLooseCurrency(e *entry) {
	if e.price.currencies != nil {
		return
	}
	next := span{e.price.end, e.price.end + 1}
	described := m.isContent(e.price.start-1) || m.revising
	_, _, isPerson := m.named(next.start, m.people)
	standsAlone := !m.at(next.start).taken && !m.capitalised(next.start) && !m.is(next.start, grammar) && !m.isContent(next.end)
	if code, ok := m.code(next.start); ok && described && standsAlone && !isPerson {
		e.price.currencies = []money.Currency{code}
		if _, end := m.good(next.start); end > next.start && m.Currency != "" {
			e.price.currencies = append(e.price.currencies, m.Currency)
		}
		m.take(next)
		return
	}
	if m.unsupported(next.start) || described && m.looksLikeCode(next.start) {
		e.fault = m.refuse(unknownCurrency, next)
		m.take(next)
		return
	}
	for i := e.start; i < e.end; i++ {
		setApart := m.at(i-1).kind != digits && (m.follows(i, link|with) || m.isSign(i-1, "(,") || m.at(i).kind == sign)
		if found, end := m.currency(i); found != nil && setApart && !m.at(i).taken && !m.isContent(end) {
			e.price.currencies = found
			m.take(span{i, end})
			return
		}
	}
}
