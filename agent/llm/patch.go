package llm

import (
	"encoding/json"
	"errors"
	"slices"
)

// object is a JSON object whose values stay as they were written, so that
// changing one field reorders no schema and rounds no number.
type object map[string]json.RawMessage

// edit changes the value under a key, if there is one.
func edit[T any](o object, key string, change func(T) error) error {
	if !present(o[key]) {
		return nil
	}
	var err error
	o[key], err = rewrite(o[key], change)
	return err
}

func rewrite[T any](text []byte, change func(T) error) ([]byte, error) {
	var value T
	if err := json.Unmarshal(text, &value); err != nil {
		return nil, err
	}
	if err := change(value); err != nil {
		return nil, err
	}
	return json.Marshal(value)
}

func editEach(o object, key string, change func(i int, item object) error) error {
	return edit(o, key, func(items []object) (err error) {
		for i, item := range items {
			err = errors.Join(err, change(i, item))
		}
		return err
	})
}

// restore puts back what go-openai leaves out of a request: a temperature of zero, and thought signatures.
func restore(body []byte, messages []Message, zeroTemperature bool) ([]byte, error) {
	signed := slices.ContainsFunc(messages, func(m Message) bool {
		return present(m.Details) || slices.ContainsFunc(m.Calls, func(call ToolCall) bool { return present(call.Extra) })
	})
	if !signed && !zeroTemperature {
		return body, nil
	}
	return rewrite(body, func(request object) error {
		if zeroTemperature {
			request["temperature"] = json.RawMessage("0")
		}
		return editEach(request, "messages", func(m int, message object) error {
			if details := messages[m].Details; present(details) {
				message["reasoning_details"] = details
			}
			return editEach(message, "tool_calls", func(c int, call object) error {
				if extra := messages[m].Calls[c].Extra; present(extra) {
					call["extra_content"] = extra
				}
				return nil
			})
		})
	})
}

// droppedFields is what go-openai does not read of an answer.
type droppedFields struct {
	// extras holds each tool call's extra_content, by position, since IDs may be empty.
	extras  []json.RawMessage
	details json.RawMessage
}

// patchAnswer saves what go-openai would drop from an answer, and turns arguments sent
// as an object, which would fail the whole answer, into a string.
func (d *droppedFields) patchAnswer(body []byte) ([]byte, error) {
	return rewrite(body, func(answer object) error {
		return editEach(answer, "choices", func(i int, choice object) error {
			return edit(choice, "message", func(message object) error {
				if i == 0 {
					d.details = message["reasoning_details"]
				}
				return editEach(message, "tool_calls", func(_ int, call object) error {
					d.extras = append(d.extras, call["extra_content"])
					return edit(call, "function", quoteArguments)
				})
			})
		})
	})
}

func quoteArguments(function object) (err error) {
	if arguments := function["arguments"]; present(arguments) && arguments[0] != '"' {
		function["arguments"], err = json.Marshal(string(arguments))
	}
	return err
}
