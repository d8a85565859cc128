// Package payee finds who was paid in the text of a bank's line, and compares
// that with other texts. It knows no particular shop or bank, and reads no books.
package payee

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"tuppence/models"
)

// Payee is a bank's text without its card numbers, references, dates, payment processors and places.
type Payee struct {
	// Key is the same for every line of one payee. It is folded words with one space between them.
	Key string
	// Name is what to show.
	Name string
}

// maxWords keeps the free text that follows a name out of it.
const maxWords = 4

// Of finds the payee in a bank's text. A typed description mostly comes back as it is.
func Of(text string) Payee {
	words := nameWords(text)
	return Payee{Key: keyOf(words), Name: nameOf(words)}
}

// Key is Of(text).Key, without the work of making a name.
func Key(text string) string { return keyOf(nameWords(text)) }

// Pattern blanks the digits that make every line of one shop differ, so that what is worked out for one line can be kept for the rest.
func Pattern(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return '0'
		}
		return r
	}, text)
}

// OfEntry is the payee of an entry: the one on its bank's line if it has one, and otherwise its description.
func OfEntry(e *models.Entry) Payee { return Of(cmp.Or(e.BankText(), e.Description)) }

// word is a run of text between spaces.
type word struct {
	text, folded string
	// last is set if punctuation after it ends a part of the text.
	last bool
}

func nameWords(text string) []word {
	all := split(text)
	start := slices.IndexFunc(all, func(w word) bool { return !isPreamble(w) })
	if start < 0 {
		// The text names only a kind of payment, such as "Card payment 1234".
		all = slices.DeleteFunc(all, isReference)
		return all[:min(len(all), maxWords)]
	}
	end := start + 1
	for end < len(all) && !all[end-1].last && !endsName(all[end]) {
		end++
	}
	name := withoutPlace(all[start:end])
	name = name[:min(len(name), maxWords)]
	for len(name) > 1 && joiningWords[name[len(name)-1].folded] {
		name = name[:len(name)-1]
	}
	return name
}

func split(text string) []word {
	words := make([]word, 0, 8)
	endPart := func() {
		if len(words) > 0 {
			words[len(words)-1].last = true
		}
	}
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("*/,;:|·(", r) }) {
		for field := range strings.FieldsSeq(part) {
			field = withoutDomain(field)
			trimmed := strings.TrimFunc(field, func(r rune) bool { return !isLetterOrDigit(r) })
			switch {
			case field == "&" || field == "+":
				words = append(words, word{text: field, folded: "&"})
			case trimmed == "":
				endPart()
			case field[0] == '#':
				endPart()
			default:
				words = append(words, word{text: trimmed, folded: fold(trimmed)})
			}
		}
		endPart()
	}
	return words
}

func isLetterOrDigit(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

// fold drops the punctuation inside a word, so that "Joe's" is "joes" and "S.A." is "sa".
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if isLetterOrDigit(r) {
			return r
		}
		return -1
	}, models.Fold(text))
}

// withoutDomain makes "NETFLIX" of "WWW.NETFLIX.COM".
func withoutDomain(field string) string {
	if !strings.Contains(field, ".") {
		return field
	}
	labels := strings.Split(field, ".")
	for len(labels) > 1 && domainEndings[strings.ToLower(labels[len(labels)-1])] {
		labels = labels[:len(labels)-1]
	}
	if len(labels) > 1 && strings.EqualFold(labels[0], "www") {
		labels = labels[1:]
	}
	return strings.Join(labels, ".")
}

// isReference tells a number, a date or a code from a name with a digit in it, such as "7-Eleven" or "O2".
func isReference(w word) bool {
	digits, masked := 0, 0
	for _, r := range w.folded {
		if unicode.IsDigit(r) {
			digits++
		} else if r == 'x' {
			masked++
		}
	}
	onlyNumber := digits+masked == len(w.folded) && (digits > 0 || masked > 2)
	return onlyNumber || digits > 1
}

func isPreamble(w word) bool {
	isProcessor := w.last && processors[w.folded]
	return isProcessor || paymentWords[w.folded] || joiningWords[w.folded] || isReference(w)
}

func endsName(w word) bool { return isReference(w) || legalForms[w.folded] || trailingWords[w.folded] }

// withoutPlace drops a code for a state or a country at the end, and the town before it.
func withoutPlace(name []word) []word {
	last := len(name) - 1
	if last == 0 || !regions[name[last].text] {
		return name
	}
	name = name[:max(1, last-1)]
	if len(name) > 1 && townPrefixes[name[len(name)-1].folded] {
		name = name[:len(name)-1]
	}
	return name
}

func keyOf(words []word) string {
	var key strings.Builder
	for i, w := range words {
		if w.folded == "&" {
			continue
		}
		// Banks write the apostrophe of "Joe's" as a space.
		if i > 0 && w.folded != "s" {
			key.WriteByte(' ')
		}
		key.WriteString(w.folded)
	}
	return key.String()
}

// maxInitials is the longest word in capitals that is left so, as in "KFC".
const maxInitials = 3

func nameOf(words []word) string {
	var name strings.Builder
	for i, w := range words {
		if i > 0 && w.folded == "s" {
			name.WriteString("'s")
			continue
		}
		if i > 0 {
			name.WriteByte(' ')
		}
		letters := []rune(w.text)
		isInitials := len(letters) <= maxInitials && (len(words) == 1 || !strings.ContainsAny(w.folded, "aeiou"))
		if w.text == strings.ToUpper(w.text) && !isInitials {
			name.WriteString(string(letters[:1]) + strings.ToLower(string(letters[1:])))
		} else {
			name.WriteString(w.text)
		}
	}
	return name.String()
}
