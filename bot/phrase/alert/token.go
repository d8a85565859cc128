package alert

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"tuppence/models"
)

const digitChars = "0123456789"

type tokenKind int

const (
	sign tokenKind = iota
	word
	number
)

// token is a run of letters, a number with its separators, or one other character.
type token struct {
	kind      tokenKind
	raw, fold string
	// start and end are offsets in the text.
	start, end int
	// spaced means that white space comes before it, and startsLine that this holds a line break.
	spaced, startsLine bool
	sentence           int
	cues               cue
	// taken marks a part of an amount, a date, a time or a card's digits.
	taken bool
}

var tokenPattern = regexp.MustCompile(`[\pL\pM]+|[0-9]+(?:[.,'’][0-9]+)*|[^\s\pZ\p{Cf}]`)

func tokenize(raw string) []token {
	places := tokenPattern.FindAllStringIndex(raw, -1)
	tokens := make([]token, len(places))
	previousEnd := 0
	for i, place := range places {
		gap := raw[previousEnd:place[0]]
		tok := token{raw: raw[place[0]:place[1]], start: place[0], end: place[1], spaced: gap != "", startsLine: i == 0 || strings.Contains(gap, "\n")}
		tok.fold = tok.raw
		switch first, _ := utf8.DecodeRuneInString(tok.raw); {
		case unicode.IsLetter(first):
			tok.kind, tok.fold = word, models.Fold(tok.raw)
		case '0' <= first && first <= '9':
			tok.kind = number
		case first == '’':
			tok.fold = "'"
		case first == '−' || first == '–' || first == '—':
			tok.fold = "-"
		}
		tokens[i], previousEnd = tok, place[1]
	}
	return tokens
}

func (t token) has(c cue) bool { return t.cues&c != 0 }

// isWhole reports whether the token is digits and nothing else.
func (t token) isWhole() bool { return t.kind == number && strings.Trim(t.raw, digitChars) == "" }

func (t token) isCapitalised() bool {
	return t.kind == word && strings.IndexFunc(t.raw, unicode.IsUpper) >= 0
}

func (t token) isInCapitals() bool { return t.isCapitalised() && t.raw == strings.ToUpper(t.raw) }

func (t token) isOneOf(signs string) bool {
	return t.kind == sign && t.fold != "" && strings.Contains(signs, t.fold)
}

// text is one alert while it is being read.
type text struct {
	Reader
	raw      string
	tokens   []token
	language string
	// said holds the cues of all the tokens.
	said cue

	amounts []*amount
	days    []models.Day
	cards   []cardDigits
	hasTime bool
	// marks remembers which currencies a sign or word stands for.
	marks map[string]currencies
}

func (r Reader) open(raw string) *text {
	t := &text{Reader: r, raw: raw, tokens: tokenize(raw)}
	own, _, _ := strings.Cut(r.Locale, "-")
	t.language = loadLexicon().mark(t.tokens, own)
	t.numberSentences()
	t.muteSmallPrint()
	t.muteMemo()
	t.muteKindsOfLimit()
	t.gatherCues()
	return t
}

// at gives a token, or an empty one outside the text.
func (t *text) at(i int) token {
	if i < 0 || i >= len(t.tokens) {
		return token{sentence: -1}
	}
	return t.tokens[i]
}

// touches reports whether token i follows the one before it with no space.
func (t *text) touches(i int) bool { return i > 0 && i < len(t.tokens) && !t.tokens[i].spaced }

func (t *text) take(start, end int) {
	for i := start; i < end; i++ {
		t.tokens[i].taken = true
	}
}

// first gives the place of the first token that has a cue, or -1.
func (t *text) first(c cue) int {
	for i, tok := range t.tokens {
		if tok.has(c) {
			return i
		}
	}
	return -1
}

func (t *text) says(c cue) bool { return t.said&c != 0 }

// gatherCues is called once the tokens' cues are final.
func (t *text) gatherCues() {
	for _, tok := range t.tokens {
		t.said |= tok.cues
	}
}

// before gives the place of the nearest of the reach tokens before i that has a cue, within the sentence, or -1.
func (t *text) before(i, reach int, c cue) int {
	for j := i - 1; j >= i-reach && t.at(j).sentence == t.at(i).sentence; j-- {
		if t.at(j).has(c) {
			return j
		}
	}
	return -1
}

// longestAbbreviation is the most letters of a word, such as "Avl." or "Rs.", whose full stop ends no sentence.
const longestAbbreviation = 3

func (t *text) numberSentences() {
	sentence := 0
	for i := range t.tokens {
		if t.tokens[i].startsLine || t.endsSentence(i-1) {
			sentence++
		}
		t.tokens[i].sentence = sentence
	}
}

func (t *text) endsSentence(i int) bool {
	if !t.at(i).isOneOf(".!?") {
		return false
	}
	previous, next := t.at(i-1), t.at(i+1)
	if t.at(i).fold != "." {
		return true
	}
	isAbbreviation := previous.kind == word && !previous.has(month) && (len(previous.fold) <= longestAbbreviation || previous.has(instrument))
	followsSum := t.at(i-2).kind == number && previous.isInCapitals() && next.isCapitalised()
	isOrdinal := previous.isWhole() && len(previous.raw) <= 2 && next.has(month)
	if isAbbreviation && !followsSum || isOrdinal {
		return false
	}
	return next.isCapitalised() && (next.spaced || !next.isInCapitals()) || next.spaced && previous.kind == number
}

// muteSmallPrint removes the meaning from the rest of a sentence such as "If you did not make this payment, call us".
func (t *text) muteSmallPrint() {
	muted := 0
	for i := range t.tokens {
		tok := &t.tokens[i]
		if tok.has(smallPrint) {
			muted = tok.sentence
		}
		if tok.sentence == muted {
			tok.cues = tok.cues&^(meanings|approval|done|chatty|cashMachine|cardBill) | smallPrint
		}
	}
}

// muteMemo keeps the payer's own words, as in "Note: for mum, rest tomorrow", from deciding whether there was a payment.
func (t *text) muteMemo() {
	muted := 0
	for i := range t.tokens {
		tok := &t.tokens[i]
		if tok.fold == ":" && t.at(i-1).has(memo) && i > 1 {
			muted = tok.sentence
		}
		if tok.sentence == muted {
			tok.cues &^= chatty | declined | notYet | doubt | advert | approval
		}
	}
}

// muteKindsOfLimit removes the meaning from the noun in "limit for transfers" or "spending limit", which reports no payment.
func (t *text) muteKindsOfLimit() {
	for i, tok := range t.tokens {
		if !tok.has(purchase | credit) {
			continue
		}
		follows := t.at(i-1).has(aboutPayee) && t.before(i-1, 2, balance) >= 0
		leads := t.language == "en" && t.at(i+1).fold == "limit" && !t.at(i+1).startsLine
		if follows || leads {
			t.tokens[i].cues = tok.cues&^meanings | balance
		}
	}
}
