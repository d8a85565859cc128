package payee

import (
	"slices"
	"strings"
)

// maxNamingWords bounds the work of comparing two texts.
const maxNamingWords = 12

// Words is a text's folded words that may name somebody or something, with one space between them.
// It is empty for a text that only says how money moved, such as "Standing order 7".
func Words(text string) string {
	words := slices.DeleteFunc(split(text), func(w word) bool {
		return isPreamble(w) || legalForms[w.folded] || trailingWords[w.folded] || fillerWords[w.folded]
	})
	return keyOf(words[:min(len(words), maxNamingWords)])
}

// Alike reports whether two keys, or results of Words, have a name in common.
func Alike(a, b string) bool {
	for first := range strings.FieldsSeq(a) {
		if fillerWords[first] || joiningWords[first] || paymentWords[first] {
			continue
		}
		for second := range strings.FieldsSeq(b) {
			if sameName(first, second) {
				return true
			}
		}
	}
	return a != "" && strings.ReplaceAll(a, " ", "") == strings.ReplaceAll(b, " ", "")
}

const (
	// minPrefix and minInside are the shortest words that do not start another, or lie inside another, by chance.
	minPrefix = 4
	minInside = 6
)

// sameName allows for the ways in which banks cut names short, run them together and drop their vowels.
func sameName(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	switch {
	case a == b:
		return len(a) > 1
	case len(a) < minPrefix:
		return false
	}
	return strings.HasPrefix(b, a) || len(a) >= minInside && strings.Contains(b, a) || dropsVowels(a, b)
}

// dropsVowels reports whether short is long without some of its vowels, as "amzn" is "amazon".
func dropsVowels(short, long string) bool {
	if short[0] != long[0] {
		return false
	}
	at := 0
	for i := range len(long) {
		if at < len(short) && short[at] == long[i] {
			at++
		} else if !strings.ContainsRune("aeiou", rune(long[i])) {
			return false
		}
	}
	return at == len(short)
}
