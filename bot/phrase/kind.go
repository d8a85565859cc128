package phrase

import (
	"slices"

	"tuppence/models"
)

// decideKind settles what the entry records and who is on its other side, and takes the words that say so.
func (m *message) decideKind(e *entry) {
	e.Kind = models.Expense
	if m.readTransfer(e) {
		return
	}
	for _, account := range e.accounts {
		e.unreadable = e.unreadable || e.Account != "" && e.Account != account.name
		e.Account = account.name
	}
	if m.readDebt(e) {
		return
	}
	givenBack := e.reports(back) && e.reports(got|received)
	// "got 50 from Gran" is income, but "got shoes from Zara 50" is not.
	gift := e.reports(got) && e.priced && e.verbLeadsPrice() && m.is(e.price.end, from)
	switch {
	case e.reports(refunded|repaid) || givenBack || m.hasRefundCompound(e):
		m.makeRefund(e)
		m.takeAll(e, verbs|back|toSelf|has)
		return
	case e.price.sign > 0, e.reports(received), gift, e.price.sign == 0 && !e.reports(paid|spent|bought) && m.namesPay(e):
		e.Kind = models.Income
		m.takeAll(e, toSelf)
	case e.reports(paid|moved) && m.isPaidToSpeaker(e):
		e.Kind = models.Income
		m.takeAll(e, toSelf|has|moved)
	case e.reports(spent | bought | got):
		for i := e.start; i < e.end; i++ { // "got us a takeaway"
			if m.is(i, toSelf) && !m.follows(i, connectors) && !m.tied(i) {
				m.take(span{i, m.past(i, toSelf)})
			}
		}
	}
	m.takeAll(e, paid|spent|bought|got|received)
	// In "transferred 900 rent" it is a verb, and in "airport transfer 30" a thing.
	standsApart := e.verbLeadsPrice() && !m.isContent(e.verb.start-1) || e.verb.start == e.price.end && !m.isContent(e.verb.end)
	if e.reports(moved) && standsApart && !m.is(e.verb.start, veto) {
		m.take(e.verb)
	}
}

// makeRefund takes any "#214" as the purchase that is returned.
func (m *message) makeRefund(e *entry) {
	e.Kind, e.RefundOf = models.Refund, e.reference
	for i := e.start; i < e.end; i++ {
		m.tokens[i].taken = m.tokens[i].taken || m.tokens[i].kind == hashtag
	}
}

// isPaidToSpeaker reads "the client paid me 300".
func (m *message) isPaidToSpeaker(e *entry) bool {
	for i := e.start; i < e.price.start && !m.is(i, self); i++ {
		if m.is(i, toSelf) && !m.at(i).taken && !m.follows(i, with|link|and) {
			return true
		}
	}
	return false
}

// hasRefundCompound finds a word such as "Steuererstattung".
func (m *message) hasRefundCompound(e *entry) bool {
	return slices.ContainsFunc(m.tokens[e.start:e.end], func(t token) bool { return !t.taken && m.compoundEndsIn(t.fold, refunded) })
}

func (m *message) takeAll(e *entry, roles role) {
	for i := e.start; i < e.end; {
		end := m.past(i, roles)
		if _, goodEnd := m.good(i); goodEnd > max(end, i+1) {
			i = goodEnd
			continue
		}
		if m.at(i).gap != hyphenated && m.at(end).gap != hyphenated {
			m.take(span{i, end})
		}
		i = max(end, i+1)
	}
}

// namesPay reports whether the first thing named is a kind of income, and is not somebody else's wages.
func (m *message) namesPay(e *entry) bool {
	pay := false
	for i := e.start; i < e.end; i++ {
		if category, end := m.good(i); end > i && !m.at(i).taken {
			if category != models.SalaryCategory && (!pay || category == uncategorised) {
				return false
			}
			pay, i = true, end-1
		}
	}
	return pay
}
