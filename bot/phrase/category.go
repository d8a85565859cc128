package phrase

import (
	"slices"
	"strings"

	"tuppence/models"
)

const (
	groceriesCategory = "groceries"
	transportCategory = "transport"
	utilitiesCategory = "utilities"
	// uncategorised lists things that people pay for and that fit no category.
	uncategorised = "other"
	// lastResort ends the key of a list whose words decide only when no other does, such as shops that sell everything.
	lastResort = "_perhaps"
	// longestWord bounds the search for the parts of a compound.
	longestWord = 40
	// shortestStem is the shortest word that a plural ending is looked for on.
	shortestStem = 3
)

// Category guesses from the built-in vocabulary of goods, services and chains. It gives one of
// groceries, eating_out, transport, housing, utilities, health, shopping, fun, travel and salary, or "".
func (r *Reader) Category(description string) string { return r.categoryAmong(description, nil) }

// categoryAmong is Category for a household that also has some narrow categories, such as gifts.
func (r *Reader) categoryAmong(description string, narrow []string) string {
	m := r.open(description, Context{})
	best, bestRank, bestEnd, aside := "", 0, 0, false
	for i := 0; i < len(m.tokens); {
		key, end := m.narrowestGood(i, narrow)
		if end == i {
			// What follows "for" or "to" is the occasion: "taxi to the hotel" is a taxi.
			aside = aside || best != "" && m.is(i, connectors)
			i++
			continue
		}
		category, weak := strings.CutSuffix(key, lastResort)
		rank := 3 + end - i
		switch {
		case category == uncategorised:
			rank = 1
		case weak:
			rank = 2
		case aside:
			rank = 3
		}
		if rank > bestRank || rank == bestRank && m.HeadLast && i == bestEnd && rank > 3 {
			best, bestRank, bestEnd = category, rank, end
		}
		i = end
	}
	if best == uncategorised {
		return ""
	}
	return best
}

// good reads the longest name of a thing or a shop at i, in the singular or the plural, and gives its list's key.
func (m *message) good(i int) (key string, end int) {
	t := m.at(i)
	if t.kind == edge || t.kind == sign {
		return "", i
	}
	if t.goodEnd == 0 {
		t.good, t.goodEnd = m.lookUpGood(m.goods, i)
		t.goodEnd++
	}
	return t.good, t.goodEnd - 1
}

// narrowestGood is good, unless a name that is no shorter belongs to one of the narrow categories.
func (m *message) narrowestGood(i int, narrow []string) (key string, end int) {
	key, end = m.good(i)
	if len(narrow) == 0 || m.at(i).kind != word || key == models.SalaryCategory {
		return key, end
	}
	if narrowKey, narrowEnd := m.lookUpGood(m.narrowGoods, i); narrowEnd >= end && slices.Contains(narrow, narrowKey) {
		return narrowKey, narrowEnd
	}
	return key, end
}

func (m *message) lookUpGood(goods terms, i int) (key string, end int) {
	t, end := m.at(i), i
	consider := func(first string, singular bool) {
		for _, good := range goods[first] {
			after := i + good.words
			if after > end && (singular || good.words > 1 || t.roles&grammar == 0) && m.continues(i, good, m.PluralEnds) {
				key, end = good.key, after
			}
		}
	}
	consider(t.fold, true)
	for _, ending := range m.PluralEnds {
		if stem, ok := cutPlural(t.fold, ending); ok {
			consider(stem, false)
		}
	}
	if end == i && m.Compounds && t.kind == word && t.roles&grammar == 0 {
		if key = m.compoundGood(goods, t.fold); key != "" {
			end++
		}
	}
	return key, end
}

func cutPlural(text, ending string) (string, bool) {
	stem, ok := strings.CutSuffix(text, ending)
	return stem, ok && len(stem) >= shortestStem
}

// compoundGood knows "Winterschuhe" by its end and "Kinobesuch" by its start. "Schuhgröße" ends in a word of talk, and is no thing.
func (m *message) compoundGood(goods terms, text string) string {
	const shortestPart = 4
	if len(text) > longestWord {
		return ""
	}
	head := ""
	for cut := 3; cut <= len(text)-shortestPart && head == ""; cut++ {
		head = goods.keyOf(text[cut:])
		for _, ending := range m.PluralEnds {
			if stem, ok := cutPlural(text[cut:], ending); ok && head == "" && len(stem) >= shortestPart {
				head = goods.keyOf(stem)
			}
		}
	}
	if head == "" && m.compoundEndsIn(text, veto|talk|numbered) {
		return ""
	}
	vague := head == "" || head == uncategorised || strings.HasSuffix(head, lastResort)
	for cut := len(text) - shortestPart; cut >= 3 && vague; cut-- {
		if key := goods.keyOf(text[:cut]); key != "" && (cut >= shortestPart || head != "") {
			return key
		}
	}
	return head
}

// compoundEndsIn reports whether the last part of a compound word has one of the roles.
func (m *message) compoundEndsIn(text string, roles role) bool {
	const shortestEnd = 5
	for cut := 3; m.Compounds && len(text) <= longestWord && cut <= len(text)-shortestEnd; cut++ {
		if m.words.has(text[cut:], roles) {
			return true
		}
	}
	return false
}

func (m *message) isPlural(i int) bool {
	return slices.ContainsFunc(m.PluralEnds, func(ending string) bool { return strings.HasSuffix(m.at(i).fold, ending) })
}

// pastThing steps over a category's name or a word of the built-in vocabulary.
func (m *message) pastThing(i int) int {
	_, categoryEnd, _ := m.named(i, m.categories)
	_, goodEnd := m.good(i)
	return max(categoryEnd, goodEnd)
}

// isPluralOf reports whether one word is another with a plural ending, or with none, since folding drops an umlaut.
func (m *message) isPluralOf(plural, singular int) bool {
	ending, ok := strings.CutPrefix(m.at(plural).fold, m.at(singular).fold)
	return ok && (ending == "" || slices.Contains(m.PluralEnds, ending))
}
