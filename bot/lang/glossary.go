package lang

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"tuppence/models"
)

// Glossary holds a language's words for those of commands, which are defined in English. The English file explains each table.
type Glossary struct {
	Names   phrases            `yaml:"names"`
	Verbs   phrases            `yaml:"verbs"`
	Options map[string]phrases `yaml:"options"`
	Samples phrases            `yaml:"samples"`
	Topics  phrases            `yaml:"topics"`
}

// phrases maps English words to a language's own, with commas between. The first of them is the one that examples show.
type phrases map[string]string

var glossaries sync.Map

// Glossary gives the locale's words for commands.
func (l *Locale) Glossary() Glossary { return GlossaryOf(Language(l.tag.String())) }

// GlossaryOf gives a language's words for commands, which are read once and must not be changed.
func GlossaryOf(language string) Glossary {
	glossary, ok := glossaries.Load(language)
	if !ok {
		glossary, _ = glossaries.LoadOrStore(language, SectionOf[Glossary](language, "commands", "commands"))
	}
	return glossary.(Glossary)
}

// English finds the longest of the language's phrases that some words start with, and says how many words it has.
func (p phrases) English(words []string) (english string, length int) {
	for key, list := range p {
		for own := range strings.SplitSeq(list, ", ") {
			n := strings.Count(own, " ") + 1
			better := n > length || n == length && key < english
			if better && n <= len(words) && models.Fold(own) == models.Fold(strings.Join(words[:n], " ")) {
				english, length = key, n
			}
		}
	}
	return english, length
}

// Own finds the longest English phrase that some words start with, and gives the language's first for it.
func (p phrases) Own(words []string) (own string, length int) {
	const longestPhrase = 3
	for n := min(len(words), longestPhrase); n > 0; n-- {
		if list, ok := p[strings.Join(words[:n], " ")]; ok {
			own, _, _ = strings.Cut(list, ", ")
			return own, n
		}
	}
	return "", 0
}

// maxLinkChars is the longest of the little words, such as "in" or "para", that are also common inside a name.
const maxLinkChars = 4

// ToEnglish rewrites the verb and the options in a command's arguments. Verbs is false for a command that takes none.
// NameAt says how many words at the start of a list are one of the household's names, which stay as they are.
func (g Glossary) ToEnglish(command, args string, verbs bool, nameAt func([]string) int) string {
	words := strings.Fields(args)
	firstFigure := slices.IndexFunc(words, func(word string) bool { return strings.ContainsFunc(word, unicode.IsDigit) })
	var read, keywords []string
	for i := 0; i < len(words); {
		english, length := "", 0
		if i == 0 && verbs {
			english, length = g.Verbs.English(words)
		}
		// The word after a verb starts a name.
		startsName := len(read) == 1 && g.Verbs[read[0]] != "" && verbs
		for _, keyword := range slices.Backward(keywords) {
			if length == 0 && !startsName {
				english, length = g.Options[keyword].English(words[i:])
			}
		}
		mayBeInName := i < firstFigure-1 && utf8.RuneCountInString(words[i]) <= maxLinkChars
		if length == 0 && !startsName && !mayBeInName {
			english, length = g.Options[command].English(words[i:])
		}
		if name := nameAt(words[i:]); name >= length || slices.Contains(keywords, english) {
			length = max(name, 1)
			read = append(read, words[i:i+length]...)
		} else {
			read, keywords = append(read, english), append(keywords, english)
		}
		i += length
	}
	if len(keywords) == 0 {
		return args
	}
	return strings.Join(read, " ")
}

// FromEnglish rewrites an example in the language's own words. Names gives the household's own names for those in examples.
func (g Glossary) FromEnglish(example string, names map[string]string) string {
	words := strings.Fields(example)
	var written []string
	var scopes []phrases
	name, isCommand := strings.CutPrefix(example, "/")
	if isCommand {
		name, _, _ = strings.Cut(name, " ")
		if g.Names[name] == "" && g.Names[name+"s"] != "" {
			name += "s" // An example may use a command's singular.
		}
		if own, _ := g.Names.Own([]string{name}); own != "" {
			words[0] = "/" + own
		}
		written, words, scopes = words[:1:1], words[1:], []phrases{g.Options[name]}
	}
	for i := 0; i < len(words); {
		tables := slices.Concat(scopes, []phrases{names, g.Samples})
		if i == 0 && isCommand {
			tables = append([]phrases{g.Verbs}, tables...)
		}
		own, length := words[i], 0
		for _, table := range tables {
			if found, n := table.Own(words[i:]); n > length {
				own, length = found, n
			}
		}
		if length > 0 {
			scopes = append([]phrases{g.Options[words[i]]}, scopes...)
		}
		written = append(written, own)
		i += max(length, 1)
	}
	return strings.Join(written, " ")
}
