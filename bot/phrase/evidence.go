package phrase

import (
	"slices"
	"strconv"
	"strings"

	"tuppence/models"
	"tuppence/models/money"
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
	return e.reports(paid|spent|bought|received) || e.anchored && (e.reported || e.accounts != nil || e.tipped) || e.Kind == models.Refund || e.Kind == models.Income && e.reports(got)
}

// marked reports whether the clause uses the bot's own ways of saying things.
func (e *entry) marked() bool {
	return e.meansOfPayment || e.accounts != nil || e.Tags != nil || e.Split != nil || e.Charged != nil || e.category != "" || e.Private
}

// evidence weighs how much a clause looks like an entry, against ordinary talk with a number in it.
func (j judge) evidence(e *entry, w wording) int {
	var p points
	price, paying := e.price, e.paying()
	timelike := price.cents && j.looksLikeTime(e)
	// In French, "4e" is four euros or the fourth floor.
	asMoney := price.currencies != nil && !j.is(price.end-1, ordinalEnd) || price.cents && !timelike

	p.add(weightWrittenAsMoney, asMoney)
	p.add(weightExactFigure, price.currencies != nil && price.cents || timelike || price.worked)
	p.add(weightPlusSign, price.sign > 0)
	p.add(weightKnownThing, w.known > 0 || e.earned)
	p.add(weightPayingVerb, paying)
	p.add(weightExplicitForm, e.explicit)
	p.add(weightMarked, e.marked())
	p.add(weightShort, w.things() < shortDescription && w.talk == 0)

	p.add(weightTalk*w.talk, !e.anchored || !e.reported)
	p.add(weightTalk*w.talk, !paying)
	p.add(weightLong, w.things() > shortDescription && !paying)
	p.add(weightAppointment, timelike && !paying && j.holds(e.span, scheduled))
	// "tickets from £35" and "£7 for a pint!!" quote a price.
	p.add(weightQuotedPrice, j.follows(price.start, from|to) && !j.follows(price.start, link|article) && !paying && !e.explicit)
	p.add(weightExclaimed, !paying && !j.Addressed && strings.Contains(j.typed(e.span), "!!"))
	backedByWords := e.anchored && (e.accounts != nil || e.tipped)
	if !asMoney && !e.explicit && !backedByWords {
		p.add(-j.doubtOfBareNumber(e, w), true)
	}
	return int(p)
}

// doubtOfBareNumber weighs the signs that a number with no currency or cents is something other than money.
func (j judge) doubtOfBareNumber(e *entry, w wording) int {
	var p points
	price, paying := e.price, e.paying()
	small := j.isSmall(price)
	afterVerb := e.verbLeadsPrice() && e.reports(paid|spent|received|refunded)
	beforeNoun := j.isQuantity(price) || afterVerb && small && j.isContent(price.end)

	p.add(doubtUnknownWords, !paying && w.unknown > w.known+1)
	p.add(doubtRivalNumbers, len(price.readings) > 1 && len(e.amounts) > 1)
	p.add(doubtSpelled, price.spelled && !paying)
	// A count.
	p.add(doubtCount, beforeNoun && j.pastThing(price.end) == price.end && !e.marked() && !j.capitalised(price.end) &&
		(w.things() > 1 || !j.Addressed) && (j.pastThing(price.start-1) < price.start || j.isPlural(price.end)))
	boughtFor := (small || price.cents) && !e.reports(paid|spent|received) // "booked dinner for 6"
	p.add(doubtAfterSmallWord, j.follows(price.start, connectors|article) && !afterVerb && !j.Addressed && (!paying && !e.reports(got) || boughtFor))
	p.add(doubtObjectOfVerb, e.verbLeadsPrice() && e.Kind == models.Expense && !paying && (e.reports(got) || small))
	// A time.
	p.add(doubtBesideMeasure, !paying && e.measures > 0 && j.couldBeTime(price) && w.unknown > 0)
	p.add(doubtHour, !paying && small && len(price.readings[0]) == 1 && j.holds(e.span, scheduled))
	// A name, a year, a vote or a telephone number.
	p.add(doubtLabel, j.isLabel(price) && (w.things()+w.small > 1 || !small && !j.Addressed) && !afterVerb)
	p.add(doubtYear, j.isYear(price) && !afterVerb && e.Kind == models.Expense)
	p.add(doubtVoteOrPhone, price.sign > 0 && (small && !j.Addressed || j.at(price.end).kind == digits))
	p.add(doubtSerial, !afterVerb && !j.Addressed && j.looksLikeSerial(price))
	return int(p)
}

func (j judge) looksLikeSerial(a amount) bool {
	figure := j.at(a.end - 1).fold
	if _, whole := j.whole(a.end - 1); !whole || a.end != a.start+1 {
		return false
	}
	longest := 5
	if slices.Contains(largeUnits, j.Currency) {
		longest = 4
	}
	return len(figure) > 1 && figure[0] == '0' || len(figure) > longest && !strings.HasSuffix(figure, "0")
}

// largeUnits lists currencies in which a household seldom pays a five-figure sum that is not round.
var largeUnits = []money.Currency{"EUR", "USD", "GBP", "CHF", "CAD", "AUD", "NZD", "BRL"}

// isCode reports whether a long number stands beside a word such as "wifi" or "order".
func (j judge) isCode(e *entry) bool {
	return e.price.bare() && j.looksLikeSerial(e.price) && j.cluesIn(e.span)&coded != 0 && !e.paying()
}

// looksLikeTime reports whether a figure such as "7.30" is as likely a time as a price.
func (j judge) looksLikeTime(e *entry) bool {
	_, fraction, _ := strings.Cut(j.typed(e.price.span), ".")
	minutes, err := strconv.Atoi(fraction)
	switch {
	case err != nil || !j.couldBeTime(e.price):
		return false
	case minutes%15 == 0:
		return true
	case j.holds(e.span, scheduled):
		return minutes != 50 && (minutes%5 == 0 || j.decimalMark == ',')
	}
	// Where prices have a comma, a point beside unknown words is a clock's.
	return j.decimalMark == ',' && len(e.wording) == 1 && j.pastThing(e.wording[0].start) == e.wording[0].start && minutes%5 == 0
}
