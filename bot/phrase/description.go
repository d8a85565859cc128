package phrase

import (
	"cmp"
	"slices"
	"strings"

	"tuppence/models"
)

// describer makes a description from the words that no other stage has taken.
type describer struct{ *message }

// describe makes the description from the words that are left, and finds any category among them.
func (ds describer) describe(e *entry) {
	for i := e.start; i < e.end; i++ {
		start := i
		for i < e.end && !ds.tokens[i].taken {
			i++
		}
		if run := ds.trim(span{start, i}, e.wording == nil); run.start < run.end {
			e.wording = append(e.wording, run)
		}
	}
	var pieces []string
	for n := len(e.wording) - 1; n >= 0; n-- {
		run := e.wording[n]
		for i := run.start; i < run.end && e.Category == "" && e.Kind != models.Transfer; i++ {
			exact, end, ok := ds.named(i, ds.categories)
			// "taxi to the shopping centre" names a place.
			if !ok || i > run.start+1 && ds.follows(i, connectors|article) && ds.pastThing(run.start) > run.start {
				continue
			}
			// Set apart from the rest, as in "milk 3 groceries", it is only a label.
			if e.Category = exact; (n > 0 || pieces != nil) && ds.trim(run, true) == (span{i, end}) {
				run.end = run.start
			}
		}
		if run.start < run.end {
			pieces = append(pieces, ds.typed(run))
		}
	}
	slices.Reverse(pieces)
	e.Description = models.OneLine(strings.Join(pieces, " "))
	if e.Description == "" && !ds.revising {
		e.Description = cmp.Or(models.OneLine(ds.typed(ds.standIn(e))), e.Category)
	}
}

// standIn finds the words that describe an entry with no others: a verb such as
// "got paid" or "filled up" or, in a whole message to the bot, the "total" of "total 45".
func (ds describer) standIn(e *entry) span {
	if field, end, _ := ds.find(0, fieldName); field.key == "total" && ds.Addressed && e.Category == "" && e.span == (span{0, len(ds.tokens)}) {
		return span{0, end}
	}
	if e.Kind == models.Income || e.Kind == models.Refund && e.RefundOf == 0 || e.Kind == models.Expense && ds.pastThing(e.verb.start) > e.verb.start {
		return e.verb
	}
	return span{}
}

// Punctuation goes from the ends of a description. A symbol stays if it touches the text, as in "=SUM(A1)".
const punctuation, symbols = ",;:.!-–—\n•", "*=>→@/|~"

// trim drops the small words and punctuation at the ends of a run. Only the first run loses a leading "with" or "the".
func (ds describer) trim(s span, first bool) span {
	leading := filler | opener
	if first {
		leading = trimmed | article
	}
	for s.start < s.end {
		last := s.start+1 == s.end
		if ds.isSign(s.start, punctuation+")") || ds.isSign(s.start, symbols) && !ds.touches(s.start+1) || last && ds.isSign(s.start, symbols+"(") {
			s.start++
		} else if end := ds.past(s.start, leading); end > s.start && end <= s.end && !ds.opensName(s.start, end) {
			s.start = end
		} else {
			break
		}
	}
	for s.start < s.end {
		last := s.end - 1
		looseSymbol := ds.isSign(last, symbols) && (!ds.touches(last) || ds.isSign(last-1, "-="))
		decoration := ds.at(last).kind == picture && (!first || ds.at(s.start).kind != picture)
		if ds.isSign(last, punctuation+"(=") || looseSymbol || decoration {
			s.end--
		} else if start := ds.before(s.end, trimmed); start < s.end && start >= s.start && !ds.tied(start) {
			s.end = start
		} else {
			break
		}
	}
	return s
}

// opensName reports whether a small word belongs to what follows, as in "A4", "in-laws" or "The Economist".
func (ds describer) opensName(start, end int) bool {
	_, goodEnd := ds.good(start)
	joined := ds.hasTouchingDigits(end) || ds.at(end).gap == hyphenated || ds.at(end).gap == elided && ds.is(start, self) && !ds.is(end, filler)
	title := ds.is(start, article) && ds.capitalised(start) && ds.capitalised(end) && !ds.Compounds // German gives every noun a capital.
	return goodEnd > end || joined || title
}
