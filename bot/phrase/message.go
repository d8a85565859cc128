package phrase

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tuppence/models"
)

// message is one text being read. Positions are indexes of its tokens, and a
// function that reads something returns the position after it.
type message struct {
	*Reader
	*lexicon
	Context
	text   string
	tokens []token
	// alone marks text that holds one thing and no description, so that looser forms are safe.
	alone bool
	// revising marks a correction, which may hold any one part of an entry without the rest.
	revising bool

	allClues                            clue
	accounts, categories, people, goals []name
}

// span is a run of tokens, without its end.
type span struct{ start, end int }

func (r *Reader) open(text string, c Context) *message {
	if len(text) > maxTextBytes {
		text = ""
	}
	m := &message{Reader: r, lexicon: r.load(), Context: c, text: text}
	m.tokens = appendTokens(make([]token, 0, min(len(text)/3+2, 64)), text)
	for i := range m.tokens {
		t := &m.tokens[i]
		for _, meaning := range m.words[t.fold] {
			if m.continues(i, meaning, nil) {
				t.roles |= meaning.role
			}
		}
	}
	return m
}

var beyond token

func (m *message) at(i int) *token {
	if i < 0 || i >= len(m.tokens) {
		return &beyond
	}
	return &m.tokens[i]
}

// continues reports whether the rest of a term follows its first word at i. Its longer words may take one of the endings.
func (m *message) continues(i int, t *term, endings []string) bool {
	_, rest, more := strings.Cut(t.text, " ")
	for w := ""; more; i++ {
		w, rest, more = strings.Cut(rest, " ")
		ending, ok := strings.CutPrefix(m.at(i+1).fold, w)
		if !ok || ending != "" && (len(w) < shortestStem || !slices.Contains(endings, ending)) {
			return false
		}
	}
	// In "paid out of savings", the "out" belongs to "out of", and nothing is paid out to the household.
	comesIn := t.role&received != 0 || t.clue&earning != 0
	return !comesIn || t.words == 1 || !m.startsSource(i)
}

// startsSource reports whether several words that mean "from" start at i.
func (m *message) startsSource(i int) bool {
	return slices.ContainsFunc(m.words[m.at(i).fold], func(t *term) bool {
		return t.role&from != 0 && t.role&received == 0 && t.words > 1 && m.continues(i, t, nil)
	})
}

// find gives the longest term at i that has one of the roles.
func (m *message) find(i int, roles role) (meaning sense, end int, ok bool) {
	if m.is(i, roles) {
		for _, t := range m.words[m.tokens[i].fold] {
			if t.role&roles != 0 && m.continues(i, t, nil) {
				return *t.sense, i + t.words, true
			}
		}
	}
	return sense{}, i, false
}

func (m *message) is(i int, roles role) bool { return m.at(i).roles&roles != 0 }

// past steps over one term with one of the roles, if there is one.
func (m *message) past(i int, roles role) int {
	_, end, _ := m.find(i, roles)
	return end
}

// pastAll steps over any such terms, up to as many as a sentence would hold.
func (m *message) pastAll(i int, roles role) int {
	for range 6 {
		i = m.past(i, roles)
	}
	return i
}

// before gives the start of the longest term with one of the roles that ends just before i, or else i.
func (m *message) before(i int, roles role) int {
	for start := max(0, i-4); start < i; start++ {
		if m.past(start, roles) == i {
			return start
		}
	}
	return i
}

func (m *message) follows(i int, roles role) bool { return m.before(i, roles) < i }

func (m *message) isSign(i int, signs string) bool {
	return m.at(i).kind == sign && strings.Contains(signs, m.tokens[i].fold)
}

func (m *message) pastSign(i int, signs string) int {
	if m.isSign(i, signs) {
		return i + 1
	}
	return i
}

func (m *message) touches(i int) bool { return m.at(i).gap == touching }

// tied reports whether the token is the tail of a longer word, as in "check-in" or "Ben's".
func (m *message) tied(i int) bool { return m.at(i).gap == hyphenated || m.at(i).gap == elided }

// isContent reports whether the token is a word that could name a thing.
func (m *message) isContent(i int) bool {
	return m.at(i).kind == word && !m.at(i).taken && !m.is(i, grammar|back)
}

// whole reads a token of digits alone.
func (m *message) whole(i int) (int, bool) {
	if m.at(i).kind != digits {
		return 0, false
	}
	n, err := strconv.Atoi(m.tokens[i].fold)
	return n, err == nil
}

// typed is a span as the person wrote it.
func (m *message) typed(s span) string {
	if s.start >= s.end {
		return ""
	}
	return m.text[m.tokens[s.start].start:m.tokens[s.end-1].end]
}

func (m *message) capitalised(i int) bool {
	return m.at(i).kind == word && unicode.IsUpper(runeAt(m.text, m.tokens[i].start))
}

func (m *message) inCapitals(i int) bool {
	return !strings.ContainsFunc(m.typed(span{i, i + 1}), unicode.IsLower)
}

func (m *message) take(s span) {
	for i := s.start; i < s.end; i++ {
		m.tokens[i].taken = true
	}
}

// endsAt reports whether nothing but closing punctuation is left.
func (m *message) endsAt(i int) bool { return m.pastSign(i, ".!") == len(m.tokens) }

func (m *message) refuse(reason models.Reason, s span) error {
	return models.Refuse(reason, models.TextArg(models.Shorten(models.OneLine(m.typed(s)), 40)))
}

// holds reports whether a word with one of the roles is still free in the span.
func (m *message) holds(s span, roles role) bool {
	for i := s.start; i < s.end; i++ {
		if m.is(i, roles) && !m.at(i).taken {
			return true
		}
	}
	return false
}

func (m *message) hasContent(s span) bool {
	for i := s.start; i < s.end; i++ {
		if m.isContent(i) {
			return true
		}
	}
	return false
}

func (m *message) hasTouchingDigits(i int) bool { return m.touches(i) && m.at(i).kind == digits }

func (m *message) takeAll(e *entry, roles role) {
	for i := e.start; i < e.end; {
		end := m.past(i, roles)
		if _, goodEnd := m.good(i); goodEnd > max(end, i+1) {
			i = goodEnd
			continue
		}
		if m.at(i).gap != hyphenated && m.at(end).gap != hyphenated {
			m.take(span{i, end})
		}
		i = max(end, i+1)
	}
}

func (m *message) hasFigureBefore(i int) bool {
	return slices.ContainsFunc(m.tokens[max(0, i-4*maxSharers):i], func(t token) bool { return t.kind == digits && !t.taken })
}

// hasFigureAfter reports whether a number follows on the same line.
func (m *message) hasFigureAfter(i int) bool {
	for end := i + 4*maxSharers; i < end && !m.isSign(i, "\n"); i++ {
		if m.at(i).kind == digits {
			return true
		}
	}
	return false
}
