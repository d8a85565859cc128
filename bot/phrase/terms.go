package phrase

import (
	"iter"
	"strings"
)

// sense is what all the terms of one list mean.
type sense struct {
	role  role
	key   string // Its key in a table, or its category.
	value int    // The key, where that is a number.
	// fallback marks English under another language.
	fallback bool
}

// term is a word, or a run of words, in one sense.
type term struct {
	*sense
	text  string // Folded, with a space between words.
	next  int32
	words uint8
}

// terms finds terms by their first word. Those that share one are chained, since a slice for each takes several times the memory.
type terms struct {
	// heads, and each term's next, count places in all from 1. Zero ends a chain.
	heads map[string]int32
	all   []term
}

func newTerms(capacity int) *terms {
	return &terms{heads: make(map[string]int32, capacity), all: make([]term, 0, capacity)}
}

// add keeps each chain longest first, and otherwise in the order of adding.
func (ts *terms) add(t term) {
	first, _, _ := strings.Cut(t.text, " ")
	ts.all = append(ts.all, t)
	head := ts.heads[first]
	link := &head
	for *link != 0 && ts.all[*link-1].words >= t.words {
		link = &ts.all[*link-1].next
	}
	ts.all[len(ts.all)-1].next, *link = *link, int32(len(ts.all))
	ts.heads[first] = head
}

// starting gives the terms that start with a folded word, longest first.
func (ts *terms) starting(first string) iter.Seq[*term] {
	return func(yield func(*term) bool) {
		for at := ts.heads[first]; at != 0 && yield(&ts.all[at-1]); {
			at = ts.all[at-1].next
		}
	}
}

// exactly gives the first sense of some folded words that fits, or nil.
func (ts *terms) exactly(text string, fits func(*sense) bool) *sense {
	first, _, _ := strings.Cut(text, " ")
	for t := range ts.starting(first) {
		if t.text == text && fits(t.sense) {
			return t.sense
		}
	}
	return nil
}

// has reports whether some folded words are a term with one of the roles.
func (ts *terms) has(text string, roles role) bool {
	return ts.exactly(text, func(s *sense) bool { return s.role&roles != 0 }) != nil
}

// keyOf gives the key of the term that is this word alone, or "".
func (ts *terms) keyOf(text string) string {
	if found := ts.exactly(text, func(*sense) bool { return true }); found != nil {
		return found.key
	}
	return ""
}
