package phrase

import (
	"cmp"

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
	gift := e.reports(got) && e.priced && e.verb.end == e.price.start && m.is(e.price.end, from)
	switch {
	case e.reports(refunded|repaid) || givenBack:
		e.Kind, e.RefundOf = models.Refund, e.reference
		for i := e.start; i < e.end; i++ {
			m.tokens[i].taken = m.tokens[i].taken || m.tokens[i].kind == hashtag
		}
		m.takeAll(e, verbs|back|toSelf|has)
		return
	case e.price.sign > 0, e.reports(received), gift, e.price.sign == 0 && !e.reports(paid|spent|bought) && m.namesPay(e):
		e.Kind = models.Income
		m.takeAll(e, toSelf)
	case e.reports(paid) && m.is(e.verb.end, toSelf):
		// "the client paid me 300"
		e.Kind = models.Income
		m.takeAll(e, toSelf)
	}
	m.takeAll(e, paid|spent|bought|got|received)
	// In "transferred 900 rent" it is a verb, and in "airport transfer 30" a thing.
	if e.reports(moved) && (e.verb.end == e.price.start && !m.isContent(e.verb.start-1) || e.verb.start == e.price.end && !m.isContent(e.verb.end)) {
		m.take(e.verb)
	}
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
			if category != salaryCategory && (!pay || category == "housing" || category == uncategorised) {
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
	e.explicit = e.accounts != nil || !m.hasContent(e.span) && e.cues != 0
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

// readDebt reads a loan or a repayment, in whichever order the language puts its words.
func (m *message) readDebt(e *entry) bool {
	loan := e.reports(lent | borrowed)
	paidBack := e.reports(repaid) || e.reports(paid) && e.reports(back)
	if !loan && !paidBack && !e.reports(paid|moved|got|received|spent|bought) {
		return false
	}
	who, where, known := m.counterpart(e, loan || paidBack)
	if who == "" {
		e.unreadable = e.unreadable || loan
		return false
	}
	toMe := m.holds(e.span, toSelf)
	subject := where.end <= e.verb.start && !m.follows(where.start, to|from) && !m.holds(span{e.start, where.start}, self|has) &&
		(m.pastAll(where.end, toSelf|filler) >= e.verb.start || m.is(m.past(where.end, toSelf), has))
	fromThem := m.follows(where.start, from) && !m.follows(where.start, to)
	switch {
	case loan && !e.reports(lent):
		e.Kind, e.Incoming = models.Loan, !subject
	case loan:
		e.Kind, e.Incoming = models.Loan, subject || toMe || fromThem
	case paidBack, subject && toMe, e.reports(got|received) && fromThem && !m.hasContentBesides(e, where):
		e.Kind, e.Incoming = models.Repayment, subject || toMe || fromThem
	case subject:
		// Somebody else paid, and an entry is always the speaker's own.
		e.unreadable = true
		return false
	case e.reports(paid|moved) && !fromThem && (where.start == e.verb.end || m.follows(where.start, to) || !m.hasContentBesides(e, where)):
		e.Kind, e.Incoming = models.Repayment, toMe
	default:
		return false
	}
	m.take(span{m.before(where.start, to|from|article), where.end})
	m.takeAll(e, verbs|back|toSelf|has)
	e.Person, e.explicit = who, known || !m.hasContent(e.span) || m.is(e.price.end, link)
	return true
}

func (m *message) hasContentBesides(e *entry, s span) bool {
	return m.hasContent(span{e.start, s.start}) || m.hasContent(span{s.end, e.end})
}

// counterpart finds the person in a clause: one whom the household knows, or else, if allowed, the likeliest name.
func (m *message) counterpart(e *entry, strangers bool) (who string, where span, known bool) {
	for i := e.start; i < e.end; i++ {
		if m.at(i).taken || m.follows(i, with|link) && !m.follows(i, to|from) {
			continue
		}
		if exact, end, ok := m.named(i, m.people); ok {
			return exact, span{i, end}, true
		}
		_, goodEnd := m.good(i)
		if strangers && who == "" && m.isContent(i) && !m.is(i, back|due) && (goodEnd == i || e.reports(lent|borrowed)) {
			where = span{i, i + 1}
			for m.isContent(where.end) && !m.is(where.end, back) && (m.tied(where.end) || m.capitalised(where.end)) {
				where.end++
			}
			who = m.typed(where)
		}
	}
	return who, where, false
}
