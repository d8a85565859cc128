package lang

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/bojanz/currency"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"tuppence/bot/chat"
)

// Locale words replies for one language and region.
type Locale struct {
	tag      language.Tag
	messages Wording
	format   dateFormat
	region   currency.Locale
}

var locales sync.Map

// For gives the locale for a BCP 47 tag. A language with no data gets English words with its own numbers.
func For(tag string) *Locale {
	if known, ok := locales.Load(tag); ok {
		return known.(*Locale)
	}
	code := Language(tag)
	l := &Locale{tag: language.Make(tag), region: currency.NewLocale(tag), messages: WordingOf(code), format: Section[dateFormat](code, "format")}
	if len(l.format.Months) == 0 {
		l.format = Section[dateFormat](English, "format")
	}
	known, _ := locales.LoadOrStore(tag, l)
	return known.(*Locale)
}

// Language is the code of the language that speaks for a tag.
func Language(tag string) string {
	if code, _, _ := strings.Cut(strings.ToLower(tag), "-"); slices.Contains(Languages(), code) {
		return code
	}
	return English
}

func (l *Locale) text(key string) string {
	if text := l.messages.Text(key); text != "" {
		return text
	}
	return WordingOf(English).Text(key)
}

// Has reports whether there is a message with this key.
func (l *Locale) Has(key string) bool { return l.text(key) != "" }

// Say words a message. Its gaps {1}, {2}, … take the arguments, and text
// between backticks is something to type. An unknown key shows as itself, in brackets.
func (l *Locale) Say(key string, args ...chat.Line) chat.Line {
	text := l.text(key)
	if text == "" {
		return chat.Text("⟦" + key + "⟧")
	}
	var line chat.Line
	for i, piece := range strings.Split(text, "`") {
		filled := fill(piece, args)
		if i%2 == 1 {
			filled = chat.Line{{Text: filled.String(), Use: chat.Typed}}
		}
		line = append(line, filled...)
	}
	return line
}

func fill(text string, args []chat.Line) (line chat.Line) {
	for text != "" {
		before, rest, _ := strings.Cut(text, "{")
		if len(line) > 0 && strings.HasSuffix(line[len(line)-1].Text, ".") {
			before = strings.TrimPrefix(before, ".") // An abbreviation's full stop also ends the sentence.
		}
		if before != "" {
			line = append(line, chat.Span{Text: before})
		}
		var gap string
		gap, text, _ = strings.Cut(rest, "}")
		if n, _ := strconv.Atoi(gap); n >= 1 && n <= len(args) {
			line = append(line, args[n-1]...)
		}
	}
	return line
}

// Word is a message with no gaps, as plain text.
func (l *Locale) Word(key string) string { return l.Say(key).String() }

// Count words a message by its plural form, such as "key.one" or "key.other". The count is {1}.
func (l *Locale) Count(key string, n int64, args ...chat.Line) chat.Line {
	forms := map[plural.Form]string{plural.Zero: ".zero", plural.One: ".one", plural.Two: ".two", plural.Few: ".few", plural.Many: ".many"}
	form := forms[plural.Cardinal.MatchPlural(l.tag, int(n%1_000_000_000), 0, 0, 0, 0)]
	if form == "" || !l.Has(key+form) {
		form = ".other"
	}
	return l.Say(key+form, append([]chat.Line{chat.Text(strconv.FormatInt(n, 10))}, args...)...)
}

// Lists reports whether a folded word is in a message that is a list of words, here or in English.
func (l *Locale) Lists(key, word string) bool {
	return slices.Contains(l.WordsIn(key), word)
}

// WordsIn gives the words of a message that is a list of words, and then the English ones.
func (l *Locale) WordsIn(key string) []string {
	return strings.Fields(l.messages.Text(key) + " " + WordingOf(English).Text(key))
}
