package phrase

import (
	"slices"

	"tuppence/models"
)

// classifier decides what an entry records, and which way its money moves.
type classifier struct{ figures }

// classify settles what the entry records and who is on its other side, and takes the words that say so.
func (cl classifier) classify(e *entry) {
	e.Kind = models.Expense
	if cl.readTransfer(e) {
		return
	}
	for _, account := range e.accounts {
		e.unreadable = e.unreadable || e.Account != "" && e.Account != account.name
		e.Account = account.name
	}
	if cl.readDebt(e) {
		return
	}
	givenBack := e.reports(back) && e.reports(got|received)
	// "got 50 from Gran" is income, but "got shoes from Zara 50" is not.
	gift := e.reports(got) && e.priced && e.verbLeadsPrice() && cl.is(e.price.end, from)
	switch {
	case e.reports(refunded|repaid) || givenBack || cl.hasRefundCompound(e):
		cl.makeRefund(e)
		cl.takeAll(e, verbs|back|toSelf|has)
		return
	case e.price.sign > 0, e.reports(received), gift, e.price.sign == 0 && !e.reports(paid|spent|bought) && cl.namesPay(e):
		e.Kind = models.Income
		cl.takeAll(e, toSelf)
	case e.reports(paid|moved) && cl.isPaidToSpeaker(e):
		e.Kind = models.Income
		cl.takeAll(e, toSelf|has|moved)
	case e.reports(spent | bought | got):
		for i := e.start; i < e.end; i++ { // "got us a takeaway"
			if cl.is(i, toSelf) && !cl.follows(i, connectors) && !cl.tied(i) {
				cl.take(span{i, cl.past(i, toSelf)})
			}
		}
	}
	cl.takeAll(e, paid|spent|bought|got|received)
	// In "transferred 900 rent" it is a verb, and in "airport transfer 30" a thing.
	standsApart := e.verbLeadsPrice() && !cl.isContent(e.verb.start-1) || e.verb.start == e.price.end && !cl.isContent(e.verb.end)
	if e.reports(moved) && standsApart && !cl.is(e.verb.start, veto) {
		cl.take(e.verb)
	}
}

// makeRefund takes any "#214" as the purchase that is returned.
func (cl classifier) makeRefund(e *entry) {
	e.Kind, e.RefundOf = models.Refund, e.reference
	for i := e.start; i < e.end; i++ {
		cl.tokens[i].taken = cl.tokens[i].taken || cl.tokens[i].kind == hashtag
	}
}

// isPaidToSpeaker reads "the client paid me 300".
func (cl classifier) isPaidToSpeaker(e *entry) bool {
	for i := e.start; i < e.price.start && !cl.is(i, self); i++ {
		if cl.is(i, toSelf) && !cl.at(i).taken && !cl.follows(i, with|link|and) {
			return true
		}
	}
	return false
}

// hasRefundCompound finds a word such as "Steuererstattung".
func (cl classifier) hasRefundCompound(e *entry) bool {
	return slices.ContainsFunc(cl.tokens[e.start:e.end], func(t token) bool { return !t.taken && cl.compoundEndsIn(t.fold, refunded) })
}

// namesPay reports whether the first thing named is a kind of income, and is not somebody else's wages.
func (cl classifier) namesPay(e *entry) bool {
	pay := false
	for i := e.start; i < e.end; i++ {
		if category, end := cl.good(i); end > i && !cl.at(i).taken {
			if category != models.SalaryCategory && (!pay || category == uncategorised) {
				return false
			}
			pay, i = true, end-1
		}
	}
	return pay
}
