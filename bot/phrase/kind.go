package phrase

import (
	"cmp"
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
	if e.reports(moved) && !m.is(e.verb.start, veto) && (e.verbLeadsPrice() && !m.isContent(e.verb.start-1) || e.verb.start == e.price.end && !m.isContent(e.verb.end)) {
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
	for i := e.start; i < e.end && !m.is(i, self); i++ {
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

func (m *message) holds(s span, roles role) bool {
	for i := s.start; i < s.end; i++ {
		if m.is(i, roles) && !m.at(i).taken {
			return true
		}
	}
	return false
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
			if category != salaryCategory && (!pay || category == uncategorised) {
				return false
			}
			pay, i = true, end-1
		}
	}
	return pay
}

// readTransfer reads "move 200 from Main to Savings", "200 to Savings" and "withdrew 100".
func (m *message) readTransfer(e *entry) bool {
	source, target := "", ""
	for n, account := range e.accounts {
		arrow := m.isSign(account.start-1, ">→")
		switch {
		case account.side&to != 0 && target == "" && (account.side&from == 0 || n > 0), arrow:
			target = account.name
		case source == "":
			source = account.name
		default:
			target = account.name
		}
	}
	var unknown []span
	switch {
	case e.reports(withdrew):
		wallet := cmp.Or(m.accountFor(cash), m.cashAccount)
		if target = cmp.Or(target, wallet); source == target {
			source = ""
		}
	case e.reports(moved) && len(e.accounts) == 1 && e.accounts[0].side == 0 && !m.holds(e.span, to): // "put 200 in Savings"
		if source, target = "", source; m.hasContentBesides(e, e.verb) {
			return false
		}
	case e.reports(moved):
		for i := e.start; i < e.end; i++ {
			at := m.past(m.past(i, from|to), article)
			if _, _, isPerson := m.named(at, m.people); isPerson && at > i {
				return false
			}
			if !m.is(i, from|to) || m.at(i).taken || !m.isContent(at) {
				continue
			}
			named := span{at, m.endOfName(at)}
			if m.is(i, to) && target == "" {
				target = m.typed(named)
			} else if m.is(i, from) && source == "" {
				source = m.typed(named)
			} else {
				continue
			}
			unknown = append(unknown, span{i, named.end})
		}
	case e.cues&^(paid|got) != 0 || e.price.sign > 0 || m.hasContent(e.span):
		return false
	}
	if target == "" {
		return false
	}
	for _, s := range unknown {
		m.take(s)
	}
	m.takeAll(e, verbs)
	e.Kind, e.Account, e.To = models.Transfer, source, target
	e.explicit = e.accounts != nil || !m.hasContent(e.span) && e.cues != 0 && !(e.price.bare() && m.isSmall(e.price))
	return true
}

func (m *message) hasContent(s span) bool {
	for i := s.start; i < s.end; i++ {
		if m.isContent(i) {
			return true
		}
	}
	return false
}
