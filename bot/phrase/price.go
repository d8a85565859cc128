package phrase

import (
	"slices"
	"strconv"

	"tuppence/models"
	"tuppence/models/money"
)

// pricer chooses the price among the numbers of a clause, and fills in the plain fields of its draft.
type pricer struct{ figures }

func (pr pricer) setPrice(e *entry) {
	pr.choosePrice(e)
	pr.applyExtras(e)
	pr.checkSplitCount(e)
	pr.fill(e)
}

// likelihood ranks the numbers of a clause as its price.
func (pr pricer) likelihood(a amount) int {
	switch {
	case a.currencies != nil || a.sign > 0:
		return rankCurrency
	case a.cents || a.worked && !pr.isContent(a.end): // But not the "4k" of "4k tv 500".
		return rankCents
	case pr.isCount(a):
		return rankCount
	case a.spelled:
		return rankSpelled
	case a.worked, pr.isQuantity(a), pr.isLabel(a), pr.isYear(a):
		return rankLabel
	case pr.follows(a.start, link) && len(a.readings) == 1 && len(a.readings[0]) == 1: // "dinner for 2"
		return rankPartySize
	}
	return rankPlain
}

func (pr pricer) choosePrice(e *entry) {
	best := rankSpelled
	var rivals []amount
	for _, a := range e.amounts {
		if rank := pr.likelihood(a); rank > best {
			best, rivals = rank, append(rivals[:0], a)
		} else if rank == best {
			rivals = append(rivals, a)
		}
	}
	// Said to the bot, the only number is the price even where it could be a count, as in "12 stamps".
	if rivals == nil && pr.Addressed && len(e.amounts) == 1 && e.measures == 0 && e.cues == 0 && e.amounts[0].end < e.end && !e.amounts[0].spelled {
		rivals = e.amounts
	}
	if rivals == nil {
		if e.misshapen.end != 0 {
			e.priced, e.price.span, e.fault = true, e.misshapen, pr.refuse(badAmount, e.misshapen)
			pr.take(e.misshapen)
		}
		return
	}
	e.price, e.priced = rivals[len(rivals)-1], true
	pr.take(e.price.span)
	for _, rival := range rivals[:len(rivals)-1] {
		if !rival.bare() || rival.spelled || len(rivals) > 2 {
			e.unreadable = true
		} else if len(e.price.readings) > 0 && !slices.Equal(rival.readings, e.price.readings) {
			e.price.readings = slices.Concat(rival.readings, e.price.readings)
		}
	}
	// A plain number after the price, which counts nothing, could be the price itself.
	for _, a := range e.amounts {
		if best > rankPlain && a.start > e.price.start && pr.likelihood(a) == rankPlain && len(e.price.readings) == 1 && !pr.isSmall(a) {
			e.price.readings = slices.Concat(e.price.readings, a.readings)
		}
	}
	// A second figure written as money is a tip, a discount or an old price, which the rules cannot tell apart.
	if best == rankCurrency && slices.ContainsFunc(e.amounts, func(a amount) bool { return pr.likelihood(a) == rankCents }) {
		e.unreadable = true
	}
	pr.readLooseCurrency(e)
	pr.totalUp(e)
}

// readLooseCurrency deals with a currency that is set apart from the price, is also a word, or does not exist.
func (pr pricer) readLooseCurrency(e *entry) {
	if e.price.currencies != nil {
		return
	}
	next := span{e.price.end, e.price.end + 1}
	described := pr.isContent(e.price.start-1) || pr.revising
	_, _, isPerson := pr.named(next.start, pr.people)
	standsAlone := !pr.at(next.start).taken && !pr.capitalised(next.start) && !pr.is(next.start, grammar) && !pr.isContent(next.end)
	if code, ok := pr.code(next.start); ok && described && standsAlone && !isPerson {
		e.price.currencies = []money.Currency{code}
		if _, end := pr.good(next.start); end > next.start && pr.Currency != "" {
			e.price.currencies = append(e.price.currencies, pr.Currency)
		}
		pr.take(next)
		return
	}
	if pr.unsupported(next.start) || described && pr.looksLikeCode(next.start) {
		e.fault = pr.refuse(unknownCurrency, next)
		pr.take(next)
		return
	}
	for i := e.start; i < e.end; i++ {
		setApart := pr.at(i-1).kind != digits && (pr.follows(i, link|with) || pr.isSign(i-1, "(,") || pr.at(i).kind == sign)
		if found, end := pr.currency(i); found != nil && setApart && !pr.at(i).taken && !pr.isContent(end) {
			e.price.currencies = found
			pr.take(span{i, end})
			return
		}
	}
}

// fill copies what was found into the draft, leaving a field empty where it is in doubt.
func (pr pricer) fill(e *entry) {
	for _, a := range e.charged {
		if len(a.readings) != 1 || !a.usable() || a.sign < 0 {
			e.fault = pr.refuse(badAmount, a.span)
		} else if len(a.currencies) > 1 {
			e.fault = pr.refuse(unknownCurrency, a.span)
		} else {
			currency, _ := settled(a.currencies)
			e.Charged = append(e.Charged, models.Stated{Amount: a.readings[0], Currency: currency})
		}
	}
	var days []models.Day
	for _, d := range e.dates {
		if d.days == nil {
			e.fault = pr.refuse(badDate, d.span)
		}
		if e.priced && d.rival != 0 && d.rival == e.price.start && d.days != nil && len(e.price.readings) == 1 {
			other, _ := pr.whole(d.rival)
			e.price.readings = append(e.price.readings, strconv.Itoa(d.days[0].Time().Day()))
			d.days = append(d.days, pr.resolve(0, int(d.days[0].Time().Month()), other, Past)...)
		}
		for _, day := range d.days {
			if !slices.Contains(days, day) {
				days = append(days, day)
			}
		}
	}
	if e.priced && e.fault == nil && !e.price.usable() {
		e.fault = pr.refuse(badAmount, e.price.span)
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
