package faketelegram

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"sync"

	"tuppence/internal/testing/fakes/shareddata"
)

// spec is the published list of the Bot API's methods and types.
type spec struct {
	Methods map[string]shape `json:"methods"`
	Types   map[string]shape `json:"types"`
}

type shape struct {
	Subtypes []string `json:"subtypes"`
	Fields   []field  `json:"fields"`
}

type field struct {
	Name     string   `json:"name"`
	Types    []string `json:"types"`
	Required bool     `json:"required"`
}

// loadSpec gives nil where the file is absent.
var loadSpec = sync.OnceValues(func() (api *spec, err error) {
	path, found := shareddata.Find("telegram/bot-api.json")
	if !found {
		return nil, nil
	}
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &api)
	}
	return api, err
})

// uploaded stands for a file among decoded JSON values.
type uploaded struct{}

// checkSpec is stricter than Telegram, which passes over a misspelt parameter.
func checkSpec(method string, c *call) error {
	api, err := loadSpec()
	if api == nil || err != nil {
		return err
	}
	signature, known := api.Methods[method]
	if !known {
		return fmt.Errorf("there is no method %s", method)
	}
	values := map[string]any{}
	for name, text := range c.params {
		var value any
		isText := slices.ContainsFunc(signature.Fields, func(f field) bool { return f.Name == name && slices.Contains(f.Types, "String") })
		if isText || json.Unmarshal([]byte(text), &value) != nil {
			value = text
		}
		values[name] = value
	}
	for name := range c.files {
		values[name] = uploaded{}
	}
	return api.checkFields(signature, values)
}

func (api *spec) checkFields(of shape, values map[string]any) error {
	for name := range values {
		if !slices.ContainsFunc(of.Fields, func(f field) bool { return f.Name == name }) {
			return fmt.Errorf("there is no field %s", name)
		}
	}
	for _, f := range of.Fields {
		value, given := values[f.Name]
		if !given && f.Required {
			return fmt.Errorf("%s is required", f.Name)
		}
		if given && !api.isAny(f.Types, value) {
			return fmt.Errorf("%s is not a valid %s", f.Name, strings.Join(f.Types, " or "))
		}
	}
	return nil
}

func (api *spec) isAny(types []string, value any) bool {
	return slices.ContainsFunc(types, func(name string) bool { return api.is(name, value) })
}

func (api *spec) is(typeName string, value any) bool {
	switch value := value.(type) {
	case string:
		return typeName == "String"
	case bool:
		return typeName == "Boolean"
	case float64:
		return typeName == "Float" || (typeName == "Integer" && value == math.Trunc(value))
	case uploaded:
		return typeName == "InputFile"
	case []any:
		itemType, isArray := strings.CutPrefix(typeName, "Array of ")
		return isArray && !slices.ContainsFunc(value, func(item any) bool { return !api.is(itemType, item) })
	case map[string]any:
		object, known := api.Types[typeName]
		if len(object.Subtypes) > 0 {
			return api.isAny(object.Subtypes, value)
		}
		return known && api.checkFields(object, value) == nil
	}
	return false
}
