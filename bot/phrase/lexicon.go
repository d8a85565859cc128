package phrase

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tuppence/bot/lang"
)

// wordsFile is the "words" section of a language.
type wordsFile struct {
	Lists  map[string]string            `yaml:"lists"`
	Tables map[string]map[string]string `yaml:"tables"`
	// Compounds marks a language that writes numbers and nouns as one word.
	Compounds bool `yaml:"compounds"`
	// HeadLast marks a language in which "ballet shoes" are shoes.
	HeadLast    bool     `yaml:"head_last"`
	PluralEnds  []string `yaml:"plural_ends"`
	CashAccount string   `yaml:"cash_account"`
	MonthFirst  []string `yaml:"month_first"`
	EitherFirst []string `yaml:"either_first"`
}

// term is one meaning of a word or of a run of words.
type term struct {
	rest  []string // The words after the first.
	role  role
	key   string // Its key in a table, or its category.
	value int    // The key, where that is a number.
}

// terms finds terms by their first word, longest first.
type terms map[string][]term

// lexicon is one language laid over English.
type lexicon struct {
	words       terms
	goods       terms
	english     bool
	compounds   bool
	headLast    bool
	pluralEnds  []string
	cashAccount string
	orders      map[string]dateOrder
}

var lexicons sync.Map

func lexiconFor(language string) *lexicon {
	if !slices.Contains(lang.Languages(), language) {
		language = lang.English
	}
	load, _ := lexicons.LoadOrStore(language, sync.OnceValue(func() *lexicon { return loadLexicon(language) }))
	return load.(func() *lexicon)()
}

func loadLexicon(language string) *lexicon {
	file := lang.Section[wordsFile](language, "words")
	l := &lexicon{
		words: make(terms, 2048), goods: make(terms, 2048), orders: map[string]dateOrder{},
		english: language == lang.English, compounds: file.Compounds, headLast: file.HeadLast,
		pluralEnds: file.PluralEnds, cashAccount: file.CashAccount,
	}
	for _, region := range file.MonthFirst {
		l.orders[region] = monthFirst
	}
	for _, region := range file.EitherFirst {
		l.orders[region] = eitherFirst
	}
	for name, list := range file.Lists {
		l.words.add(list, term{role: roleNamed(listRoles(), name)})
	}
	for name, table := range file.Tables {
		tableRole := roleNamed(tableRoles(), name)
		for _, key := range slices.Sorted(maps.Keys(table)) {
			value, _ := strconv.Atoi(key)
			l.words.add(table[key], term{role: tableRole, key: key, value: value})
		}
	}
	categories := lang.Section[map[string]string](language, "categories")
	for _, key := range slices.Sorted(maps.Keys(categories)) {
		l.goods.add(categories[key], term{key: key})
	}
	if !l.english {
		english := lexiconFor(lang.English)
		ownGoods := maps.Clone(l.goods)
		l.goods.layOver(english.goods, l.words)
		l.words.layOver(english.words, ownGoods)
		if l.cashAccount == "" {
			l.cashAccount = english.cashAccount
		}
	}
	return l
}

// roleNamed panics on a name that it does not know, as the data is compiled in and tested.
func roleNamed(roles map[string]role, name string) role {
	r, ok := roles[name]
	if !ok {
		panic(fmt.Sprintf("words.yaml: unknown list %q", name))
	}
	return r
}

func entriesOf(list string) iter.Seq[string] {
	return strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == '\n' })
}

func (ts terms) add(list string, meaning term) {
	var tokens []token
	for entry := range entriesOf(list) {
		if tokens = appendTokens(tokens[:0], entry); len(tokens) == 0 {
			continue
		}
		meaning.rest = nil
		for _, t := range tokens[1:] {
			meaning.rest = append(meaning.rest, t.fold)
		}
		ts.insert(tokens[0].fold, meaning)
	}
}

func (ts terms) insert(first string, meaning term) {
	known := ts[first]
	at := len(known)
	for at > 0 && len(known[at-1].rest) < len(meaning.rest) {
		at--
	}
	ts[first] = slices.Insert(slices.Clip(known), at, meaning)
}

// layOver adds the English terms, except where the language has its own use
// for the same words, here or among the others: in German, "hat" is not a hat.
func (ts terms) layOver(english, others terms) {
	for first, meanings := range english {
		own := slices.Concat(ts[first], others[first])
		if len(own) == 0 {
			ts[first] = meanings
			continue
		}
		for _, meaning := range meanings {
			if !slices.ContainsFunc(own, func(t term) bool { return slices.Equal(t.rest, meaning.rest) }) {
				ts.insert(first, meaning)
			}
		}
	}
}
