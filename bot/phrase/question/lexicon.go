package question

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tuppence/bot/lang"
	"tuppence/models"
	"tuppence/models/report"
)

// role is a set of the things that a word can do. The English questions.yaml describes each.
type role uint64

const (
	small role = 1 << iota
	filler
	beyond
	request
	howMuch
	howMany
	what
	which
	who
	when
	total
	spend
	buy
	income
	earn
	refund
	transfer
	loan
	list
	show
	entries
	entry
	largest
	smallest
	earliest
	average
	left
	budget
	balance
	have
	owe
	netWorth
	compare
	more
	less
	atLeast
	atMost
	me
	followUp
	and
	from
	since
	to
	until
	before
	after
	between
	this
	last
	prior
	beforeLast
	rolling
	same
	agoBefore
	agoAfter
	start
	end
	by
	at
	currency
	ordinal
	figure
	page
)

func listRoles() map[string]role {
	return map[string]role{
		"small": small, "filler": filler, "beyond": beyond, "how_much": howMuch, "how_many": howMany, "what": what, "which": which,
		"who": who, "when": when, "total": total, "spend": spend, "buy": buy, "income": income, "earn": earn, "refund": refund,
		"transfer": transfer, "loan": loan, "list": list, "show": show, "entries": entries, "entry": entry, "largest": largest,
		"smallest": smallest, "earliest": earliest, "average": average, "left": left, "budget": budget, "balance": balance,
		"have": have, "owe": owe, "net_worth": netWorth, "compare": compare, "more": more, "less": less, "at_least": atLeast,
		"at_most": atMost, "me": me, "follow_up": followUp, "and": and, "from": from, "since": since, "to": to, "until": until,
		"before": before, "after": after, "between": between, "this": this, "last": last, "prior": prior, "before_last": beforeLast,
		"rolling": rolling, "same": same, "ago_before": agoBefore, "ago_after": agoAfter, "start": start, "end": end, "by": by,
		"at": at, "request": request, "currency": currency,
	}
}

// sense is all that a word or phrase can mean.
type sense struct {
	roles                  role
	number, month, weekday int
	unit                   unit
	// relative is set for a phrase that is a whole period, such as "yesterday": so many of its unit back from today.
	relative *relative
	noun     report.Grouping
	// category is the built-in key of the category that the word stands for as a whole.
	category string
	account  models.AccountKind
	// topic is set, with the role page, for words that ask for a whole page.
	topic Topic
}

type relative struct {
	unit unit
	back int
}

// lexicon is one language laid over English.
type lexicon struct {
	terms map[string]sense
	// stems stand for every word that starts with them.
	stems map[string]sense
	// openings holds the leading words of each phrase, so that a search stops at the first word that continues none.
	openings map[string]bool
	// longTerms are the words that a typing slip is measured against, in order.
	longTerms []string
	// general holds the words for a kind of purchase, which may stand for their category.
	general     map[string]bool
	ordinalEnds []string
	compounds   bool
}

var lexicons sync.Map

func lexiconFor(locale string) *lexicon {
	language, _, _ := strings.Cut(locale, "-")
	if !slices.Contains(lang.Languages(), language) {
		language = lang.English
	}
	load, ok := lexicons.Load(language)
	if !ok {
		load, _ = lexicons.LoadOrStore(language, sync.OnceValue(func() *lexicon { return loadLexicon(language) }))
	}
	return load.(func() *lexicon)()
}

func loadLexicon(language string) *lexicon {
	l := readLanguage(language)
	if language != lang.English {
		maps.Copy(l.general, lexiconFor(lang.English).general)
		for text, meaning := range lexiconFor(lang.English).terms {
			if _, own := l.terms[text]; !own {
				l.terms[text] = meaning
			}
		}
	}
	for text := range l.terms {
		for i, letter := range text {
			if letter == ' ' {
				l.openings[text[:i]] = true
			}
		}
		if len(text) >= shortestSlip && !strings.Contains(text, " ") {
			l.longTerms = append(l.longTerms, text)
		}
	}
	slices.Sort(l.longTerms)
	return l
}

type wordLists struct {
	Compounds   bool                         `yaml:"compounds"`
	OrdinalEnds []string                     `yaml:"ordinal_ends"`
	General     string                       `yaml:"general"`
	Lists       map[string]string            `yaml:"lists"`
	Tables      map[string]map[string]string `yaml:"tables"`
}

