package phrase

// wording counts the kinds of word that are left in a clause once its figures, dates and verbs are taken.
type wording struct {
	known, unknown, talk, small int
	// vetoed marks a question, a plan, a request or the like.
	vetoed bool
	// qualified marks such a word after a plain report: "paid 60 for next week's lesson".
	qualified bool
}

func (w wording) things() int { return w.known + w.unknown }

func (j judge) weighWords(e *entry) (w wording) {
	opening := j.pastAll(e.start, opener|and|link|filler)
	for i := e.start; i < e.end; {
		i = max(j.weighWord(e, i, i <= opening || j.isSign(i-1, ",.!\n"), &w), i+1)
	}
	return w
}

func (j judge) weighWord(e *entry, i int, opens bool, w *wording) (end int) {
	t := j.at(i)
	if t.taken {
		return i
	}
	if j.isSign(i, "?¿") || j.isSign(i, "/") && j.isSign(i+1, "/") {
		w.vetoed = true
	}
	_, end, isTerm := j.find(i, grammar)
	if thingEnd := j.pastThing(i); thingEnd > i && thingEnd >= max(end, j.past(i, ordering)) {
		w.known++
		return thingEnd
	}
	partOfWord := t.gap == hyphenated || j.at(i+1).gap == hyphenated && end <= i+1
	partOfMeasure := j.at(i-1).kind == digits && (j.touches(i) || j.is(i, unit) && !isTerm)
	if t.kind != word || partOfWord || partOfMeasure {
		return i
	}
	if _, personEnd, ok := j.named(i, j.people); ok {
		return personEnd
	}
	excused := e.anchored && e.reported && j.suggests(i, excusable|movementClues)
	has := func(roles role) bool { return j.past(i, roles) == end }
	// In "paid 25 instead of 30" the payment stands, and only what follows is denied.
	contrasts := isTerm && has(negation) && e.reports(paid|spent|bought) && e.priced && i >= max(e.price.end, e.verb.end) &&
		w.talk == 0 && j.at(end).kind != sign && end < len(j.tokens)
	switch {
	case contrasts:
		w.qualified = true
	case opens && j.is(i, ordering) && !excused, isTerm && (has(negation) || opens && has(asking) && !excused):
		w.vetoed = true
	case !isTerm && (t.gap == elided || e.anchored && j.suggests(i, movementClues&^(payer|earning))):
	case excused, e.anchored && e.reported && isTerm && has(stating) && !has(veto):
		w.small++
	// After "we", a word that the rules do not know is a verb that is not about paying.
	case !isTerm && (j.compoundEndsIn(t.fold, veto|talk) || e.cues == 0 && j.follows(i, self) && j.before(i, self) == e.start):
		w.talk++
	case !isTerm, has(veto|talk) && j.describesThing(e, end, has(veto)):
		w.unknown++
	case has(veto) && e.reports(paid|spent) && e.verbLeadsPrice() && i > e.price.start,
		has(veto) && e.reports(paid|bought) && i == e.price.end && j.is(i, each|article): // "paid the hotel £80 a night"
		w.qualified = true
	case has(veto), has(stating) && !e.reports(verbs&^got) && (!opens || !has(opener)):
		w.vetoed = true
	case has(trimmed | article | verbs), has(toSelf) && j.follows(i, connectors):
		w.small++
	default:
		w.talk++
	}
	return end
}

// describesThing reports whether the word that ends at i only describes what was bought, as in "running shoes 80".
func (j judge) describesThing(e *entry, i int, isVeto bool) bool {
	i = j.past(i, dateLink)
	_, end := j.good(i)
	if _, _, isCategory := j.named(i, j.categories); end == i || isCategory && isVeto {
		return false
	}
	return !isVeto || end == e.price.start && (j.Addressed || e.price.cents && !j.couldBeTime(e.price))
}

// reports says whether the clause has a verb with one of the roles.
func (c *clause) reports(roles role) bool { return c.cues&roles != 0 }
