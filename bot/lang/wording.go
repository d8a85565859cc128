package lang

import (
	"fmt"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

// Wording is one language's messages, by key. Parsing them all would be the
// largest part of a first answer, so each is parsed when it is first said.
type Wording map[string]*message

type message struct {
	source string
	parse  sync.Once
	text   string
}

// WordingOf finds where each message starts: at two spaces' indent, under "messages".
func WordingOf(language string) Wording {
	wording := Wording{}
	for _, file := range filesWith(language, "messages") {
		_, rest, _ := strings.Cut("\n"+string(file.text), "\nmessages:\n")
		var last *message
		var start, end int
		for line := range strings.Lines(rest) {
			indent, at := len(line)-len(strings.TrimLeft(line, " ")), end
			end += len(line)
			if text := strings.TrimSpace(line); text != "" && text[0] != '#' && indent <= 2 {
				if indent == 0 {
					break
				}
				key, _, _ := strings.Cut(text, ":")
				last, start = &message{}, at
				wording[strings.Trim(key, `"'`)] = last
			}
			if last != nil {
				last.source = rest[start:end]
			}
		}
	}
	return wording
}

// Text is a message as it is written, or "".
func (w Wording) Text(key string) string {
	m := w[key]
	if m == nil {
		return ""
	}
	m.parse.Do(func() {
		var alone map[string]string
		if err := yaml.Unmarshal([]byte(m.source), &alone); err != nil {
			panic(fmt.Errorf("%s: %w", key, err)) // The data is compiled in and tested.
		}
		m.text = alone[key]
	})
	return m.text
}
