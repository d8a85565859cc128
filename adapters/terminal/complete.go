package terminal

import (
	"strings"
	"unicode/utf8"
)

// complete extends the last word of a text as far as all the words that start with it agree.
func complete(text string, words []string) string {
	start := strings.LastIndex(text, " ") + 1
	begun := strings.ToLower(text[start:])
	var found []string
	for _, word := range words {
		if begun != "" && strings.HasPrefix(strings.ToLower(word), begun) {
			found = append(found, printable(word))
		}
	}
	if len(found) == 0 {
		return text
	}
	if len(found) == 1 {
		return text[:start] + found[0] + " "
	}
	shared := found[0]
	for _, word := range found[1:] {
		for !strings.HasPrefix(strings.ToLower(word), strings.ToLower(shared)) {
			_, size := utf8.DecodeLastRuneInString(shared)
			shared = shared[:len(shared)-size]
		}
	}
	return text[:start] + shared
}
