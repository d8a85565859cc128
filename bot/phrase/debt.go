package phrase

import (
	"slices"

	"tuppence/models"
)

// readDebt reads a loan or a repayment, in whichever order the language puts its words.
func (cl classifier) readDebt(e *entry, s survey) bool {
	loan := e.reports(lent | borrowed)
	paidBack := e.reports(repaid) || e.reports(paid) && e.reports(back)
	if !loan && !paidBack && !e.reports(paid|moved|got|received|spent|bought) {
		return false
	}
	who, where, known := cl.counterpart(e, loan || paidBack)
	if who != "" && !known && !loan && !cl.mayOwe(e, s, where) {
		return false
	}
	if who == "" {
		e.unreadable = e.unreadable || loan
		return false
	}
	toMe := cl.holds(e.span, toSelf)
	subject := where.end <= e.verb.start && !cl.follows(where.start, to|from) && !cl.holds(span{e.start, where.start}, self|has) &&
		(cl.pastAll(where.end, toSelf|filler) >= e.verb.start || cl.is(cl.past(where.end, toSelf), has))
	fromThem := cl.follows(where.start, from) && !cl.follows(where.start, to)
	switch {
	case loan && !e.reports(lent):
		e.Kind, e.Incoming = models.Loan, !subject
	case loan:
		e.Kind, e.Incoming = models.Loan, subject || toMe || fromThem
	case paidBack, subject && toMe, e.reports(got|received) && fromThem && !cl.hasContentBesides(e, where):
		e.Kind, e.Incoming = models.Repayment, subject || toMe || fromThem
	case subject:
		// Only a member's purchase can be entered for them.
		if e.reports(paid|spent|bought) && slices.Contains(cl.Members, who) && !cl.namesAnother(e, where) {
			cl.setPayer(e, who, span{cl.before(where.start, article), cl.past(where.end, has)})
		} else {
			e.unreadable = true
		}
		return false
	case e.reports(paid|moved) && !fromThem && !cl.namesAllowance(e) && (where.start == e.verb.end || cl.follows(where.start, to) || !cl.hasContentBesides(e, where)):
		e.Kind, e.Incoming = models.Repayment, toMe
	default:
		return false
	}
	cl.take(span{cl.before(where.start, to|from|article), where.end})
	cl.takeAll(e, verbs|back|toSelf|has)
	e.Person, e.explicit = who, known || !cl.hasContent(e.span) || cl.is(e.price.end, link)
	return true
}

// mayOwe tells a person who pays back a loan from a shop or an office that pays back a purchase.
func (cl classifier) mayOwe(e *entry, s survey, name span) bool {
	goodsReturned := s.has(returning) && !cl.holds(e.span, toSelf) && !cl.follows(name.start, to)
	alone := !s.object && s.unknown <= name.end-name.start
	return cl.capitalised(name.start) && alone && !goodsReturned && !e.names(models.Card) && (s.unknown > 0 || cl.follows(name.start, to))
}

// namesAllowance reports whether what was handed over is itself the cost, as in "paid Leo 5 pocket money".
func (cl classifier) namesAllowance(e *entry) bool {
	for i := e.start; i < e.end; i++ {
		if key, _ := cl.good(i); key == uncategorised && !cl.at(i).taken && !cl.follows(i, link|article) {
			return true
		}
	}
	return false
}

func (cl classifier) hasContentBesides(e *entry, s span) bool {
	return cl.hasContent(span{e.start, s.start}) || cl.hasContent(span{s.end, e.end})
}

// counterpart finds the person in a clause: one whom the household knows, or else, if allowed, the likeliest name.
func (cl classifier) counterpart(e *entry, strangers bool) (who string, where span, known bool) {
	for i := e.start; i < e.end; i++ {
		if cl.at(i).taken || cl.follows(i, with|link) && !cl.follows(i, to|from) {
			continue
		}
		if exact, end, ok := cl.named(i, cl.people); ok {
			return exact, span{i, end}, true
		}
		_, goodEnd := cl.good(i)
		// A known shop, or "the insurance", pays back a refund and not a debt.
		personlike := e.reports(lent|borrowed) || goodEnd == i && (cl.capitalised(i) || !cl.follows(i, article))
		if strangers && who == "" && personlike && cl.isContent(i) && !cl.is(i, due) {
			where = span{i, i + 1}
			for cl.isContent(where.end) && !cl.is(where.end, back) && (cl.tied(where.end) || cl.capitalised(where.end)) {
				where.end++
			}
			who = cl.typed(where)
		}
	}
	return who, where, false
}
