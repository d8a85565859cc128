package phrase

import (
	"slices"
	"strings"

	"tuppence/models"
)

// describe makes the description from the words that are left, and finds any category among them.
func (m *message) describe(e *entry) {
	for i := e.start; i < e.end; i++ {
		start := i
		for i < e.end && !m.tokens[i].taken {
			i++
		}
		if run := m.trim(span{start, i}, e.wording == nil); run.start < run.end {
			e.wording = append(e.wording, run)
		}
	}
	var pieces []string
	for n := len(e.wording) - 1; n >= 0; n-- {
		run := e.wording[n]
		for i := run.start; i < run.end && e.Category == "" && e.Kind != models.Transfer; i++ {
			exact, end, ok := m.named(i, m.categories)
			if !ok || i > run.start+1 && m.follows(i, connectors|article) && m.pastThing(run.start) > run.start { // "taxi to the shopping centre"
				continue
			}
			// Set apart from the rest, as in "milk 3 groceries", it is only a label.
			if e.Category = exact; (n > 0 || pieces != nil) && m.trim(run, true) == (span{i, end}) {
				run.end = run.start
			}
		}
		if run.start < run.end {
			pieces = append(pieces, m.typed(run))
		}
	}
	slices.Reverse(pieces)
	e.Description = models.OneLine(strings.Join(pieces, " "))
	// "got paid" or "filled up" may be all that there is to say.
	if e.Description == "" && !m.revising && (e.Kind == models.Income || e.Kind == models.Refund || e.Kind == models.Expense && m.pastThing(e.verb.start) > e.verb.start) {
		e.Description = models.OneLine(m.typed(e.verb))
	}
	if e.Description == "" && !m.revising {
		e.Description = e.Category
	}
}

// trim drops the small words and punctuation at the ends of a run. Only the first run loses a leading "with" or "the".
func (m *message) trim(s span, first bool) span {
	// A symbol stays if it touches the text, as in "<3" or "=SUM(A1)".
	const punctuation, symbols = ",;:.!-–—\n•", "*=>→@/|~"
	leading := filler | opener
	if first {
		leading = trimmed | article
	}
	for s.start < s.end {
		end := m.past(s.start, leading)
		_, goodEnd := m.good(s.start)
		partOfName := goodEnd > end || m.touches(end) && m.at(end).kind == digits || m.at(end).gap == hyphenated || m.at(end).gap == elided && m.is(s.start, self) && !m.is(end, filler) ||
			m.is(s.start, article) && m.capitalised(s.start) && m.capitalised(end) && !m.compounds
		if m.isSign(s.start, punctuation+")") || m.isSign(s.start, symbols) && (s.start+1 == s.end || !m.touches(s.start+1)) ||
			m.isSign(s.start, "(") && s.start+1 == s.end {
			s.start++
		} else if end > s.start && end <= s.end && !partOfName {
			s.start = end
		} else {
			break
		}
	}
	for s.start < s.end {
		start := m.before(s.end, trimmed)
		if m.isSign(s.end-1, punctuation+"(=") || m.isSign(s.end-1, symbols) && (!m.touches(s.end-1) || m.isSign(s.end-2, "-=")) ||
			m.at(s.end-1).kind == picture && (!first || m.at(s.start).kind != picture) {
			s.end--
		} else if start < s.end && start >= s.start && !m.tied(start) {
			s.end = start
		} else {
			break
		}
	}
	return s
}
