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

func (m *message) weighWords(e *entry) (w wording) {
	opening := m.pastAll(e.start, opener|and|link|filler)
	for i := e.start; i < e.end; {
		i = max(m.weighWord(e, i, i <= opening || m.isSign(i-1, ",.!\n"), &w), i+1)
	}
	return w
}

func (m *message) weighWord(e *entry, i int, opens bool, w *wording) (end int) {
	t := m.at(i)
	if t.taken {
		return i
	}
	if m.isSign(i, "?¿") || m.isSign(i, "/") && m.isSign(i+1, "/") {
		w.vetoed = true
	}
	_, end, isTerm := m.find(i, grammar)
	if thingEnd := m.pastThing(i); thingEnd > i && thingEnd >= max(end, m.past(i, ordering)) {
		w.known++
		return thingEnd
	}
	partOfWord := t.gap == hyphenated || m.at(i+1).gap == hyphenated && end <= i+1
	partOfMeasure := m.at(i-1).kind == digits && (m.touches(i) || m.is(i, unit) && !isTerm)
	if t.kind != word || partOfWord || partOfMeasure {
		return i
	}
	if _, personEnd, ok := m.named(i, m.people); ok {
		return personEnd
	}
	has := func(roles role) bool { return m.past(i, roles) == end }
	switch {
	case opens && m.is(i, ordering), isTerm && (has(negation) || opens && has(asking)):
		w.vetoed = true
	case !isTerm && t.gap == elided:
	// After "we", a word that the rules do not know is a verb that is not about paying.
	case !isTerm && (m.compoundEndsIn(t.fold, veto|talk) || e.cues == 0 && m.follows(i, self) && m.before(i, self) == e.start):
		w.talk++
	case !isTerm, has(veto|talk) && m.describesThing(e, end, has(veto)):
		w.unknown++
	case has(veto) && e.reports(paid|spent) && e.verbLeadsPrice() && i > e.price.start,
		has(veto) && e.reports(paid|bought) && i == e.price.end && m.is(i, each|article): // "paid the hotel £80 a night"
		w.qualified = true
	case has(veto), has(stating) && !e.reports(verbs&^got) && (!opens || !has(opener)):
		w.vetoed = true
	case has(trimmed | article | verbs), has(toSelf) && m.follows(i, connectors):
		w.small++
	default:
		w.talk++
	}
	return end
}

// pastThing steps over a category's name or a word of the built-in vocabulary.
func (m *message) pastThing(i int) int {
	_, categoryEnd, _ := m.named(i, m.categories)
	_, goodEnd := m.good(i)
	return max(categoryEnd, goodEnd)
}

// describesThing reports whether the word that ends at i only describes what was bought, as in "running shoes 80".
func (m *message) describesThing(e *entry, i int, isVeto bool) bool {
	i = m.past(i, dateLink)
	_, end := m.good(i)
	if _, _, isCategory := m.named(i, m.categories); end == i || isCategory && isVeto {
		return false
	}
	return !isVeto || end == e.price.start && (m.Addressed || e.price.cents && !m.couldBeTime(e.price))
}

// reports says whether the clause has a verb with one of the roles.
func (c *clause) reports(roles role) bool { return c.cues&roles != 0 }
