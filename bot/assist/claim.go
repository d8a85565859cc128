package assist

import (
	"regexp"
	"slices"
	"strings"

	"tuppence/bot/view"
	"tuppence/models"
)

// clauses splits text at its punctuation, but not inside a figure. Each clause keeps the mark that ends it.
var clauses = regexp.MustCompile(`(?:\d[.,]\d|[^.,;:!?\n–—])+[.,;:!?]?`)

// imitates reports whether a model's text looks like a card or claims a write. No rule catches every
// false claim, so figures are checked too, and the server's own last line says that nothing was saved.
func imitates(v view.View, text string) bool {
	words := models.Words(text)
	isButton := len(words) == 1 && v.Lists("words.buttons", words[0])
	if isButton || strings.ContainsAny(text, "✓✔✅☑[") {
		return true
	}
	return slices.ContainsFunc(clauses.FindAllString(strings.ReplaceAll(text, " - ", ","), -1), func(clause string) bool {
		return claimsWrite(v, clause)
	})
}

// claimsWrite reports whether a clause says that something has been written to the books. "I saved it" and "Saved!" do.
// "You saved 28%", "nothing was saved" and "it is saved when you tap" do not.
func claimsWrite(v view.View, clause string) bool {
	words := models.Words(clause)
	has := func(words []string, list string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return v.Lists(list, word) })
	}
	for i, word := range words {
		if !v.Lists("words.written", word) {
			continue
		}
		// Only what stands between the subject and the verb can take back "I saved".
		subject := len(words[:i]) - 1
		for subject >= 0 && !v.Lists("words.myself", words[subject]) {
			subject--
		}
		before := words[subject+1 : i]
		if has(before, "words.not_done") {
			continue
		}
		excused := has(before, "words.yourself") || has(words, "words.condition") || strings.HasSuffix(clause, "?")
		if subject >= 0 || !excused {
			return true
		}
	}
	return false
}
