package phrase

import (
	"slices"
	"strings"
)

// sense is what all the terms of one list mean.
type sense struct {
	role  role
	clue  clue
	key   string // Its key in a table, or its category.
	value int    // The key, where that is a number.
	// fallback marks English under another language.
	fallback bool
}

// term is a word, or a run of words, in one sense.
type term struct {
	*sense
	text  string // Folded, with a space between words.
	words int
}

// terms holds terms by their first word: the longest first, and otherwise in the order of adding.
type terms map[string][]*term

func (ts terms) add(t *term) {
	first, _, _ := strings.Cut(t.text, " ")
	at := slices.IndexFunc(ts[first], func(other *term) bool { return other.words < t.words })
	if at < 0 {
		at = len(ts[first])
	}
	ts[first] = slices.Insert(ts[first], at, t)
}

// exactly gives the first sense of some folded words that fits, or nil.
func (ts terms) exactly(text string, fits func(*sense) bool) *sense {
	first, _, _ := strings.Cut(text, " ")
	for _, t := range ts[first] {
		if t.text == text && fits(t.sense) {
			return t.sense
		}
	}
	return nil
}

// has reports whether some folded words are a term with one of the roles.
func (ts terms) has(text string, roles role) bool {
	return ts.exactly(text, func(s *sense) bool { return s.role&roles != 0 }) != nil
}

// keyOf gives the key of the term that is this word alone, or "".
func (ts terms) keyOf(text string) string {
	if found := ts.exactly(text, func(*sense) bool { return true }); found != nil {
		return found.key
	}
	return ""
}
