package phrase

import "tuppence/models"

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
	case e.reports(paid|moved) && !fromThem && !m.namesAllowance(e) && (where.start == e.verb.end || m.follows(where.start, to) || !m.hasContentBesides(e, where)):
		e.Kind, e.Incoming = models.Repayment, toMe
	default:
		return false
	}
	m.take(span{m.before(where.start, to|from|article), where.end})
	m.takeAll(e, verbs|back|toSelf|has)
	e.Person, e.explicit = who, known || !m.hasContent(e.span) || m.is(e.price.end, link)
	return true
}

// namesAllowance reports whether what was handed over is itself the cost, as in "paid Leo 5 pocket money".
func (m *message) namesAllowance(e *entry) bool {
	for i := e.start; i < e.end; i++ {
		if key, _ := m.good(i); key == uncategorised && !m.at(i).taken && !m.follows(i, link|article) {
			return true
		}
	}
	return false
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
		// A known shop, or "the insurance", pays back a refund and not a debt.
		personlike := e.reports(lent|borrowed) || goodEnd == i && (m.capitalised(i) || !m.follows(i, article))
		if strangers && who == "" && personlike && m.isContent(i) && !m.is(i, due) {
			where = span{i, i + 1}
			for m.isContent(where.end) && !m.is(where.end, back) && (m.tied(where.end) || m.capitalised(where.end)) {
				where.end++
			}
			who = m.typed(where)
		}
	}
	return who, where, false
}
