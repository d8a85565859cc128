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
	words, goods, clues terms
	// narrowGoods belong to categories that a household may lack. Without the category, goods decides.
	narrowGoods terms
	english     bool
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
	own := readLanguage(language)
	l := &lexicon{usage: own.usage, english: language == lang.English, words: terms{}, goods: terms{}, clues: terms{}, narrowGoods: terms{}}
	l.learnAll(own, false)
	if !l.english {
		english := readLanguage(lang.English)
		l.CashAccount = cmp.Or(l.CashAccount, english.CashAccount)
		l.learnAll(english, true)
	}
	return l
}

func (l *lexicon) learnAll(v vocabulary, fallback bool) {
	l.learn(l.words, v.words, fallback)
	l.learn(l.narrowGoods, v.narrowGoods, fallback)
	l.learn(l.goods, v.goods, fallback)
	l.learn(l.clues, v.clues, fallback)
}

// vocabulary is one language's lists, in a fixed order that decides between a word's senses.
type vocabulary struct {
	usage
	words, goods, narrowGoods, clues []list
}

func readLanguage(language string) vocabulary {
	file := lang.Section[struct {
		Usage  usage                        `yaml:",inline"`
		Lists  map[string]string            `yaml:"lists"`
		Tables map[string]map[string]string `yaml:"tables"`
		Clues  map[string]string            `yaml:"clues"`
	}](language, "words")
	v := vocabulary{usage: file.Usage}
	for name, text := range file.Lists {
		v.words = append(v.words, list{sense{role: listNamed(listRoles(), name)}, text})
	}
	for name, table := range file.Tables {
		for key, text := range table {
			value, _ := strconv.Atoi(key)
			v.words = append(v.words, list{sense{role: listNamed(tableRoles(), name), key: key, value: value}, text})
		}
	}
	slices.SortFunc(v.words, func(a, b list) int { return cmp.Or(cmp.Compare(a.role, b.role), cmp.Compare(a.key, b.key)) })
	for name, text := range file.Clues {
		v.clues = append(v.clues, list{sense{clue: listNamed(clueNames(), name)}, text})
	}
	v.goods = readGoods(language, "categories")
	v.narrowGoods = readGoods(language, "narrow_categories")
	return v
}

func readGoods(language, section string) (goods []list) {
	categories := lang.Section[map[string]string](language, section)
	for _, key := range slices.Sorted(maps.Keys(categories)) {
		goods = append(goods, list{sense{key: key}, categories[key]})
	}
	return goods
}

// listNamed panics on a name that it does not know, as the data is compiled in and tested.
func listNamed[T role | clue](known map[string]T, name string) T {
	r, ok := known[name]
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
				taken := fallback && cmp.Or(l.words.exactly(text, isOwn), l.goods.exactly(text, isOwn), l.clues.exactly(text, isOwn)) != nil
				if text != "" && !taken {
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
