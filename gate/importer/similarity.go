package importer

import (
	"slices"
	"strings"
	"unicode"

	"tuppence/gate/plan"
	"tuppence/models"
)

// similarity is how much a line's words say that it is some entry.
type similarity int

const (
	unlike similarity = iota
	unknown
	sameCategory
	sharesWord
)

func (p *importer) similarity(l *bankLine, e *models.Entry) similarity {
	switch {
	case shareWord(l.Description, e.Description):
		return sharesWord
	case !p.distinctive(l.Guess) || !p.distinctive(e.Category):
		return unknown
	case l.Guess == p.House.Category(e.Category).ID:
		return sameCategory
	}
	return unlike
}

func shareWord(a, b string) bool {
	first, second := models.Words(a), models.Words(b)
	return slices.ContainsFunc(first, func(word string) bool {
		return !strings.ContainsFunc(word, unicode.IsDigit) && slices.ContainsFunc(second, func(other string) bool {
			long := min(len(word), len(other)) >= minDistinctiveLetters
			return long && (strings.HasPrefix(word, other) || strings.HasPrefix(other, word)) || word == other && len(second) == 1
		})
	})
}

// sameWords reports whether one description is the other, cut short or with more said.
func sameWords(a, b string) bool {
	within := func(few, many []string) bool {
		return len(few) > 0 && !slices.ContainsFunc(few, func(word string) bool {
			cut := word == few[len(few)-1] && len(word) >= minDistinctiveLetters
			return !slices.ContainsFunc(many, func(other string) bool { return other == word || cut && strings.HasPrefix(other, word) })
		})
	}
	first, second := models.Words(a), models.Words(models.Shorten(b, plan.MaxDescriptionChars))
	return a == b || within(first, second) || within(second, first)
}
