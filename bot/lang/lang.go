// Package lang holds every word that the bot says or reads. A language is a
// folder of YAML under data/, in one file or several, and needs no code.
package lang

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"sync"

	"go.yaml.in/yaml/v3"
)

//go:embed data
var data embed.FS

// English is understood in every household, and fills any gap in another language.
const English = "en"

// Languages lists the codes of the languages that have data.
var Languages = sync.OnceValue(func() []string {
	folders, _ := fs.ReadDir(data, "data")
	codes := make([]string, len(folders))
	for i, folder := range folders {
		codes[i] = folder.Name()
	}
	return codes
})

// Section decodes one top-level key from each of a language's files into the
// same value. The data is compiled in and tested, so a fault in it panics.
func Section[T any](language, key string) T { return SectionOf[T](language, "*", key) }

// SectionOf is Section for only the files whose names, without ".yaml", match a pattern.
func SectionOf[T any](language, pattern, key string) T {
	var value T
	names, _ := fs.Glob(data, path.Join("data", language, pattern+".yaml"))
	for _, name := range names {
		if err := decodeSection(name, key, &value); err != nil {
			panic(fmt.Errorf("read %s from %s: %w", key, name, err))
		}
	}
	return value
}

func decodeSection[T any](name, key string, into *T) error {
	text, err := data.ReadFile(name)
	if err != nil {
		return err
	}
	var sections map[string]yaml.Node
	if err := yaml.Unmarshal(text, &sections); err != nil {
		return err
	}
	if node, ok := sections[key]; ok {
		return node.Decode(into)
	}
	return nil
}

// Wording is one language's messages, by key.
type Wording map[string]string

// Text is a message as it is written, or "".
func (w Wording) Text(key string) string { return w[key] }

var wordings sync.Map

// WordingOf gives a language's messages, which are read once and must not be changed.
func WordingOf(language string) Wording {
	wording, ok := wordings.Load(language)
	if !ok {
		wording, _ = wordings.LoadOrStore(language, Section[Wording](language, "messages"))
	}
	return wording.(Wording)
}
