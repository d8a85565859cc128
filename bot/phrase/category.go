package phrase

import (
	"slices"
	"strings"
)

const (
	salaryCategory    = "salary"
	groceriesCategory = "groceries"
	// uncategorised lists things that people pay for and that fit no category.
	uncategorised = "other"
	// venues lists shops that sell everything, so that what was bought says more.
	venues = "stores"
)

// Category guesses from the built-in vocabulary of goods, services and chains. It gives one of
// groceries, eating_out, transport, housing, utilities, health, shopping, fun, travel and salary, or "".
func (r *Reader) Category(description string) string {
	m := r.open(description, Context{})
	best, bestRank, aside := "", 0, false
	for i := 0; i < len(m.tokens); {
		category, end := m.good(i)
		if end == i {
			// What follows "for" or "to" is the occasion: "taxi to the hotel" is a taxi.
			aside = aside || best != "" && m.is(i, connectors)
			i++
			continue
		}
		rank := 4 + end - i
		switch {
		case category == venues:
			category, rank = "shopping", 2
		case category == uncategorised:
			rank = 1
		case aside:
			rank = 3
		}
		if rank > bestRank {
			best, bestRank = category, rank
		}
		i = end
	}
	if best == uncategorised {
		return ""
	}
	return best
}

// good reads the longest name of a thing or a shop at i, in the singular or the plural.
func (m *message) good(i int) (category string, end int) {
	t := m.at(i)
	if t.kind == edge || t.kind == sign {
		return "", i
	}
	for _, meaning := range m.goods[t.fold] {
		if m.continuesLoosely(i, meaning.rest) {
			return meaning.key, i + 1 + len(meaning.rest)
		}
	}
	if t.kind != word || t.roles&grammar != 0 {
		return "", i
	}
	if category = m.goodNamed(t.fold); category == "" && m.compounds {
		category = m.compoundGood(t.fold)
	}
	if category == "" {
		return "", i
	}
	return category, i + 1
}

func (m *message) continuesLoosely(i int, rest []string) bool {
	for n, w := range rest {
		ending, ok := strings.CutPrefix(m.at(i+1+n).fold, w)
		if !ok || ending != "" && !slices.Contains(m.pluralEnds, ending) {
			return false
		}
	}
	return true
}

func (m *message) goodNamed(text string) string {
	const shortestStem = 3
	category := m.oneWordGood(text)
	for _, ending := range m.pluralEnds {
		if stem, ok := strings.CutSuffix(text, ending); ok && category == "" && len(stem) >= shortestStem {
			category = m.oneWordGood(stem)
		}
	}
	return category
}

func (m *message) oneWordGood(text string) string {
	for _, meaning := range m.goods[text] {
		if meaning.rest == nil {
			return meaning.key
		}
	}
	return ""
}

// compoundGood knows "Winterschuhe" by its end and "Stromabschlag" by its start.
func (m *message) compoundGood(text string) string {
	const shortestPart, longestWord = 4, 40
	if len(text) > longestWord {
		return ""
	}
	head := ""
	for cut := 3; cut <= len(text)-shortestPart && head == ""; cut++ {
		head = m.goodNamed(text[cut:])
	}
	for cut := len(text) - shortestPart; cut >= shortestPart && (head == "" || head == uncategorised); cut-- {
		if category := m.oneWordGood(text[:cut]); category != "" {
			return category
		}
	}
	return head
}

func (m *message) isPlural(i int) bool {
	return slices.ContainsFunc(m.pluralEnds, func(ending string) bool { return strings.HasSuffix(m.at(i).fold, ending) })
}
