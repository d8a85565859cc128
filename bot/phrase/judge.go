package phrase

import (
	"slices"
	"strings"
	"unicode"

	"github.com/shopspring/decimal"

	"tuppence/models"
)

// judge tells entries from talk that has a number in it.
type judge struct{ figures }

const (
	// maxThings is the longest description, in words that name something, that the rules trust themselves with.
	maxThings = 9
	// shortDescription is the longest that needs no other sign of being one.
	shortDescription = 5
	// maxAnchoredTalk is the most words of talk beside a movement that is otherwise clear.
	maxAnchoredTalk = 5
	// dozen is the largest number that is more often a count or an hour than a price.
	dozen = 12
)

// verdict decides on a whole message. A wrong card is worse than none, so doubt falls towards silence.
func (j judge) verdict(entries []entry) Verdict {
	total, readable, reported := 0, len(entries) > 0, false
	// A date holds for the lines after it, until another. Current marks a clear entry that is not ahead.
	planned, later, current := false, false, false
	var weak []*entry
	for n := range entries {
		e := &entries[n]
		w := j.weighWords(e)
		hearsay := j.isHearsay(e)
		// "paid 25 for the taxi, not 30" denies the other amount, and not the payment.
		if reported && e.priced && j.follows(e.price.start, negation) && j.endsAt(e.price.end) {
			return Unreadable
		}
		if w.vetoed || e.remark || j.isCode(e) || hearsay && !j.Addressed {
			return Chatter
		}
		if e.dates != nil {
			later = e.planned()
		}
		planned = planned || later
		if !e.priced {
			readable = false
			continue
		}
		weight := j.evidence(e, w)
		reported = reported || j.reportsPayment(e, w, weight)
		current = current || !later && weight >= enough
		readable = readable && !hearsay && j.isLegible(e, w, weight)
		if total += weight; weight < enough {
			weak = append(weak, e)
			readable = readable && j.mayPassWeak(e, w, weight)
		}
	}
	// In a list, the clear lines vouch for the rest.
	if lacking := enough*len(entries) - total; readable && !j.Addressed && lacking > 0 && 2*len(weak) > len(entries) {
		readable = j.Familiar != nil && lacking <= weightFamiliar*len(weak) &&
			!slices.ContainsFunc(weak, func(e *entry) bool { return !j.Familiar(e.Description) })
	}
	switch {
	case readable && !planned && j.isReckoning(entries):
		return Unreadable
	case readable && !planned:
		return Entries
	// A plan is no entry, but the entries listed with it must not be lost in silence.
	case reported, readable && current:
		return Unreadable
	}
	return Chatter
}

// isLegible reports whether the rules have accounted for enough of a clause to make its card.
func (j judge) isLegible(e *entry, w wording, weight int) bool {
	needsName := e.Kind == models.Expense || e.Kind == models.Income && !j.Addressed
	named := w.known > 0 || strings.ContainsFunc(e.Description, isDescriptive)
	wordy := w.things() > maxThings || w.talk > 2 || w.talk > 1 && weight < enough+2
	prose := e.isProse(w)
	if e.anchored {
		wordy, prose = w.things() > maxThings || w.talk > maxAnchoredTalk, false
	}
	// "sieben Euro zwanzig gelassen": a number straight after the price may be the rest of it.
	unfinished := e.price.spelled && j.is(e.price.end, cardinal) && !j.is(e.price.end, article)
	return !e.unreadable && !w.qualified && !wordy && !unfinished && !prose && (named || !needsName || e.anchored || e.Ambiguity.Movements != nil)
}

// isProse reports whether what is left over is a sentence, which may say more about the price, rather than a thing's name.
func (e *entry) isProse(w wording) bool {
	isList := w.known > 1 && !e.price.spelled
	if w.small+w.talk == 0 || len(e.wording) == 0 || isList || e.price.currencies != nil && e.price.cents {
		return false
	}
	words := len(strings.Fields(e.Description))
	surrounds := e.wording[0].start < e.price.start && e.wording[len(e.wording)-1].end > e.price.end
	return surrounds && words > shortDescription || strings.Contains(e.Description, ", ") && words >= shortDescription-1
}

// mayPassWeak reports whether a clause with too little evidence could still be an entry.
// Said to the bot, any short "thing amount" is one, unless the number seems to be something else.
func (j judge) mayPassWeak(e *entry, w wording, weight int) bool {
	if !j.Addressed {
		return weight > 0
	}
	sentence := w.talk > 0 && (w.things() == 0 || w.small > 0)
	return weight+2*w.talk >= 0 && w.things() <= shortDescription && !sentence && !j.isYear(e.price)
}

// reportsPayment reports whether a clause is plainly about money that moved, whether or not it can be read.
func (j judge) reportsPayment(e *entry, w wording, weight int) bool {
	if j.Addressed {
		return e.cues != 0 || !e.price.bare() || w.known > 0 || e.accounts != nil
	}
	// Paid "for tomorrow" is paid, and paid "tomorrow" is not yet.
	if slices.ContainsFunc(e.dates, func(d date) bool { return d.planned && !j.follows(d.start, link|to) }) {
		return false
	}
	paying := e.reports(paid|spent|bought|lent|borrowed|repaid|refunded) && !e.reports(received)
	objectOfVerb := e.verbLeadsPrice() && w.talk == 0 && !j.isContent(e.price.end) && !e.reports(bought)
	moneylike := !e.price.bare() && !j.looksLikeTime(e) || weight >= enough || objectOfVerb
	return paying && moneylike && w.talk < 4 || e.unreadable && weight >= enough+2
}

// isHearsay reports whether a stranger is the one who paid, as in "Mike paid 900 for his phone".
func (j judge) isHearsay(e *entry) bool {
	if e.Kind != models.Expense || !e.reports(paid|spent|bought) || !e.priced || e.wording == nil || e.accounts != nil && !j.suggests(e.wording[0].start, payer) {
		return false
	}
	subject := e.wording[0].start
	next := subject + 1
	_, _, isMember := j.named(subject, j.people)
	if isMember || next > e.price.start || !j.isContent(subject) || j.suggests(subject, padding) || j.pastThing(subject) > subject || j.holds(span{e.start, subject}, self) {
		return false
	}
	if e.reports(spent) { // "Zumba cost 8" is a thing's price, and "Mike spent 8 on beer" is not.
		return next == e.verb.start && e.verbLeadsPrice() && j.is(e.price.end, link)
	}
	return next == e.verb.start && e.verb.end <= e.price.start || j.is(next, has)
}

func isDescriptive(r rune) bool { return unicode.IsLetter(r) || unicode.Is(unicode.So, r) }

// isReckoning reports whether some lines work out one payment rather than list several:
// change from a note, a count and then the price of one, or a pasted receipt's own total.
func (j judge) isReckoning(entries []entry) bool {
	var sum decimal.Decimal
	for n := 1; n < len(entries); n++ {
		e, before := &entries[n], entries[n-1]
		previous, _ := decimal.NewFromString(before.Amount)
		amount, _ := decimal.NewFromString(e.Amount)
		sum = sum.Add(previous)
		isChange := e.opening == "and" && e.Kind == models.Refund && before.Kind == models.Expense
		isTotal := n > 1 && amount.Equal(sum) && !sum.IsInteger()
		isRate := j.isQuantity(before.price) && j.isPlural(before.price.end) && j.mayBeUnitPrice(e)
		if isRate || (isChange || isTotal) && j.weighWords(e).known == 0 {
			return true
		}
	}
	return false
}
