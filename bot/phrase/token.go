package phrase

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"tuppence/models"
)

type tokenKind uint8

const (
	edge tokenKind = iota // Before the first token or after the last.
	word
	digits // With any marks between them, as in "1.234,56".
	hashtag
	sign // Punctuation, a currency sign or a line break.
	picture
)

// gap is what lies between a token and the one before.
type gap uint8

const (
	spaced gap = iota
	touching
	hardSpaced // A no-break space, as in a formatted number.
	hyphenated
	elided // An apostrophe.
)

type token struct {
	kind       tokenKind
	gap        gap
	start, end int
	fold       string
	roles      role // Of every term that starts here and is wholly present.
	// clues are those of the term that covers the token, which ends at clueEnd.
	clues   clue
	clueEnd int
	// good remembers the vocabulary's answer, and goodEnd is one more than its end, or zero until asked.
	good    string
	goodEnd int
	taken   bool // Read as something other than the description.
}

func isDigit(r rune) bool      { return '0' <= r && r <= '9' }
func isLetter(r rune) bool     { return unicode.IsLetter(r) && r != 'º' && r != 'ª' }
func isApostrophe(r rune) bool { return r == '\'' || r == '’' || r == '´' || r == '`' }

func runeAt(text string, at int) rune {
	r, _ := utf8.DecodeRuneInString(text[at:])
	return r
}

// skip passes over the runes that match.
func skip(text string, at int, matches func(rune) bool) int {
	if n := strings.IndexFunc(text[at:], func(r rune) bool { return !matches(r) }); n >= 0 {
		return at + n
	}
	return len(text)
}

func inWord(r rune) bool { return isLetter(r) || r >= utf8.RuneSelf && unicode.IsMark(r) }
func inTag(r rune) bool  { return inWord(r) || isDigit(r) || r == '_' || r == '-' }

func appendTokens(tokens []token, text string) []token {
	before, last := spaced, edge
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		t := token{kind: sign, gap: before, start: at, end: at + size}
		next := runeAt(text, t.end)
		afterWord := before == touching && last == word
		switch {
		case r == '\n':
		case r == '\u00a0' || r == '\u202f' || r == '\u2009':
			before, at = hardSpaced, t.end
			continue
		case unicode.IsSpace(r):
			before, at = spaced, t.end
			continue
		case r >= utf8.RuneSelf && unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			at = t.end
			continue
		case r == '@' && before != touching && isLetter(next): // A mention is only a name.
			at = t.end
			continue
		case afterWord && r == '-' && isLetter(next):
			before, at = hyphenated, t.end
			continue
		case afterWord && isApostrophe(r) && isLetter(next):
			before, at = elided, t.end
			continue
		case isLetter(r):
			t.kind, t.end = word, skip(text, at, inWord)
		case isDigit(r), r == '.' && isDigit(next) && (before != touching || last == sign && unicode.Is(unicode.Sc, runeAt(text, tokens[len(tokens)-1].start))):
			t.kind, t.end = digits, endOfDigits(text, t.end)
		case r == '#' && (isLetter(next) || isDigit(next)):
			t.kind, t.end = hashtag, skip(text, t.end, inTag)
		case r > unicode.MaxLatin1 && unicode.In(r, unicode.So, unicode.Sk):
			t.kind = picture
		}
		t.fold = models.Fold(text[t.start:t.end])
		tokens = append(tokens, t)
		before, last, at = touching, t.kind, t.end
		if r == '\n' {
			before = spaced
		}
	}
	return tokens
}

func endOfDigits(text string, at int) int {
	for {
		at = skip(text, at, isDigit)
		r, size := utf8.DecodeRuneInString(text[at:])
		if r != '.' && r != ',' && !isApostrophe(r) || !isDigit(runeAt(text, at+size)) {
			return at
		}
		at += size
	}
}
