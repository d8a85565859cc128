package phrase

import (
	"slices"
	"strconv"

	"tuppence/models"
)

// entry is a clause read as a draft, before it is judged.
type entry struct {
	models.Draft
	*clause
	price  amount
	priced bool
	// explicit marks a form that only an entry has, such as a transfer between two named accounts.
	explicit bool
	// wording holds the runs of tokens that make the description.
	wording []span
}

func (m *message) entry(c *clause) entry {
	e := entry{clause: c}
	m.choosePrice(&e)
	m.fill(&e)
	m.decideKind(&e)
	m.describe(&e)
	return e
}

func (e *entry) verbLeadsPrice() bool { return e.verb.end != 0 && e.verb.end == e.price.start }

// fill copies what was found into the draft, leaving a field empty where it is in doubt.
func (m *message) fill(e *entry) {
	for _, a := range e.charged {
		if len(a.readings) != 1 || !a.usable() || a.sign < 0 {
			e.fault = m.refuse(badAmount, a.span)
		} else if len(a.currencies) > 1 {
			e.fault = m.refuse(unknownCurrency, a.span)
		} else {
			currency, _ := settled(a.currencies)
			e.Charged = append(e.Charged, models.Stated{Amount: a.readings[0], Currency: currency})
		}
	}
	var days []models.Day
	for _, d := range e.dates {
		if d.days == nil {
			e.fault = m.refuse(badDate, d.span)
		}
		if e.priced && d.rival != 0 && d.rival == e.price.start && d.days != nil && len(e.price.readings) == 1 {
			other, _ := m.whole(d.rival)
			e.price.readings = append(e.price.readings, strconv.Itoa(d.days[0].Time().Day()))
			d.days = append(d.days, m.resolve(0, int(d.days[0].Time().Month()), other, Past)...)
		}
		for _, day := range d.days {
			if !slices.Contains(days, day) {
				days = append(days, day)
			}
		}
	}
	if e.priced && e.fault == nil && !e.price.usable() {
		e.fault = m.refuse(badAmount, e.price.span)
	}
	e.Amount, e.Ambiguity.Amounts = settled(slices.Compact(e.price.readings))
	e.Currency, e.Ambiguity.Currencies = settled(e.price.currencies)
	e.Date, e.Ambiguity.Dates = settled(days)
	e.Tags, e.Category, e.Split, e.Private = e.tags, e.category, e.split, e.private
	if e.due != nil {
		e.Due = e.due[0]
	}
}

// settled gives the only reading, or else all of them as a doubt.
func settled[T any](readings []T) (only T, doubt []T) {
	if len(readings) == 1 {
		return readings[0], nil
	}
	return only, readings
}
