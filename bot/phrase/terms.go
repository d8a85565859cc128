package phrase

import (
	"hash/maphash"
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

// terms finds terms by their first word. It is a hash table chained through one slice, since
// a map of slices takes several times the memory, and the first answer waits for it to be built.
type terms struct {
	seed maphash.Seed
	// heads, and each term's next, count places in all from 1. Zero ends a chain.
	heads [2048]int32
	all   []term
}

func newTerms(capacity int) *terms {
	return &terms{seed: maphash.MakeSeed(), all: make([]term, 0, capacity)}
}

func (ts *terms) head(first string) *int32 {
	return &ts.heads[maphash.String(ts.seed, first)%uint64(len(ts.heads))]
}

func (t *term) first() string {
	first, _, _ := strings.Cut(t.text, " ")
	return first
}

// add keeps each chain longest first, and otherwise in the order of adding.
func (ts *terms) add(t term) {
	ts.all = append(ts.all, t)
	link := ts.head(t.first())
	for *link != 0 && ts.all[*link-1].words >= t.words {
		link = &ts.all[*link-1].next
	}
	ts.all[len(ts.all)-1].next, *link = *link, int32(len(ts.all))
}

// starting gives the terms that start with a folded word, longest first.
func (ts *terms) starting(first string) iter.Seq[*term] {
	return func(yield func(*term) bool) {
		for at := *ts.head(first); at != 0; at = ts.all[at-1].next {
			if t := &ts.all[at-1]; t.first() == first && !yield(t) {
				return
			}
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
