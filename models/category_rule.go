package models

import (
	"strings"
	"unicode"
)

// CategoryRule gives a category to every new entry whose description holds some words.
// Unlike a learned category, it stays as it is when an entry is corrected.
type CategoryRule struct {
	Record[int64]
	// Phrase is the words as they were typed, and Letters is what RuleLetters makes of them.
	Phrase     string     `json:"phrase"`
	Letters    string     `json:"letters"`
	CategoryID CategoryID `json:"category"`
}

// RuleLetters joins a text's folded words, so that "McDonald's" and "MC DONALDS" are the same.
func RuleLetters(text string) string { return strings.Join(Words(text), "") }

// CategoryRuleFor gives the rule with the most letters that a description holds, or nil.
func (h *Household) CategoryRuleFor(description string) (best *CategoryRule) {
	if len(h.CategoryRules) == 0 {
		return nil
	}
	words := Words(description)
	for i := range h.CategoryRules {
		rule := &h.CategoryRules[i]
		longer := best == nil || len(rule.Letters) > len(best.Letters)
		if longer && !rule.Retired && spelledIn(words, rule.Letters) && !h.Category(rule.CategoryID).Retired {
			best = rule
		}
	}
	return best
}

// spelledIn reports whether a run of whole words spells some letters. So "bar" is not in "barber".
// A bank's reference may follow a letter with no space, as in "AMAZON4411".
func spelledIn(words []string, letters string) bool {
	for start := range words {
		rest := letters
		for _, word := range words[start:] {
			if tail, ok := strings.CutPrefix(word, rest); ok {
				if tail == "" || (unicode.IsDigit(rune(tail[0])) && !unicode.IsDigit(rune(rest[len(rest)-1]))) {
					return true
				}
				break
			}
			var ok bool
			if rest, ok = strings.CutPrefix(rest, word); !ok {
				break
			}
		}
	}
	return false
}
