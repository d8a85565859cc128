package phrase

import (
	"cmp"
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
			// "taxi to the shopping centre" names a place.
			if !ok || i > run.start+1 && m.follows(i, connectors|article) && m.pastThing(run.start) > run.start {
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
	if e.Description == "" && !m.revising {
		e.Description = cmp.Or(models.OneLine(m.typed(m.standIn(e))), e.Category)
	}
}

// standIn finds the words that describe an entry with no others: a verb such as
// "got paid" or "filled up" or, in a whole message to the bot, the "total" of "total 45".
func (m *message) standIn(e *entry) span {
	if field, end, _ := m.find(0, fieldName); field.key == "total" && m.Addressed && e.Category == "" && e.span == (span{0, len(m.tokens)}) {
		return span{0, end}
	}
	if e.Kind == models.Income || e.Kind == models.Refund && e.RefundOf == 0 || e.Kind == models.Expense && m.pastThing(e.verb.start) > e.verb.start {
		return e.verb
	}
	return span{}
}

// Punctuation goes from the ends of a description. A symbol stays if it touches the text, as in "=SUM(A1)".
const punctuation, symbols = ",;:.!-–—\n•", "*=>→@/|~"

// trim drops the small words and punctuation at the ends of a run. Only the first run loses a leading "with" or "the".
func (m *message) trim(s span, first bool) span {
	leading := filler | opener
	if first {
		leading = trimmed | article
	}
	for s.start < s.end {
		last := s.start+1 == s.end
		if m.isSign(s.start, punctuation+")") || m.isSign(s.start, symbols) && !m.touches(s.start+1) || last && m.isSign(s.start, symbols+"(") {
			s.start++
		} else if end := m.past(s.start, leading); end > s.start && end <= s.end && !m.opensName(s.start, end) {
			s.start = end
		} else {
			break
		}
	}
	for s.start < s.end {
		last := s.end - 1
		looseSymbol := m.isSign(last, symbols) && (!m.touches(last) || m.isSign(last-1, "-="))
		decoration := m.at(last).kind == picture && (!first || m.at(s.start).kind != picture)
		if m.isSign(last, punctuation+"(=") || looseSymbol || decoration {
			s.end--
		} else if start := m.before(s.end, trimmed); start < s.end && start >= s.start && !m.tied(start) {
			s.end = start
		} else {
			break
		}
	}
	return s
}

// opensName reports whether a small word belongs to what follows, as in "A4", "in-laws" or "The Economist".
func (m *message) opensName(start, end int) bool {
	_, goodEnd := m.good(start)
	joined := m.hasTouchingDigits(end) || m.at(end).gap == hyphenated || m.at(end).gap == elided && m.is(start, self) && !m.is(end, filler)
	title := m.is(start, article) && m.capitalised(start) && m.capitalised(end) && !m.Compounds // German gives every noun a capital.
	return goodEnd > end || joined || title
}
