package models

import (
	"slices"
	"strings"
	"unicode"
)

// LearnedCategory is the category that a household last confirmed for a phrase.
type LearnedCategory struct {
	Phrase   string
	Income   bool
	Category CategoryID
	Uses     int64
}

// maxLearnedWords keeps the tail of a long bank line, which is mostly references, out of its phrase.
const maxLearnedWords = 5

// LearnedWords is what a description is remembered by: its first words, without
// the numbers that differ from one payment to the next.
func LearnedWords(description string) []string {
	words := slices.DeleteFunc(Words(description), func(word string) bool { return strings.ContainsFunc(word, unicode.IsDigit) })
	return words[:min(len(words), maxLearnedWords)]
}

// LearnedPhrase is LearnedWords as one key.
func LearnedPhrase(description string) string { return strings.Join(LearnedWords(description), " ") }
