package tools

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"tuppence/models"
	"tuppence/models/report"
)

// MaxArgumentBytes bounds one call's arguments.
const MaxArgumentBytes = 16 << 10

// schema is a tool's arguments as the server checks them, and as the model is told of them.
type schema struct {
	strict *jsonschema.Resolved
	// offered leaves out most patterns and limits, which cost many tokens and which few servers enforce.
	offered json.RawMessage
}

// schemaOf builds a tool's schema from a struct. Required names fields that are optional in a struct that it embeds.
func schemaOf[A any](name string, required []string) *schema {
	offered := must(jsonschema.For[A](&jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[models.AccountKind](): oneOf(models.AccountKinds...),
		reflect.TypeFor[models.Kind]():        oneOf(models.Expense, models.Income, models.Transfer),
		reflect.TypeFor[models.Period]():      oneOf(models.Periods...),
		reflect.TypeFor[report.Grouping]():    oneOf(report.ByCategory, report.ByTag, report.ByMember, report.ByAccount, report.ByMonth),
	}}))
	offered.Required = append(required, offered.Required...)
	strict := offered.CloneSchemas()
	describe("", offered, strict)
	// llama.cpp holds a model to a pattern, which is worth its tokens for the everyday entry.
	if name == "propose_expense" {
		offered.Properties["amount"].Pattern = `^[0-9.]+$`
	}
	return &schema{must(strict.Resolve(nil)), must(json.Marshal(offered))}
}

// must is for what can fail only if a struct in this package is wrong.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const figurePattern = `[0-9]{1,15}(\.[0-9]{1,4})?$`

// describe gives a field its rules, which go by its name: it means the same in every tool.
func describe(field string, offered, strict *jsonschema.Schema) {
	switch field {
	case "amount":
		strict.Pattern = `^` + figurePattern
	case "balance":
		strict.Pattern = `^-?` + figurePattern
	case "currency":
		strict.Pattern = `^[A-Za-z]{3}$`
	case "date", "since", "until", "due", "starts", "ends":
		strict.Pattern = `^[0-9]{4}-[0-9]{2}-[0-9]{2}$`
	case "month":
		strict.Pattern = `^[0-9]{4}-[0-9]{2}$`
	case "id":
		strict.Pattern = `^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`
	case "expected_version", "every", "limit", "number":
		strict.Minimum = new(1.0)
	case "rationale", "description", "name", "person":
		strict.Pattern = `\S`
	}
	if len(offered.Types) > 0 { // A list or a pointer, whose other type is null.
		offered.Type, offered.Types = offered.Types[1], nil
	}
	if offered.Items != nil {
		describe("", offered.Items, strict.Items)
	}
	for name, property := range offered.Properties {
		describe(name, property, strict.Properties[name])
	}
	if field == "lines" { // A receipt's discounts are negative.
		strict.Items.Properties["amount"].Pattern = `^-?` + figurePattern
	}
}

func oneOf[T ~string](values ...T) *jsonschema.Schema {
	s := &jsonschema.Schema{Type: "string"}
	for _, value := range values {
		s.Enum = append(s.Enum, string(value))
	}
	return s
}

// decode validates arguments and fills a struct with them. An optional field that is null or blank is absent.
func (s *schema) decode(raw json.RawMessage, into any) error {
	var fields map[string]any
	if err := json.Unmarshal(raw, &fields); err != nil {
		return malformed(err.Error())
	}
	root := s.strict.Schema()
	maps.DeleteFunc(fields, func(name string, value any) bool {
		text, isText := value.(string)
		blank := value == nil || (isText && strings.TrimSpace(text) == "")
		return blank && root.Properties[name] != nil && !slices.Contains(root.Required, name)
	})
	if err := s.strict.Validate(fields); err != nil {
		return malformed(strings.TrimPrefix(err.Error(), "validating root: "))
	}
	// What is decoded is what was validated, even if the text repeats a key.
	valid, err := json.Marshal(fields)
	if err == nil {
		err = json.Unmarshal(valid, into)
	}
	if err != nil {
		return malformed(err.Error())
	}
	return nil
}
