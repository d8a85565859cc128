package config

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/encoding"
	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tuppence/models"
)

const maxFileBytes = 1 << 20

// setting is one field of Config, with the text that was last given for it.
type setting struct {
	key    string
	tag    reflect.StructTag
	field  reflect.Value
	text   string
	origin string
}

func (c *Config) settings() []*setting { return settingsOf(reflect.ValueOf(c).Elem(), "") }

func settingsOf(section reflect.Value, prefix string) (all []*setting) {
	for declared, field := range section.Fields() {
		key := prefix + declared.Tag.Get("key")
		if field.Kind() == reflect.Struct {
			all = append(all, settingsOf(field, key+".")...)
		} else {
			all = append(all, &setting{key: key, tag: declared.Tag, field: field, text: declared.Tag.Get("default")})
		}
	}
	return all
}

func (s *setting) variable() string {
	return variablePrefix + strings.ToUpper(strings.ReplaceAll(s.key, ".", "_"))
}

// setText ignores blank text, which is how Compose passes on a variable that is not set.
func (s *setting) setText(text, origin string) {
	text = strings.TrimSpace(text)
	if text != "" {
		s.text, s.origin = text, origin
	}
}

func (s *setting) readVariable() error {
	name := s.variable()
	text, path := os.Getenv(name), os.Getenv(name+"_FILE")
	if path == "" {
		s.setText(text, name)
		return nil
	}
	if text != "" {
		return fmt.Errorf("%s: set %s or %[2]s_FILE, not both", s.key, name)
	}
	text, err := readText(path)
	if err == nil && strings.TrimSpace(text) == "" {
		err = errors.New("the file is empty")
	}
	if err != nil {
		return fmt.Errorf("%s (%s_FILE): %w", s.key, name, err)
	}
	s.setText(text, name+"_FILE")
	return nil
}

// readText reads a small file as any editor saves it. Its error leaves out the
// path, in case a secret was put where its file's name belongs.
func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", fmt.Errorf("cannot open the file: %w", errors.Unwrap(err))
	}
	defer file.Close()
	decoded := transform.NewReader(file, textunicode.BOMOverride(encoding.Nop.NewDecoder()))
	text, err := io.ReadAll(io.LimitReader(decoded, maxFileBytes+1))
	if err != nil {
		return "", fmt.Errorf("cannot read the file: %w", err)
	}
	if len(text) > maxFileBytes {
		return "", errors.New("the file is larger than 1 MiB")
	}
	return string(text), nil
}

func (s *setting) apply() error {
	if s.text == "" {
		return nil
	}
	text, err := applyRule(s.tag.Get("rule"), s.text)
	if choices := strings.Fields(s.tag.Get("oneof")); len(choices) > 0 {
		text = strings.ToLower(text)
		if !slices.Contains(choices, text) {
			err = errors.New("must be one of " + strings.Join(choices, ", "))
		}
	}
	if err == nil {
		err = s.store(text)
	}
	if err != nil {
		return fmt.Errorf("%s (%s): %w", s.key, s.origin, err)
	}
	return nil
}

func (s *setting) store(text string) (err error) {
	switch field := s.field.Addr().Interface().(type) {
	case *time.Duration:
		*field, err = time.ParseDuration(text)
		if err != nil || *field <= 0 {
			return errors.New("must be a length of time above zero, with its unit, such as 90s or 5m")
		}
	case *int:
		*field, err = strconv.Atoi(text)
		if err != nil || *field < 0 {
			return errors.New("must be a whole number, and not negative")
		}
	case *bool:
		*field, err = parseSwitch(text)
	case **float32:
		var number float64
		number, err = strconv.ParseFloat(text, 32)
		*field = new(float32(number))
	case *slog.Level:
		err = field.UnmarshalText([]byte(text))
	case *[]models.Identity:
		for _, item := range items(text) {
			*field = append(*field, models.Identity(item))
		}
	default:
		s.field.SetString(text)
	}
	return err
}

func parseSwitch(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "on", "1":
		return true, nil
	case "false", "no", "off", "0":
		return false, nil
	}
	return false, errors.New("must be true or false")
}

func items(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}
