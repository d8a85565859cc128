package alert

import (
	"slices"
	"strings"
	"sync"
	"time"

	"tuppence/bot/lang"
)

// cue is what a word or phrase says about an alert. The English data file explains each.
type cue uint64

const (
	paid cue = 1 << iota
	purchase
	received
	credit
	refund
	declined
	notYet
	doubt
	advert
	neutral
	balance
	extra
	total

	instrument
	paymentCard
	ending
	voice
	formal
	smallPrint
	chatty
	greeting
	reference
	cashMachine
	cardBill
	yesterday
	month

	atPayee
	toPayee
	fromPayee
	aboutPayee
	filler

	secretCode
	anyCode
	secrecy
	codeLink
	useCode
	codeTopic

	approval
	issuer
	memo
	done
)

const (
	directions = paid | purchase | received | credit | refund
	// A token has the meanings of one phrase only, so that "credit card" is not also a credit.
	meanings   = directions | declined | notYet | doubt | advert | neutral | balance | extra | total
	payeeLeads = atPayee | toPayee | fromPayee | aboutPayee
	// borrowed are the English cues that count in every language, since apps mix them in.
	borrowed = paid | received | refund | declined | balance | instrument | paymentCard | ending | reference | secretCode | issuer
)

var cueNames = map[string]cue{
	"paid": paid, "purchase": purchase, "received": received, "credit": credit, "refund": refund, "declined": declined,
	"not_yet": notYet, "doubt": doubt, "advert": advert, "neutral": neutral, "balance": balance, "extra": extra, "total": total,
	"account": instrument, "card": instrument | paymentCard, "ending": ending, "voice": voice, "formal": formal, "small_print": smallPrint, "chatty": chatty,
	"greeting": greeting, "reference": reference, "cash_machine": cashMachine, "card_bill": cardBill, "yesterday": yesterday,
	"at": atPayee, "to": toPayee, "from": fromPayee, "about": aboutPayee, "filler": filler,
	"secret_code": secretCode, "any_code": anyCode, "secrecy": secrecy, "code_link": codeLink, "use_code": useCode,
	"approval": approval, "issuer": issuer, "memo": memo, "code_topic": codeTopic, "done": done,
}

// lexicon holds the phrases of every language.
type lexicon struct {
	languages []string
	english   int
	// phrases gives a phrase's cues in each language. It also has the beginnings of longer phrases, with no cues.
	phrases map[string][]cue
	months  map[string]time.Month
}

// monthNames is the part of the phrase reader's data that alerts share.
type monthNames struct {
	Tables struct {
		Months map[int]string
	}
}

var loadLexicon = sync.OnceValue(func() *lexicon {
	l := &lexicon{languages: lang.Languages(), phrases: map[string][]cue{}, months: map[string]time.Month{}}
	l.english = slices.Index(l.languages, lang.English)
	for n, language := range l.languages {
		for name, list := range lang.SectionOf[map[string]string](language, "alerts", "alerts") {
			if cueNames[name] == 0 {
				panic("the alert words of " + language + " have an unknown list, " + name)
			}
			l.add(n, list, cueNames[name])
		}
		for number, list := range lang.SectionOf[monthNames](language, "words", "words").Tables.Months {
			for _, name := range tokenize(list) {
				if name.kind == word {
					l.months[name.fold] = time.Month(number)
				}
			}
		}
	}
	return l
})

// add takes phrases with commas or line breaks between them.
func (l *lexicon) add(language int, list string, c cue) {
	for phrase := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == '\n' }) {
		key := ""
		for _, tok := range tokenize(phrase) {
			key += tok.fold + " "
			if l.phrases[key] == nil {
				l.phrases[key] = make([]cue, len(l.languages))
			}
		}
		if key != "" {
			l.phrases[key][language] |= c
		}
	}
}

// match is a phrase in a text, with its cues in each language.
type match struct {
	start, end int
	cues       []cue
}

