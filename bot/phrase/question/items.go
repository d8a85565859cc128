package question

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tuppence/models"
)

// item is a word, a known phrase, a figure, a tag or some quoted text.
type item struct {
	sense
	// fold is the item without case or accents, and from and to are its place in the text.
	fold     string
	from, to int
	form     form
	// names holds the household's records that are called this.
	names names
	// known is set if the lexicon or the household has the word.
	known bool
	taken bool
}

type form uint8

const (
	plain form = iota
	quoted
	tag
	// reference is "category=3", as Spell writes it.
	reference
)

func (r Reader) open(text string) *sentence {
	s := &sentence{Reader: r, lexicon: lexiconFor(r.house.Locale), text: text}
	tokens := s.tokens()
	if len(tokens) > maxFilterItems {
		s.items = tokens
		return s
	}
	known := s.householdNames()
	s.items = make([]item, 0, len(tokens)+2)
	for len(tokens) > 0 {
		it, size := s.longest(tokens, known)
		if size > 1 && s.terms[tokens[0].fold].roles&small != 0 {
			// "the most" gives way to "most expensive".
			if _, next := s.longest(tokens[1:], known); next >= size {
				it, size = s.longest(tokens[:1], known)
			}
		}
		tokens = tokens[size:]
		if it.known || it.form != plain {
			s.items = append(s.items, it)
		} else {
			s.items = append(s.items, s.unfamiliar(it, known)...)
		}
	}
	return s
}

const quotationMarks = `"“”„«»`

func inWord(r rune) bool  { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }
func inTag(r rune) bool   { return inWord(r) || r == '_' || r == '-' }
func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func (s *sentence) runeAt(place int) rune {
	r, _ := utf8.DecodeRuneInString(s.text[min(place, len(s.text)):])
	return r
}

// skip passes over the runes that match.
func (s *sentence) skip(place int, matches func(rune) bool) int {
	if n := strings.IndexFunc(s.text[place:], func(r rune) bool { return !matches(r) }); n >= 0 {
		return place + n
	}
	return len(s.text)
}

// tokens cuts the text into items of one word each. It stops once there are too many.
func (s *sentence) tokens() []item {
	tokens := make([]item, 0, 16)
	for place := 0; place < len(s.text) && len(tokens) <= maxFilterItems; {
		r, size := utf8.DecodeRuneInString(s.text[place:])
		t := item{from: place, to: place + size}
		switch {
		case strings.ContainsRune(quotationMarks, r):
			t.form, t.from = quoted, t.to
			t.to = s.skip(t.from, func(r rune) bool { return !strings.ContainsRune(quotationMarks, r) })
		case r == '#' && inWord(s.runeAt(t.to)):
			t.form, t.to = tag, s.skip(t.to, inTag)
		case isDigit(r):
			t = s.numeral(place)
		case inWord(r):
			t.to = s.skip(place, inWord)
			if s.runeAt(t.to) == '=' && isDigit(s.runeAt(t.to+1)) {
				t.form, t.to = reference, s.skip(t.to+1, isDigit)
			}
		default:
			if t.roles = s.signRole(r, place, tokens); t.roles == 0 {
				place = t.to
				continue
			}
			t.known = true
		}
		t.fold = models.Fold(s.text[t.from:t.to])
		tokens = append(tokens, t)
		place = t.to
		if t.form == quoted {
			_, size = utf8.DecodeRuneInString(s.text[place:])
			place += size
		}
	}
	return tokens
}

// signRole gives what a sign does, or zero for punctuation.
func (s *sentence) signRole(r rune, place int, earlier []item) role {
	followsFigure := len(earlier) > 0 && earlier[len(earlier)-1].roles&(figure|currency) != 0
	spaced := place > 0 && s.text[place-1] == ' '
	switch {
	case r == '>':
		return more
	case r == '<':
		return less
	case r == '&' || r == '+':
		return and | small
	case unicode.Is(unicode.Sc, r):
		return currency
	case r == '–', r == '-' && (followsFigure || spaced), strings.HasPrefix(s.text[place:], ".."):
		return to | small
	}
	return 0
}

// numeral reads a figure with any marks inside it, such as "1.234,50", "3/4" or "2026-03", or an ordinal such as "3rd".
func (s *sentence) numeral(place int) item {
	t := item{from: place, to: s.skip(place, isDigit)}
	_, isYear := models.ParseYear(s.text[t.from:t.to])
	for isDigit(s.runeAt(t.to + 1)) {
		next := s.skip(t.to+1, isDigit)
		dated := isYear && next-t.to <= len("-12") || strings.Count(s.text[place:s.skip(place, inTag)], "-") == 2
		if mark := s.text[t.to]; !strings.ContainsRune(".,/'", rune(mark)) && (mark != '-' || !dated) {
			break
		}
		t.to = next
	}
	t.number, _ = strconv.Atoi(s.text[t.from:t.to])
	t.roles, t.known = figure, true
	wordEnd := s.skip(t.to, inWord)
	switch suffix := models.Fold(s.text[t.to:wordEnd]); {
	case suffix == "" || s.terms[suffix].roles&currency != 0:
	case slices.Contains(s.ordinalEnds, suffix):
		t.roles, t.to = figure|ordinal, wordEnd
	default:
		return item{from: place, to: wordEnd}
	}
	return t
}

