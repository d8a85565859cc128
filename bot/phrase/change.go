package phrase

import (
	"strings"

	"tuppence/models"
	"tuppence/models/money"
)

// changeScanner is a scanner that also knows the words of a correction.
type changeScanner struct{ scanner }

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
func (sc changeScanner) scanCorrection() (all clause, ch change) {
	all.end = len(sc.tokens)
	for i := 0; i < len(sc.tokens); {
		end := sc.scanChange(i, &all, &ch)
		if end == i && !sc.tied(i) {
			end = sc.past(i, correcting)
			ch.announced = ch.announced || end > i
		}
		if end > i {
			sc.take(span{i, end})
			i = end
			continue
		}
		i = sc.scanOne(i, &all)
	}
	return all, ch
}

func (sc changeScanner) scanChange(i int, c *clause, ch *change) int {
	if field, at, ok := sc.find(i, fieldName); ok && !sc.tied(i) {
		return sc.scanFieldChange(i, field.key, sc.pastSign(at, ":="), c, ch)
	}
	if at := sc.past(i, negation); at > i && (!sc.is(i, correcting) || i > 0) {
		end := sc.pastRejected(i, at)
		ch.rejects = ch.rejects || end > i && (sc.at(at).kind == digits || sc.pastThing(at) > at || sc.is(at, private|splitting|kindName|relativeDay))
		return end
	}
	if at := sc.past(i, due); at > i {
		if d, ok := sc.date(at, Future); ok && d.days != nil {
			c.due = d.days
			return d.end
		}
	}
	if kind, end, ok := sc.find(i, kindName); ok && !sc.tied(end) {
		if _, _, isCategory := sc.named(i, sc.categories); !isCategory {
			ch.kind = models.Kind(kind.key)
			return end
		}
	}
	if found, end := sc.currency(i); found != nil && c.amounts == nil {
		if _, isAmount := sc.amount(i); !isAmount {
			ch.currencies = found
			return end
		}
	}
	return i
}

// pastRejected steps over the wrong value in "14 not 12". With nothing to put in its place, it is left as talk.
func (sc changeScanner) pastRejected(i, at int) int {
	var rejected clause
	at = sc.past(at, article)
	if sc.at(at).kind == edge {
		return i
	}
	end := sc.scanOne(at, &rejected)
	if sc.is(at, kindName|currencyName) {
		end = sc.past(at, kindName|currencyName)
	}
	return end
}

// scanFieldChange reads "amount 14", "date 3 march" and the like. Categories and accounts are read as in an entry.
func (sc changeScanner) scanFieldChange(i int, field string, at int, c *clause, ch *change) int {
	value := sc.pastAll(at, to|correcting)
	// Once its field is named, a value can be nothing else.
	sc.alone = true
	defer func() { sc.alone = false }()
	switch field {
	case "description":
		if sc.is(at, to) && sc.follows(sc.before(i, article), correcting) {
			at = sc.past(at, to)
		}
		ch.description = strings.Trim(models.OneLine(sc.typed(span{at, len(sc.tokens)})), `"“”„«» `)
		return len(sc.tokens)
	case "date":
		for _, start := range []int{at, value} {
			if d, ok := sc.date(start, nearby); ok {
				c.dates = append(c.dates, d)
				return d.end
			}
		}
		if value < len(sc.tokens) && i == 0 {
			c.dates = append(c.dates, date{span: span{value, len(sc.tokens)}})
			return len(sc.tokens)
		}
	case "amount":
		if a, ok := sc.amount(value); ok && !sc.touches(a.end) || ok && sc.at(a.end).kind == sign {
			c.amounts = append(c.amounts, a)
			return a.end
		}
		if value < len(sc.tokens) && i == 0 {
			c.misshapen = span{value, len(sc.tokens)}
			return len(sc.tokens)
		}
	case "currency":
		if code, ok := sc.code(value); ok {
			ch.currencies = []money.Currency{code}
			return value + 1
		}
		return value
	case "tag":
		if sc.at(at).kind == word {
			c.tags = append(c.tags, sc.typed(span{at, at + 1}))
			return at + 1
		}
		return at
	}
	return i
}
