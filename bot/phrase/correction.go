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
	m.alone = true
	if slices.ContainsFunc(m.tokens, func(t token) bool { return t.fold == "?" }) {
		return Reading{}
	}
	all, change, corrected := m.scanCorrection()
	e := entry{clause: &all}
	m.choosePrice(&e)
	if !e.priced {
		e.price.currencies = change.currencies
	}
	m.fill(&e)
	if e.priced && (e.cues != 0 || e.price.sign > 0) || len(e.accounts) > 1 {
		if m.decideKind(&e); e.Kind == models.Expense {
			e.Kind = ""
		}
	} else if e.accounts != nil {
		e.Account = e.accounts[0].name
	}
	if change.kind != "" {
		e.Kind = change.kind
	}
	w := m.weighWords(&e)
	m.describe(&e)
	if _, end, ok := m.named(m.firstFree(&e), m.categories); ok && len(e.wording) == 1 && end == e.wording[0].end {
		e.Description = "" // A category alone leaves the description as it was.
	}
	loose := e.Description != ""
	if change.description != "" {
		e.Description = change.description
	}
	changes := e.priced || e.Description != "" || e.Category != "" || e.Account != "" || e.Kind != "" || e.Private ||
		e.price.currencies != nil || e.dates != nil || e.Tags != nil || e.Charged != nil || e.Split != nil || e.Due != ""
	switch {
	case !changes, loose && (w.vetoed || w.talk > 0) && !corrected, loose && !e.priced && !corrected:
		return Reading{}
	case e.fault != nil:
		return Reading{Verdict: Faulty, Fault: e.fault}
	case e.unreadable, slices.ContainsFunc(e.dates, func(d date) bool { return d.planned }),
		loose && (w.vetoed || w.talk > 0 || w.known+w.unknown > 5 || !e.priced && w.known == 0):
		if !e.priced && w.known == 0 && e.dates == nil && e.Split == nil {
			return Reading{}
		}
		return Reading{Verdict: Unreadable}
	}
	return Reading{Verdict: Entries, Drafts: []models.Draft{e.Draft}}
}

func (m *message) firstFree(e *entry) int {
	if e.wording == nil {
		return e.end
	}
	return e.wording[0].start
}
