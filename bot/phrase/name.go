package phrase

import (
	"slices"

	"tuppence/models"
)

// name is one of the household's names, with the folded words that match it.
type name struct {
	exact string
	words []string
}

func (m *message) learnNames() {
	m.accounts, m.goals = namesOf(models.Names(m.Accounts)), namesOf(models.Names(m.Goals))
	m.categories = namesOf(m.Categories)
	m.people = namesOf(slices.Concat(m.Members, m.Debtors))
	// "Ben" finds "Ben Okafor", unless two people share the first name.
	full := m.people
	for i, person := range full {
		if len(person.words) < 2 {
			continue
		}
		sameFirst := func(other name) bool { return other.words[0] == person.words[0] }
		if !slices.ContainsFunc(full[:i], sameFirst) && !slices.ContainsFunc(full[i+1:], sameFirst) {
			m.people = append(m.people, name{person.exact, person.words[:1]})
		}
	}
}

func namesOf(exact []string) []name {
	names := make([]name, 0, len(exact))
	words := make([]string, 0, 2*len(exact))
	tokens := make([]token, 0, 4)
	for _, text := range exact {
		first := len(words)
		tokens = appendTokens(tokens[:0], text)
		for _, t := range tokens {
			if t.kind != picture {
				words = append(words, t.fold)
			}
		}
		if len(words) > first {
			names = append(names, name{text, words[first:]})
		}
	}
	return names
}

// named gives the longest of the names that starts at i.
func (m *message) named(i int, names []name) (exact string, end int, ok bool) {
	end = i
	if m.at(i).kind == edge || m.at(i).gap == hyphenated {
		return "", i, false
	}
	for _, n := range names {
		after := i + len(n.words)
		if after > end && after <= len(m.tokens) && slices.EqualFunc(m.tokens[i:after], n.words, foldsTo) && !m.tied(after) {
			exact, end = n.exact, after
		}
	}
	return exact, end, end > i
}

func foldsTo(t token, word string) bool { return t.fold == word }
