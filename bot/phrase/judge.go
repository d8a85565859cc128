package phrase

import (
	"slices"
	"strings"
	"unicode"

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
	// A date holds for the lines after it, until another. Current marks a clear entry that is not ahead.
	planned, later, current := false, false, false
	var weak []*entry
	for n := range entries {
		e := &entries[n]
		w := m.weighWords(e)
		hearsay := m.isHearsay(e)
		if w.vetoed || hearsay && !m.Addressed {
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
		weight := m.evidence(e, w)
		reported = reported || m.reportsPayment(e, w, weight)
		current = current || !later && weight >= enough
		readable = readable && !hearsay && m.isLegible(e, w, weight)
		if total += weight; weight < enough {
			weak = append(weak, e)
			readable = readable && m.mayPassWeak(e, w, weight)
		}
	}
	// In a list, the clear lines vouch for the rest.
	if lacking := enough*len(entries) - total; readable && !m.Addressed && lacking > 0 && 2*len(weak) > len(entries) {
		readable = m.Familiar != nil && lacking <= familiarWeight*len(weak) &&
			!slices.ContainsFunc(weak, func(e *entry) bool { return !m.Familiar(e.Description) })
	}
	switch {
	case readable && !planned:
		return Entries
	// A plan is no entry, but the entries listed with it must not be lost in silence.
	case reported, readable && current:
		return Unreadable
	}
	return Chatter
}

// isLegible reports whether the rules have accounted for enough of a clause to make its card.
func (m *message) isLegible(e *entry, w wording, weight int) bool {
	needsName := e.Kind == models.Expense || e.Kind == models.Income && !m.Addressed
	named := w.known > 0 || strings.ContainsFunc(e.Description, isDescriptive)
	wordy := w.things() > maxThings || w.talk > 2 || w.talk > 1 && weight < enough+2
	// "sieben Euro zwanzig gelassen": a number straight after the price may be the rest of it.
	unfinished := e.price.spelled && m.is(e.price.end, cardinal) && !m.is(e.price.end, article)
	return !e.unreadable && !w.qualified && !wordy && !unfinished && !e.isProse(w) && (named || !needsName)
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
func (m *message) mayPassWeak(e *entry, w wording, weight int) bool {
	if !m.Addressed {
		return weight > 0
	}
	sentence := w.talk > 0 && (w.things() == 0 || w.small > 0)
	return weight+2*w.talk >= 0 && w.things() <= shortDescription && !sentence && !m.isYear(e.price)
}

// reportsPayment reports whether a clause is plainly about money that moved, whether or not it can be read.
func (m *message) reportsPayment(e *entry, w wording, weight int) bool {
	if m.Addressed {
		return e.cues != 0 || !e.price.bare() || w.known > 0 || e.accounts != nil
	}
	// Paid "for tomorrow" is paid, and paid "tomorrow" is not yet.
	if slices.ContainsFunc(e.dates, func(d date) bool { return d.planned && !m.follows(d.start, link|to) }) {
		return false
	}
	paying := e.reports(paid|spent|bought|lent|borrowed|repaid|refunded) && !e.reports(received)
	objectOfVerb := e.verbLeadsPrice() && w.talk == 0 && !m.isContent(e.price.end) && !e.reports(bought)
	moneylike := !e.price.bare() && !m.looksLikeTime(e) || weight >= enough || objectOfVerb
	return paying && moneylike && w.talk < 4 || e.unreadable && weight >= enough+2
}

// isHearsay reports whether a stranger is the one who paid, as in "Mike paid 900 for his phone".
func (m *message) isHearsay(e *entry) bool {
	if e.Kind != models.Expense || !e.reports(paid|spent|bought) || !e.priced || e.wording == nil {
		return false
	}
	subject := e.wording[0].start
	next := subject + 1
	_, _, isMember := m.named(subject, m.people)
	if isMember || next > e.price.start || !m.isContent(subject) || m.pastThing(subject) > subject || m.holds(span{e.start, subject}, self) {
		return false
	}
	if e.reports(spent) { // "Zumba cost 8" is a thing's price, and "Mike spent 8 on beer" is not.
		return next == e.verb.start && e.verbLeadsPrice() && m.is(e.price.end, link)
	}
	return next == e.verb.start && e.verb.end <= e.price.start || m.is(next, has)
}

func isDescriptive(r rune) bool { return unicode.IsLetter(r) || unicode.Is(unicode.So, r) }
