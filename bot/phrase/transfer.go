package phrase

import (
	"cmp"

	"tuppence/models"
)

// readTransfer reads "move 200 from Main to Savings", "200 to Savings" and "withdrew 100".
func (m *message) readTransfer(e *entry) bool {
	source, target := m.knownEnds(e)
	var unknown []span
	switch {
	case e.reports(withdrew):
		if target = cmp.Or(target, m.accountFor(cash), m.CashAccount); source == target {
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
			side := &source
			if m.is(i, to) {
				side = &target
			}
			if m.is(i, from|to) && !m.at(i).taken && m.isContent(at) && *side == "" {
				end := m.endOfName(at)
				*side, unknown = m.typed(span{at, end}), append(unknown, span{i, end})
			}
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
	counted := e.price.bare() && m.isSmall(e.price) // "moved 2 to the garage"
	e.explicit = e.accounts != nil || !m.hasContent(e.span) && e.cues != 0 && !counted
	return true
}

// knownEnds sorts the accounts that the clause names. With no word or arrow to say otherwise, the first is the source.
func (m *message) knownEnds(e *entry) (source, target string) {
	for n, account := range e.accounts {
		towards := account.side&to != 0 && (account.side&from == 0 || n > 0) && target == ""
		if towards || m.isSign(account.start-1, ">→") || source != "" {
			target = account.name
		} else {
			source = account.name
		}
	}
	return source, target
}
