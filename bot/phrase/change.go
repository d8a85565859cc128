package phrase

import (
	"strings"

	"tuppence/models"
	"tuppence/models/money"
)

// change is what only a correction can say.
type change struct {
	kind        models.Kind
	currencies  []money.Currency
	description string
	// announced marks a word such as "no" or "actually", which says that something is being put right.
	announced bool
	// rejects marks a value named as wrong: "not 12".
	rejects bool
}

// scanCorrection reads the whole message as one clause.
func (m *message) scanCorrection() (all clause, ch change) {
	all.end = len(m.tokens)
	for i := 0; i < len(m.tokens); {
		end := m.scanChange(i, &all, &ch)
		if end == i && !m.tied(i) {
			end = m.past(i, correcting)
			ch.announced = ch.announced || end > i
		}
		if end > i {
			m.take(span{i, end})
			i = end
			continue
		}
		i = m.scanOne(i, &all)
	}
	return all, ch
}

func (m *message) scanChange(i int, c *clause, ch *change) int {
	if field, at, ok := m.find(i, fieldName); ok && !m.tied(i) {
		return m.scanFieldChange(i, field.key, m.pastSign(at, ":="), c, ch)
	}
	if at := m.past(i, negation); at > i && (!m.is(i, correcting) || i > 0) {
		end := m.pastRejected(i, at)
		ch.rejects = ch.rejects || end > i && (m.at(at).kind == digits || m.pastThing(at) > at || m.is(at, private|splitting|kindName|relativeDay))
		return end
	}
	if at := m.past(i, due); at > i {
		if d, ok := m.date(at, Future); ok && d.days != nil {
			c.due = d.days
			return d.end
		}
	}
	if kind, end, ok := m.find(i, kindName); ok && !m.tied(end) {
		if _, _, isCategory := m.named(i, m.categories); !isCategory {
			ch.kind = models.Kind(kind.key)
			return end
		}
	}
	if found, end := m.currency(i); found != nil && c.amounts == nil {
		if _, isAmount := m.amount(i); !isAmount {
			ch.currencies = found
			return end
		}
	}
	return i
}

// pastRejected steps over the wrong value in "14 not 12". With nothing to put in its place, it is left as talk.
func (m *message) pastRejected(i, at int) int {
	var rejected clause
	at = m.past(at, article)
	if m.at(at).kind == edge {
		return i
	}
	end := m.scanOne(at, &rejected)
	if m.is(at, kindName|currencyName) {
		end = m.past(at, kindName|currencyName)
	}
	return end
}

// scanFieldChange reads "amount 14", "date 3 march" and the like. Categories and accounts are read as in an entry.
func (m *message) scanFieldChange(i int, field string, at int, c *clause, ch *change) int {
	value := m.pastAll(at, to|correcting)
	// Once its field is named, a value can be nothing else.
	m.alone = true
	defer func() { m.alone = false }()
	switch field {
	case "description":
		if m.is(at, to) && m.follows(m.before(i, article), correcting) {
			at = m.past(at, to)
		}
		ch.description = strings.Trim(models.OneLine(m.typed(span{at, len(m.tokens)})), `"“”„«» `)
		return len(m.tokens)
	case "date":
		for _, start := range []int{at, value} {
			if d, ok := m.date(start, Past); ok {
				c.dates = append(c.dates, d)
				return d.end
			}
		}
		if value < len(m.tokens) && i == 0 {
			c.dates = append(c.dates, date{span: span{value, len(m.tokens)}})
			return len(m.tokens)
		}
	case "amount":
		if a, ok := m.amount(value); ok && !m.touches(a.end) || ok && m.at(a.end).kind == sign {
			c.amounts = append(c.amounts, a)
			return a.end
		}
		if value < len(m.tokens) && i == 0 {
			c.misshapen = span{value, len(m.tokens)}
			return len(m.tokens)
		}
	case "currency":
		if code, ok := m.code(value); ok {
			ch.currencies = []money.Currency{code}
			return value + 1
		}
		return value
	case "tag":
		if m.at(at).kind == word {
			c.tags = append(c.tags, m.typed(span{at, at + 1}))
			return at + 1
		}
		return at
	}
	return i
}
