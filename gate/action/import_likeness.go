package action

import (
	"slices"
	"strings"
	"unicode"

	"tuppence/models"
)

// likeness is how much a line's words say that it is some entry.
type likeness int

const (
	unlike likeness = iota
	unknown
	sameCategory
	sharesWord
)

func (p *importer) likeness(l *bankLine, e *models.Entry) likeness {
	switch {
	case shareWord(l.Description, e.Description):
		return sharesWord
	case !p.telling(l.Guess) || !p.telling(e.Category):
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
			long := min(len(word), len(other)) >= minTellingLetters
			return long && (strings.HasPrefix(word, other) || strings.HasPrefix(other, word)) || word == other && len(second) == 1
		})
	})
}
