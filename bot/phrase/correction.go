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
	m.markClues()
	m.revising = true
	if slices.ContainsFunc(m.tokens, func(t token) bool { return t.fold == "?" }) {
		return Reading{}
	}
	f := figuresOf(m)
	if reading, ok := (reshaper{f, r}).read(); ok {
		return reading
	}
	all, change := changeScanner{scanner{f}}.scanCorrection()
	e := corrected(f, &all, change)
	w := judge{f}.weighWords(&e)
	describer{m}.describe(&e)
	if len(e.wording) == 1 {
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
	case e.unreadable, e.Ambiguity.Movements != nil, e.planned(), loose && (chatty || w.things() > shortDescription), !e.changesAnything() && change.rejects:
		return Reading{Verdict: Unreadable}
	case !e.changesAnything():
		return Reading{}
	}
	return Reading{Verdict: Entries, Drafts: []models.Draft{e.Draft}}
}

// corrected fills a draft as for an entry, except that nothing is assumed.
func corrected(f figures, all *clause, ch change) entry {
	e := entry{clause: all}
	pricer{f}.choosePrice(&e)
	pricer{f}.applyExtras(&e)
	if e.price.currencies == nil {
		e.price.currencies = ch.currencies
	}
	pricer{f}.fill(&e)
	if e.priced && (e.cues != 0 || e.price.sign > 0) || len(e.accounts) > 1 {
		classifier{f}.classify(&e)
		if e.Kind == models.Expense {
			e.Kind = ""
		}
	} else {
		f.takeAll(&e, paid|spent|bought)
		if e.accounts != nil {
			e.Account = e.accounts[0].nameOrWords(f.message)
		}
	}
	if ch.kind == models.Refund {
		classifier{f}.makeRefund(&e)
	} else if ch.kind != "" {
		e.Kind = ch.kind
	}
	return e
}

func (e *entry) changesAnything() bool {
	return e.priced || e.Description != "" || e.Category != "" || e.Account != "" || e.Kind != "" || e.Private ||
		e.price.currencies != nil || e.dates != nil || e.Tags != nil || e.Charged != nil || e.Split != nil || e.Due != ""
}

// SaysCorrection reports whether the words themselves say that something is being put right: they open or close
// with a word such as "no" or "instead", name the amount as a field, or name a value as wrong, as in "14 not 12".
// In the middle of a message those words have other meanings: "12 no visa" is Portuguese for "12 on the visa".
func (r *Reader) SaysCorrection(text string) bool {
	m := r.open(text, Context{})
	for i := range m.tokens {
		field, _, isField := m.find(i, fieldName)
		end := m.past(i, correcting)
		atEdge := i == 0 || end == len(m.tokens)
		switch {
		case isField && field.key == "amount":
			return true
		case end > i && atEdge && !m.is(i, verbs):
			return true
		case m.is(i, negation) && m.at(i+1).kind == digits:
			return true
		}
	}
	return false
}
