package phrase

import "tuppence/models"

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
	givenBack := e.cues&back != 0 && e.cues&(got|received) != 0
	// "got 50 from Gran" is income, but "got shoes from Zara 50" is not.
	gift := e.cues&got != 0 && e.priced && e.verb.end == e.price.start && m.is(e.price.end, from)
	switch {
	case e.cues&(refunded|repaid) != 0 || givenBack:
		e.Kind, e.RefundOf = models.Refund, e.reference
		for i := e.start; i < e.end; i++ {
			m.tokens[i].taken = m.tokens[i].taken || m.tokens[i].kind == hashtag
		}
		m.takeAll(e, verbs|back|toSelf)
		return
	case e.price.sign > 0, e.cues&received != 0, gift, e.price.sign == 0 && e.cues&(paid|spent|bought) == 0 && m.namesPay(e):
		e.Kind = models.Income
		m.takeAll(e, toSelf)
	case e.cues&(paid|spent) != 0 && m.holds(e.span, toSelf) && m.holdsBefore(e, toSelf):
		// "the client paid me 300"
		e.Kind = models.Income
		m.takeAll(e, toSelf)
	}
	m.takeAll(e, paid|spent|bought|got|received)
}

// holdsBefore reports whether a word with the role stands next to the verb.
func (m *message) holdsBefore(e *entry, r role) bool {
	return m.is(e.verb.end, r) && e.cues&paid != 0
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
	case e.cues&(withdrew|deposited) != 0 && (e.cues&withdrew != 0 || e.accounts != nil):
		wallet := m.accountFor(cash)
		if wallet == "" {
			wallet = m.cashAccount
		}
		if e.cues&withdrew == 0 && target == "" && source != wallet {
			source, target = "", source
		}
		if source == wallet && e.cues&withdrew != 0 {
			source = ""
		}
		if target == "" && e.cues&withdrew != 0 {
			target = wallet
		}
	case e.cues&moved != 0:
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
	loan := e.cues&(lent|borrowed) != 0
	paidBack := e.cues&repaid != 0 || e.cues&paid != 0 && e.cues&back != 0
	if !loan && !paidBack && e.cues&(paid|moved|got|received|spent|bought) == 0 {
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
	case loan && e.cues&lent == 0:
		e.Kind, e.Incoming = models.Loan, !subject
	case loan:
		e.Kind, e.Incoming = models.Loan, subject || toMe || fromThem
	case paidBack, subject && toMe, e.cues&(got|received) != 0 && fromThem && !m.hasContentBesides(e, where):
		e.Kind, e.Incoming = models.Repayment, subject || toMe || fromThem
	case subject:
		// Somebody else paid, and an entry is always the speaker's own.
		e.unreadable = true
		return false
	case e.cues&(paid|moved) != 0 && !fromThem && (where.start == e.verb.end || m.follows(where.start, to) || !m.hasContentBesides(e, where)):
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
		if strangers && who == "" && m.isContent(i) && !m.is(i, back|due) && (goodEnd == i || e.cues&(lent|borrowed) != 0) {
			where = span{i, i + 1}
			for m.isContent(where.end) && !m.is(where.end, back) && (m.tied(where.end) || m.capitalised(where.end)) {
				where.end++
			}
			who = m.typed(where)
		}
	}
	return who, where, false
}