// longest reads the longest term or name that the tokens start with. A name comes before a term of the same length.
func (s *sentence) longest(tokens []item, known householdNames) (found item, size int) {
	found, size = tokens[0], 1
	if found.form != plain {
		return found, size
	}
	text := found.fold
	for n := 1; ; n++ {
		meaning, isTerm := s.terms[text]
		named, isName := known.exact[text]
		if isTerm || isName {
			found, size = item{sense: meaning, fold: text, from: found.from, to: tokens[n-1].to, names: named, known: true}, n
		}
		continues := s.openings[text] || known.openings[text]
		if !continues || n == len(tokens) || tokens[n].form != plain {
			return found, size
		}
		text += " " + tokens[n].fold
	}
}

// unfamiliar reads a word that is no term or name: as a compound of two, by its stem, or as a typing slip.
func (s *sentence) unfamiliar(it item, known householdNames) []item {
	if parts := s.compound(it, known); parts != nil {
		return parts
	}
	// A shop may start like a verb, as Costco does in Spanish.
	if meaning, ok := s.byStem(it.fold); ok && (s.words.Category(it.fold) == "" || !s.mentioned(it.fold)) {
		it.sense, it.known = meaning, true
		return []item{it}
	}
	for _, other := range []string{it.fold + "s", strings.TrimSuffix(it.fold, "s")} {
		// "pet" for Pets, and "Ben's" without its apostrophe. An entry with the very word comes first.
		if named, ok := known.exact[other]; ok && !s.mentioned(it.fold) {
			it.names, it.known = named, true
			return []item{it}
		}
	}
	// Every word of the vocabulary of entries, and every word of the books, is meant as it is written.
	// A slip is never taken for a word that would turn the question into another.
	const decisive = more | less | last | compare | owe | transfer | loan | refund
	if term, ok := s.nearest(it.fold); ok && s.terms[term].roles&decisive == 0 && s.words.Category(it.fold) == "" && !s.mentioned(it.fold) {
		it.sense, it.names, it.known = s.terms[term], known.exact[term], true
	}
	return []item{it}
}

// compound parts "Lebensmittelbudget". Its end must be a word of questions, and its start may be anything that can be searched for.
func (s *sentence) compound(it item, known householdNames) []item {
	const shortestEnd = 5
	if !s.compounds || len(it.fold) > longestWord {
		return nil
	}
	for cut := shortestStem; cut <= len(it.fold)-shortestEnd; cut++ {
		head, tail := it, it
		head.fold, tail.fold = it.fold[:cut], it.fold[cut:]
		tail.sense, tail.known = s.terms[tail.fold]
		if tail.roles&(total|spend|budget|balance|entry|entries|income|average|list) == 0 {
			continue
		}
		for _, joint := range []string{"", "s", "es", "n"} {
			stem := strings.TrimSuffix(head.fold, joint)
			meaning, isTerm := s.terms[stem]
			if named, isName := known.exact[stem]; isTerm || isName {
				head.sense, head.names, head.known = meaning, named, true
				return []item{head, tail}
			}
		}
		if !s.mentioned(it.fold) && len(it.fold) == it.to-it.from {
			head.to = head.from + cut
			return []item{head, tail}
		}
	}
	return nil
}

// item gives the item at i if no stage has taken it, and otherwise one that means nothing.
func (s *sentence) item(i int) *item {
	if i < 0 || i >= len(s.items) || s.items[i].taken {
		return &item{}
	}
	return &s.items[i]
}

func (s *sentence) is(i int, roles role) bool { return s.item(i).roles&roles != 0 }

// has reports whether any word has one of the roles.
func (s *sentence) has(roles role) bool {
	return slices.ContainsFunc(s.items, func(it item) bool { return it.roles&roles != 0 })
}

// pastSmall passes over articles and prepositions, but not over a word that joins two dates.
func (s *sentence) pastSmall(i int) int {
	for s.is(i, small) && !s.is(i, and|to|until|this) {
		i++
	}
	return i
}

func (s *sentence) take(first, end int) {
	for i := first; i < end; i++ {
		s.items[i].taken = true
	}
}

// typed is some items as they were written.
func (s *sentence) typed(first, end int) string { return s.text[s.items[first].from:s.items[end-1].to] }

// giveUp takes some items as not understood.
func (s *sentence) giveUp(first, end int) {
	s.Unknown = append(s.Unknown, s.typed(first, end))
	s.take(first, end)
}

// UnknownWords writes the words that were not understood, short enough to quote.
func (r Reading) UnknownWords() string {
	return models.Shorten(models.OneLine(strings.Join(r.Unknown, " … ")), 60)
}