// readLanguage takes the names of days, months, numbers and accounts from the words of entries, and adds those of questions.
func readLanguage(language string) *lexicon {
	shared, own := lang.Section[wordLists](language, "words"), lang.Section[wordLists](language, "questions")
	l := &lexicon{
		terms: map[string]sense{}, stems: map[string]sense{}, openings: map[string]bool{},
		compounds: shared.Compounds, ordinalEnds: own.OrdinalEnds, general: map[string]bool{},
	}
	for written := range strings.FieldsFuncSeq(own.General, isListSeparator) {
		l.general[foldName(written)] = true
	}
	for _, file := range []wordLists{shared, own} {
		for name, table := range file.Tables {
			for key, text := range table {
				if set := tableSetter(name, key); set != nil {
					l.learn(text, set)
				}
			}
		}
	}
	roles := listRoles()
	for name, text := range own.Lists {
		if roles[name] == 0 {
			panic(fmt.Sprintf("questions.yaml: unknown list %q", name)) // The data is compiled in and tested.
		}
		l.learn(text, func(s *sense) { s.roles |= roles[name] })
	}
	l.borrow(shared.Lists["spent"]+","+shared.Lists["paid"], spend)
	l.borrow(shared.Lists["received"], earn)
	l.borrow(shared.Lists["filler"], filler)
	return l
}

// borrow gives a role to the single words of a list for entries that questions have no other use for.
func (l *lexicon) borrow(text string, r role) {
	for written := range strings.FieldsFuncSeq(text, isListSeparator) {
		term := foldName(written)
		if _, known := l.terms[term]; !known && term != "" && !strings.Contains(term, " ") {
			l.terms[term] = sense{roles: r}
		}
	}
}

// isGeneral reports whether some words, in the singular or the plural, name a kind of purchase and so no shop.
func (l *lexicon) isGeneral(text string) bool {
	fold := foldName(text)
	return slices.ContainsFunc([]string{"", "s", "es", "e", "n", "en"}, func(ending string) bool {
		return l.general[strings.TrimSuffix(fold, ending)]
	})
}

func isListSeparator(r rune) bool { return r == ',' || r == '\n' }

// tableSetter gives what one row of a table says about its words, or nil for a table that only entries use.
func tableSetter(table, key string) func(*sense) {
	value, _ := strconv.Atoi(key)
	switch table {
	case "months":
		return func(s *sense) { s.month = value }
	case "weekdays":
		return func(s *sense) { s.weekday = value }
	case "numbers":
		return func(s *sense) { s.number = value }
	case "ordinals":
		return func(s *sense) { s.number, s.roles = value, s.roles|ordinal }
	case "days":
		return func(s *sense) { s.relative = &relative{day, -value} }
	case "whole_periods":
		name, back, _ := strings.Cut(key, "-")
		value, _ = strconv.Atoi(back)
		return func(s *sense) { s.relative = &relative{unit(name), value} }
	case "starts":
		return func(s *sense) { s.roles, s.unit = s.roles|start, unit(key) }
	case "periods":
		return func(s *sense) { s.unit = unit(key) }
	case "nouns":
		return func(s *sense) { s.noun = report.Grouping(key) }
	case "pages":
		return func(s *sense) { s.topic, s.roles = Topic(key), s.roles|page }
	case "categories":
		return func(s *sense) { s.category = key }
	case "accounts":
		return func(s *sense) { s.account = models.AccountKind(key) }
	}
	return nil
}

// learn adds a meaning to each term of a list. A term that ends in "*" is a stem.
func (l *lexicon) learn(text string, set func(*sense)) {
	for written := range strings.FieldsFuncSeq(text, isListSeparator) {
		into := l.terms
		written, isStem := strings.CutSuffix(strings.TrimSpace(written), "*")
		if isStem {
			into = l.stems
		}
		if term := foldName(written); term != "" {
			meaning := into[term]
			set(&meaning)
			into[term] = meaning
		}
	}
}

// foldName writes a name or a term as the words that a message would give.
func foldName(name string) string { return strings.Join(models.Words(name), " ") }

// shortestStem is the least that a stem or a part of a compound has, in bytes.
const shortestStem = 3

// byStem looks up a word by the longest stem that it starts with.
func (l *lexicon) byStem(fold string) (sense, bool) {
	for size := min(len(fold), longestWord); size >= shortestStem; size-- {
		if meaning, ok := l.stems[fold[:size]]; ok {
			return meaning, true
		}
	}
	return sense{}, false
}

// Slips are looked for in words of shortestSlip to longestWord bytes. A shorter word is one letter away from too many others.
const (
	shortestSlip = 5
	longestWord  = 40
)

// nearest gives the term that is one typing slip away from a word. It gives none if several are, and they differ in meaning.
func (l *lexicon) nearest(fold string) (term string, ok bool) {
	if len(fold) < shortestSlip {
		return "", false
	}
	first, _ := slices.BinarySearch(l.longTerms, fold[:1])
	for _, candidate := range l.longTerms[first:] {
		if candidate[0] != fold[0] {
			break
		}
		if !OneSlipApart(fold, candidate) {
			continue
		}
		if ok && l.terms[candidate] != l.terms[term] {
			return "", false
		}
		term, ok = candidate, true
	}
	return term, ok
}

// OneSlipApart reports whether two words differ by one letter that is added, left out, changed or swapped with the next.
func OneSlipApart(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return swapped || max(len(a), len(b)) == 1
}
