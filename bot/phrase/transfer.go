package phrase

import (
	"cmp"

	"tuppence/models"
)

// readTransfer reads "move 200 from Main to Savings", "200 to Savings" and "withdrew 100".
func (cl classifier) readTransfer(e *entry) bool {
	source, target := cl.knownEnds(e)
	var unknown []span
	switch {
	case e.reports(withdrew):
		if target = cmp.Or(target, cl.accountFor(cash), cl.CashAccount); source == target {
			source = ""
		}
	case e.reports(moved) && len(e.accounts) == 1 && e.accounts[0].side == 0 && !cl.holds(e.span, to): // "put 200 in Savings"
		if source, target = "", source; cl.hasContentBesides(e, e.verb) {
			return false
		}
	case e.reports(moved):
		for i := e.start; i < e.end; i++ {
			at := cl.past(cl.past(i, from|to), article)
			if _, _, isPerson := cl.named(at, cl.people); isPerson && at > i {
				return false
			}
			side := &source
			if cl.is(i, to) {
				side = &target
			}
			if cl.is(i, from|to) && !cl.at(i).taken && cl.isContent(at) && *side == "" {
				end := cl.endOfName(at)
				*side, unknown = cl.typed(span{at, end}), append(unknown, span{i, end})
			}
		}
	case e.cues&^(paid|got) != 0 || e.price.sign > 0 || cl.hasContent(e.span):
		return false
	}
	if target == "" {
		return false
	}
	for _, s := range unknown {
		cl.take(s)
	}
	cl.takeAll(e, verbs)
	e.Kind, e.Account, e.To = models.Transfer, source, target
	counted := e.price.bare() && cl.isSmall(e.price) // "moved 2 to the garage"
	e.explicit = e.accounts != nil || !cl.hasContent(e.span) && e.cues != 0 && !counted
	return true
}

// knownEnds sorts the accounts that the clause names. With no word or arrow to say otherwise, the first is the source.
func (cl classifier) knownEnds(e *entry) (source, target string) {
	for n, account := range e.accounts {
		towards := account.side&to != 0 && (account.side&from == 0 || n > 0) && target == ""
		if towards || cl.isSign(account.start-1, ">→") || source != "" {
			target = account.name
		} else {
			source = account.name
		}
	}
	return source, target
}
