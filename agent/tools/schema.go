package tools

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"tuppence/models"
)

// MaxArgumentBytes bounds one call's arguments.
const MaxArgumentBytes = 16 << 10

// schema is a tool's arguments as the server checks them, and as a chat model is told of them.
//
// A field's "brief" tag says how a chat model is told: "-" leaves the field out, "required" asks for it though the
// server does not insist, and "categories" or "accounts" offers the household's names.
type schema struct {
	strict *jsonschema.Resolved
	// short has no descriptions, patterns or limits, which cost many tokens and which few servers enforce.
	short *jsonschema.Schema
	// tags holds each field's "brief" tag.
	tags map[string]string
}

// choices holds the values of the fields that have a fixed list.
type choices map[string][]string

func schemaOf[A any](choices choices) *schema {
	strict := must(jsonschema.For[A](nil))
	for field, values := range choices {
		offer(strict.Properties[field], values)
	}
	s := &schema{short: strict.CloneSchemas(), tags: map[string]string{}}
	constrain("", strict)
	s.strict = must(strict.Resolve(nil))

	shorten(s.short)
	for _, field := range reflect.VisibleFields(reflect.TypeFor[A]()) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		s.tags[name] = field.Tag.Get("brief")
		switch s.tags[name] {
		case "-":
			delete(s.short.Properties, name)
		case "required":
			s.short.Required = append(slices.Clip(s.short.Required), name)
		}
	}
	return s
}

// must is for what can fail only if a struct in this package is wrong.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// offer limits a field, or the items of a list, to some values. With none, it stays open.
func offer(field *jsonschema.Schema, values []string) {
	if field.Items != nil {
		field = field.Items
	}
	for _, value := range values {
		field.Enum = append(field.Enum, value)
	}
}

const figurePattern = `[0-9]{1,15}(\.[0-9]{1,4})?$`

// constrain gives a field its rules, which go by its name: it means the same in every tool.
func constrain(field string, s *jsonschema.Schema) {
	switch field {
	case "amount", "over", "under":
		s.Pattern = `^` + figurePattern
	case "currency":
		s.Pattern = `^[A-Za-z]{3}$`
	case "date", "due":
		s.Pattern = `^[0-9]{4}-[0-9]{2}-[0-9]{2}$`
	case "since", "until":
		s.Pattern = `^[0-9]{4}-[0-9]{2}(-[0-9]{2})?$`
	case "limit":
		s.Minimum = new(1.0)
	case "rationale", "question":
		s.Pattern = `\S`
	}
	if s.Items != nil {
		constrain("", s.Items)
	}
	for name, property := range s.Properties {
		constrain(name, property)
	}
	// A receipt's discount, an overdrawn balance and a sum taken out of a goal are negative.
	if field == "lines" {
		s.Items.Properties["amount"].Pattern = `^-?` + figurePattern
	} else if s.Properties["what"] != nil {
		s.Properties["amount"].Pattern = `^[-+]?` + figurePattern
	}
}

func shorten(s *jsonschema.Schema) {
	s.Description = ""
	if len(s.Types) > 0 { // A list, whose other type is null.
		s.Type, s.Types = s.Types[1], nil
	}
	if s.Items != nil {
		shorten(s.Items)
	}
	for _, property := range s.Properties {
		shorten(property)
	}
}

// Names are the household's names that a chat model chooses from. An empty list leaves the field open.
type Names struct{ Categories, Accounts []string }

// maxNamesBytes bounds one list of names in a schema.
const maxNamesBytes = 500

// NamesIn gives each of a household's lists that can stand in a schema. It must be short, and since a
// chat template prints a schema as it is, no name in it may hold a character that the template uses as markup.
func NamesIn(house *models.Household, speaker models.Member) Names {
	offerable := func(names []string) []string {
		if all := strings.Join(names, `","`); len(all) > maxNamesBytes || strings.ContainsAny(all, "<>[]{}|｜\\") {
			return nil
		}
		return names
	}
	return Names{offerable(models.Names(models.Live(house.Categories))), offerable(models.Names(house.AccountsFor(speaker)))}
}

func (s *schema) brief(names Names) json.RawMessage {
	brief := s.short.CloneSchemas()
	for name, field := range brief.Properties {
		offer(field, choices{"categories": names.Categories, "accounts": names.Accounts}[s.tags[name]])
	}
	// llama.cpp holds a model to a pattern, which is worth its tokens where the amount cannot be left out.
	if slices.Contains(brief.Required, "amount") {
		brief.Properties["amount"].Pattern = `^[0-9.]+$`
	}
	return must(json.Marshal(brief))
}

// decode validates arguments and fills a struct with them. An optional field that is null or blank is absent.
func (s *schema) decode(raw json.RawMessage, into any) error {
	var fields map[string]any
	if err := json.Unmarshal(raw, &fields); err != nil {
		return Malformed("%v", err)
	}
	root := s.strict.Schema()
	maps.DeleteFunc(fields, func(name string, value any) bool {
		text, isText := value.(string)
		blank := value == nil || (isText && strings.TrimSpace(text) == "")
		return blank && root.Properties[name] != nil && !slices.Contains(root.Required, name)
	})
	if err := s.strict.Validate(fields); err != nil {
		return Malformed("%s", strings.TrimPrefix(err.Error(), "validating root: "))
	}
	// What is decoded is what was validated, even if the text repeats a key.
	valid, err := json.Marshal(fields)
	if err == nil {
		err = json.Unmarshal(valid, into)
	}
	if err != nil {
		return Malformed("%v", err)
	}
	return nil
}
