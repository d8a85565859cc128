package phrase

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tuppence/bot/lang"
)

// usage is how a language forms its words and dates.
type usage struct {
	// Compounds marks a language that writes numbers and nouns as one word.
	Compounds bool `yaml:"compounds"`
	// HeadLast marks a language in which "ballet shoes" are shoes.
	HeadLast    bool     `yaml:"head_last"`
	PluralEnds  []string `yaml:"plural_ends"`
	CashAccount string   `yaml:"cash_account"`
	// The regions that read 3/4 as March 4, and those that read it either way.
	MonthFirst  []string `yaml:"month_first"`
	EitherFirst []string `yaml:"either_first"`
}

// lexicon is one language laid over English.
type lexicon struct {
	usage
	words, goods terms
	english      bool
}

// list is some terms, set apart by commas or lines.
type list struct {
	sense
	text string
}

var lexicons sync.Map

// lexiconFor gives a function that builds a language's lexicon when it is first called.
func lexiconFor(language string) func() *lexicon {
	if !slices.Contains(lang.Languages(), language) {
		language = lang.English
	}
	load, _ := lexicons.LoadOrStore(language, sync.OnceValue(func() *lexicon { return loadLexicon(language) }))
	return load.(func() *lexicon)
}

func loadLexicon(language string) *lexicon {
	own, words, goods := readLanguage(language)
	l := &lexicon{usage: own, english: language == lang.English}
	var englishWords, englishGoods []list
	if !l.english {
		var english usage
		english, englishWords, englishGoods = readLanguage(lang.English)
		l.CashAccount = cmp.Or(l.CashAccount, english.CashAccount)
	}
	l.words, l.goods = terms{}, terms{}
	l.learn(l.words, words, false)
	l.learn(l.goods, goods, false)
	l.learn(l.words, englishWords, true)
	l.learn(l.goods, englishGoods, true)
	return l
}

// readLanguage gives its lists in a fixed order, which decides between a word's senses.
func readLanguage(language string) (_ usage, words, goods []list) {
	file := lang.Section[struct {
		Usage  usage                        `yaml:",inline"`
		Lists  map[string]string            `yaml:"lists"`
		Tables map[string]map[string]string `yaml:"tables"`
	}](language, "words")
	lists, tables := listRoles(), tableRoles()
	for name, text := range file.Lists {
		words = append(words, list{sense{role: roleNamed(lists, name)}, text})
	}
	for name, table := range file.Tables {
		for key, text := range table {
			value, _ := strconv.Atoi(key)
			words = append(words, list{sense{role: roleNamed(tables, name), key: key, value: value}, text})
		}
	}
	slices.SortFunc(words, func(a, b list) int { return cmp.Or(cmp.Compare(a.role, b.role), cmp.Compare(a.key, b.key)) })
	categories := lang.Section[map[string]string](language, "categories")
	for _, key := range slices.Sorted(maps.Keys(categories)) {
		goods = append(goods, list{sense{key: key}, categories[key]})
	}
	return file.Usage, words, goods
}

// roleNamed panics on a name that it does not know, as the data is compiled in and tested.
func roleNamed(roles map[string]role, name string) role {
	r, ok := roles[name]
	if !ok {
		panic(fmt.Sprintf("words.yaml: unknown list %q", name))
	}
	return r
}

// learn adds the terms of some lists. A fallback is left out where the
// language has its own use for the same words: in German, "hat" is not a hat.
func (l *lexicon) learn(into terms, lists []list, fallback bool) {
	isOwn := func(s *sense) bool { return !s.fallback }
	for i := range lists {
		lists[i].fallback = fallback
		for line := range strings.Lines(lists[i].text) {
			for written := range strings.SplitSeq(line, ",") {
				text := foldTerm(strings.TrimSpace(written))
				if text != "" && (!fallback || l.words.exactly(text, isOwn) == nil && l.goods.exactly(text, isOwn) == nil) {
					into.add(&term{sense: &lists[i].sense, text: text, words: strings.Count(text, " ") + 1})
				}
			}
		}
	}
}

// foldTerm writes a term as the tokens that a message would give.
func foldTerm(written string) string {
	var folds []string
	for _, t := range appendTokens(make([]token, 0, 4), written) {
		folds = append(folds, t.fold)
	}
	return strings.Join(folds, " ")
}
