package alert

import (
	"slices"
	"strings"

	"tuppence/models"
)

const (
	maxPayeeChars  = 60
	maxPayeeTokens = 14
	// notNames are the cues of words that belong to the bank's own sentence.
	notNames = meanings | instrument | ending | voice | formal | smallPrint | greeting | reference | filler | payeeLeads | yesterday
)

// span is the tokens from start to before end.
type span struct{ start, end int }

// payee is who was paid, or who paid. It is empty if the text does not say.
func (t *text) payee(price *amount, kind models.Kind) string {
	leads := []cue{atPayee, toPayee}
	if kind != models.Expense {
		leads = []cue{fromPayee, atPayee}
	}
	var found []span
	for _, lead := range leads {
		found = append(found, t.namesAfter(lead, price)...)
	}
	beside, elsewhere := t.looseNames(price)
	found = slices.Concat(found, beside, t.namesAfter(aboutPayee, price))
	// An order or a return that names no card's digits comes from the shop itself.
	fromShop := price.label == total || kind == models.Refund && len(t.cards) == 0
	if !slices.ContainsFunc(found, t.looksLikeName) && fromShop && t.sender() != "" && !t.at(0).has(notNames) {
		return models.Shorten(models.OneLine(t.sender()), maxPayeeChars)
	}
	found = append(found, elsewhere...)
	if len(found) == 0 {
		return ""
	}
	// A name with a capital is likelier than a word such as "checking".
	best := max(0, slices.IndexFunc(found, t.looksLikeName))
	written := t.raw[t.at(found[best].start).start:t.at(found[best].end-1).end]
	return models.Shorten(models.OneLine(written), maxPayeeChars)
}

func (t *text) looksLikeName(s span) bool {
	return slices.ContainsFunc(t.tokens[s.start:s.end], func(tok token) bool { return tok.isCapitalised() || tok.fold == "@" })
}

// namesShop reports whether a name with a capital follows "at", "to" or "from".
func (t *text) namesShop(price *amount) bool {
	return slices.ContainsFunc(t.namesAfter(atPayee|toPayee|fromPayee, price), t.looksLikeName)
}

// namesAfter lists the names that follow a word such as "at", those in the amount's own sentence first.
func (t *text) namesAfter(lead cue, price *amount) []span {
	var own, others []span
	for i, tok := range t.tokens {
		insideName := tok.isInCapitals() && t.at(i-1).isInCapitals() && !t.at(i-1).taken && t.at(i-1).cues == 0
		if !tok.has(lead) || tok.has(smallPrint) || insideName || tok.fold == "@" && t.touches(i) {
			continue
		}
		start := i + 1
		if t.at(start).isOneOf(":\"“«") {
			start++
		}
		name, ok := t.nameAt(start)
		if ok && tok.sentence == t.at(price.start).sentence {
			own = append(own, name)
		} else if ok && (price.label != total || t.before(i, 4, purchase) >= 0) {
			// In an order e-mail, other names are those of the customer and the street.
			others = append(others, name)
		}
	}
	return append(own, others...)
}

// looseNames lists the names that no word leads: those in the amount's sentence, and the rest.
func (t *text) looseNames(price *amount) (beside, elsewhere []span) {
	body := t.senderEnd()
	if body == 0 && t.isSignedByIssuer() {
		body = t.secondLine()
	}
	for i := body; i < len(t.tokens); i++ {
		tok := t.at(i)
		calledTotal := tok.has(total) && tok.isInCapitals() && t.isNameWord(i+1)
		if !tok.isCapitalised() || tok.has(notNames) && !calledTotal {
			continue
		}
		name, ok := t.nameAt(i)
		switch {
		case !ok:
			continue
		case t.before(i, 2, greeting) >= 0 || t.touches(i) && !t.at(i-1).isOneOf("(") || t.at(name.end).fold == ":" && tok.startsLine:
		case price.label == total && t.at(i-1).has(voice) && t.at(name.end).has(purchase): // "Your Acme order"
			beside = append(beside, name)
		case tok.sentence == t.at(price.start).sentence:
			beside = append(beside, name)
		default:
			elsewhere = append(elsewhere, name)
		}
		i = name.end - 1
	}
	return beside, elsewhere
}

// nameAt reads the name that starts at a token. The name of a card or an account is none.
func (t *text) nameAt(start int) (span, bool) {
	end := start
	for end < start+maxPayeeTokens && t.continuesName(start, end) {
		end++
	}
	isAccount := t.at(end).has(instrument) && !t.at(end).startsLine && end > start && t.at(end-1).kind == word
	for end > start && (t.at(end-1).kind == sign || t.at(end-1).has(filler|payeeLeads) && t.at(end-1).spaced) {
		end--
	}
	if end == start || isAccount {
		return span{}, false
	}
	hasWord := slices.ContainsFunc(t.tokens[start:end], func(tok token) bool { return tok.kind == word && len(tok.fold) > 1 || tok.isCapitalised() })
	return span{start, end}, hasWord
}

func (t *text) continuesName(start, i int) bool {
	tok, next := t.at(i), t.at(i+1)
	switch {
	case tok.raw == "" || tok.taken || tok.has(smallPrint) || i > start && tok.sentence != t.at(start).sentence:
		return false
	case tok.kind == number:
		// Longer numbers are references and telephone numbers.
		return tok.isWhole() && (len(tok.raw) < shortestReference || t.touches(i) && t.at(i-1).kind == word)
	case tok.kind == sign:
		joins := tok.isOneOf(".-'*/@_+&") && t.touches(i) && t.touches(i+1)
		return i > start && (joins || tok.isOneOf("&*"))
	case i > start && slices.Contains(nameLinks, tok.fold):
		return t.isNameWord(i + 1)
	case !tok.has(notNames):
		startsInSmallLetters := !t.at(start).isCapitalised()
		return tok.isCapitalised() || t.touches(i) || startsInSmallLetters
	case i > start && t.touches(i) && !tok.has(reference|balance):
		return true
	case tok.has(notNames &^ (filler | payeeLeads)):
		// A shop may be called "TOTAL" or "Credit Suisse".
		inName := i > start && t.at(i-1).isInCapitals() || next.isCapitalised() && next.cues == 0 && !next.taken && !next.startsLine
		return tok.isInCapitals() && !tok.has(instrument|reference|balance|voice|formal) && t.hasSmallLetters() && (inName || i == start)
	}
	// A small word is part of a name only before more of it, as in "LA REDOUTE".
	return t.isNameWord(i+1) && tok.isCapitalised() && (i == start || t.hasSmallLetters())
}

// nameLinks join the words of a name in any language, as in "Mall of Emirates" and "Café de Flore".
var nameLinks = []string{"of", "de", "del", "da", "do", "du"}

func (t *text) isNameWord(i int) bool {
	tok := t.at(i)
	return tok.isCapitalised() && !tok.has(notNames) && !tok.taken && !tok.startsLine
}

func (t *text) hasSmallLetters() bool { return strings.ContainsAny(t.raw, "aeiou") }
