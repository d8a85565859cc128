package config

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// settingsFile hands the values of one YAML file to their settings.
type settingsFile struct {
	path     string
	settings []*setting
	seen     []string
}

func readFile(path string, settings []*setting) error {
	text, err := readText(path)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	file := settingsFile{path: path, settings: settings}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return syntaxError(path, err)
		}
		if err := file.section("", document.Content[0]); err != nil {
			return err
		}
	}
}

// syntaxError keeps only the line number, since the library's words can quote the file.
func syntaxError(path string, err error) error {
	var line int
	if _, scanErr := fmt.Sscanf(err.Error(), "yaml: line %d:", &line); scanErr == nil {
		path = fmt.Sprintf("%s, near line %d", path, line)
	}
	return fmt.Errorf("%s: not valid YAML; indent with spaces, and put quotes round a value that has punctuation", path)
}

func (f *settingsFile) at(node *yaml.Node) string {
	return fmt.Sprintf("%s, line %d", f.path, node.Line)
}

func (f *settingsFile) section(prefix string, node *yaml.Node) error {
	if node.Tag == "!!null" {
		return nil
	}
	if node.Kind != yaml.MappingNode {
		return fmt.Errorf(`%s* (%s): expected lines of "key: value", with a space after the colon`, prefix, f.at(node))
	}
	var errs []error
	for pair := range slices.Chunk(node.Content, 2) {
		errs = append(errs, f.entry(prefix+pair[0].Value, f.at(pair[0]), pair[1]))
	}
	return errors.Join(errs...)
}

func (f *settingsFile) entry(key, origin string, value *yaml.Node) error {
	if value.Kind == yaml.AliasNode {
		value = value.Alias
	}
	for _, s := range f.settings {
		if s.key == key {
			return f.value(s, origin, value)
		}
		if strings.HasPrefix(s.key, key+".") {
			return f.section(key+".", value)
		}
	}
	// A missing space joins a value, which may be a secret, to its key.
	if end := strings.IndexAny(key, ":= "); end >= 0 {
		key = key[:end] + "…"
	}
	return fmt.Errorf("%s (%s): unknown key", key, origin)
}

func (f *settingsFile) value(s *setting, origin string, node *yaml.Node) error {
	if slices.Contains(f.seen, s.key) {
		return fmt.Errorf("%s (%s): given twice", s.key, origin)
	}
	f.seen = append(f.seen, s.key)
	values := []*yaml.Node{node}
	if node.Kind == yaml.SequenceNode && s.field.Kind() == reflect.Slice {
		values = node.Content
	}
	var texts []string
	for _, value := range values {
		if value.Kind != yaml.ScalarNode || !strings.HasPrefix(value.Tag, "!!") {
			return fmt.Errorf("%s (%s): expected a plain value; put quotes round it", s.key, origin)
		}
		if value.Tag != "!!null" {
			texts = append(texts, value.Value)
		}
	}
	s.setText(strings.Join(texts, ","), origin)
	return nil
}