// find lists the phrases in a text, by where they start, the longest first.
func (l *lexicon) find(tokens []token) (matches []match) {
	for start := range tokens {
		key, first := "", len(matches)
		for end := start; end < len(tokens); end++ {
			key += tokens[end].fold + " "
			cues := l.phrases[key]
			if cues == nil {
				break
			}
			matches = append(matches, match{start, end + 1, cues})
		}
		slices.Reverse(matches[first:])
	}
	return matches
}

// mark gives the tokens the cues of the language that knows most of them, and returns that language.
func (l *lexicon) mark(tokens []token, preferred string) string {
	matches := l.find(tokens)
	language := l.likeliest(matches, tokens, preferred)
	for _, m := range matches {
		c := m.cues[language]
		// A word as short as "Dr" means something else in another language.
		if c == 0 && tokens[m.end-1].end-tokens[m.start].start > 2 {
			c = m.cues[l.english] & borrowed
		}
		c |= m.cues[l.english] & issuer
		if tokens[m.start].has(meanings) {
			c &^= meanings
		}
		for i := m.start; i < m.end; i++ {
			tokens[i].cues |= c
		}
	}
	for i := range tokens {
		if l.months[tokens[i].fold] != 0 {
			tokens[i].cues |= month
		}
		if tokens[i].cues != 0 {
			continue
		}
		switch l.languages[language] {
		case "de":
			tokens[i].cues = l.cuesOfCompound(tokens[i].fold, language)
		case "es", "fr", "pt":
			tokens[i].cues = l.cuesOfParticiple(tokens[i].fold, language)
		}
	}
	return l.languages[language]
}

// cuesOfParticiple gives a word such as "envoyées" or "debitadas" the meaning of "envoyé" or "debitado".
func (l *lexicon) cuesOfParticiple(inflected string, language int) cue {
	const (
		shortest = 5
		verbs    = paid | received | refund | declined | notYet | done
	)
	if len(inflected) < shortest {
		return 0
	}
	singular := strings.TrimSuffix(inflected, "s")
	for _, plain := range []string{singular, strings.TrimSuffix(singular, "e"), strings.TrimSuffix(singular, "a") + "o"} {
		if cues := l.phrases[plain+" "]; cues != nil && cues[language]&verbs != 0 {
			if cues[language]&purchase != 0 {
				return purchase // "Dépenses" is the plural of a noun.
			}
			return cues[language] & (verbs | formal)
		}
	}
	return 0
}

// cuesOfCompound gives a word such as "Tageslimit" the meaning of its last part.
func (l *lexicon) cuesOfCompound(compound string, language int) cue {
	const (
		shortestStart, shortestEnd, longest = 3, 5, 40
		nouns                               = purchase | credit | refund | balance | extra | instrument | paymentCard
	)
	if len(compound) > longest {
		return 0
	}
	for cut := shortestStart; cut <= len(compound)-shortestEnd; cut++ {
		if cues := l.phrases[compound[cut:]+" "]; cues != nil && cues[language]&nouns != 0 {
			return cues[language] & nouns
		}
	}
	return 0
}

// likeliest counts letters, so that a short word which several languages share decides little.
func (l *lexicon) likeliest(matches []match, tokens []token, preferred string) int {
	letters := make([]int, len(l.languages))
	for _, m := range matches {
		// The shop in "5.00 at Pret" is no French word. German nouns have capitals anyway.
		isName := m.start > 0 && tokens[m.start].isCapitalised() && !tokens[m.start].isInCapitals() && !tokens[m.start].startsLine &&
			tokens[m.start-1].kind == word && !tokens[m.start-1].isCapitalised()
		for language, c := range m.cues {
			if c&^issuer != 0 && (!isName || l.languages[language] == "de") {
				letters[language] += tokens[m.end-1].end - tokens[m.start].start
			}
		}
	}
	best := slices.Index(l.languages, preferred)
	if best < 0 {
		best = l.english
	}
	for language, count := range letters {
		if count > letters[best] {
			best = language
		}
	}
	return best
}

// markAll gives the tokens the cues of every language at once.
func (l *lexicon) markAll(tokens []token) {
	for _, m := range l.find(tokens) {
		for _, c := range m.cues {
			for i := m.start; i < m.end; i++ {
				tokens[i].cues |= c
			}
		}
	}
}
