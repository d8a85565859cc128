package phrase

import (
	"slices"

	"tuppence/models"
)

// Correction reads a reply to a card or a receipt. Its one draft holds only what changes.
func (r *Reader) Correction(text string, c Context) Reading {
	c.Addressed = true
	m := r.open(text, c)
	m.learnNames()
	m.revising = true
	if slices.ContainsFunc(m.tokens, func(t token) bool { return t.fold == "?" }) {
		return Reading{}
	}
	all, change := m.scanCorrection()
	e := m.corrected(&all, change)
	w := m.weighWords(&e)
	if m.describe(&e); len(e.wording) == 1 {
		if _, end, _ := m.named(e.wording[0].start, m.categories); end == e.wording[0].end {
			e.Description = "" // A category alone leaves the description as it was.
		}
	}
	// Words that no rule has claimed are a new description only beside an amount, or after a "no".
	loose, chatty := e.Description != "", w.vetoed || w.talk > 0
	if change.description != "" {
		e.Description = change.description
	}
	switch {
	case loose && !e.priced && (!change.announced || chatty || w.known == 0), loose && chatty && !change.announced:
		return Reading{}
	case e.fault != nil:
		return Reading{Verdict: Faulty, Fault: e.fault}
	case e.unreadable, e.planned(), loose && (chatty || w.things() > shortDescription), !e.changesAnything() && change.rejects:
		return Reading{Verdict: Unreadable}
	case !e.changesAnything():
		return Reading{}
	}
	return Reading{Verdict: Entries, Drafts: []models.Draft{e.Draft}}
}

// corrected fills a draft as for an entry, except that nothing is assumed.
func (m *message) corrected(all *clause, ch change) entry {
	e := entry{clause: all}
	if m.choosePrice(&e); e.price.currencies == nil {
		e.price.currencies = ch.currencies
	}
	m.fill(&e)
	if e.priced && (e.cues != 0 || e.price.sign > 0) || len(e.accounts) > 1 {
		if m.decideKind(&e); e.Kind == models.Expense {
			e.Kind = ""
		}
	} else if m.takeAll(&e, paid|spent|bought); e.accounts != nil {
		e.Account = e.accounts[0].name
	}
	if ch.kind == models.Refund {
		m.makeRefund(&e)
	} else if ch.kind != "" {
		e.Kind = ch.kind
	}
	return e
}

func (e *entry) changesAnything() bool {
	return e.priced || e.Description != "" || e.Category != "" || e.Account != "" || e.Kind != "" || e.Private ||
		e.price.currencies != nil || e.dates != nil || e.Tags != nil || e.Charged != nil || e.Split != nil || e.Due != ""
}
