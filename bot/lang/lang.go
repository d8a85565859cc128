// Package lang holds every word that the bot says or reads. A language is a
// folder of YAML under data/, in one file or several, and needs no code.
package lang

import (
	"bytes"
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
func Section[T any](language, key string) T {
	var value T
	for _, file := range filesWith(language, key) {
		var sections map[string]yaml.Node
		err := yaml.Unmarshal(file.text, &sections)
		if node, ok := sections[key]; ok && err == nil {
			err = node.Decode(&value)
		}
		if err != nil {
			panic(fmt.Errorf("%s: %w", file.name, err))
		}
	}
	return value
}

type dataFile struct {
	name string
	text []byte
}

// filesWith passes over files without the key, since parsing is most of the cost of a first answer.
func filesWith(language, key string) []dataFile {
	names, _ := fs.Glob(data, path.Join("data", language, "*.yaml"))
	var files []dataFile
	for _, name := range names {
		text, _ := data.ReadFile(name)
		if bytes.HasPrefix(text, []byte(key+":")) || bytes.Contains(text, []byte("\n"+key+":")) {
			files = append(files, dataFile{name, text})
		}
	}
	return files
}
