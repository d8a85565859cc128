package fakellm

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

func (r Request) check(signatures map[string]string) error {
	switch {
	case r.Model == "":
		return errors.New("no model")
	case r.Audio != nil:
		return nil
	case len(r.Messages) == 0:
		return errors.New("no messages")
	case r.MaxTokens > 0 && r.MaxCompletionTokens > 0:
		return errors.New("both token limits")
	case r.ToolChoice != "" && len(r.Tools) == 0:
		return errors.New("tool_choice without tools")
	}
	for _, tool := range r.Tools {
		if err := tool.Function.check(); err != nil {
			return fmt.Errorf("tool %q: %w", tool.Function.Name, err)
		}
	}
	var unanswered []string
	for i, m := range r.Messages {
		if err := m.check(signatures); err != nil {
			return fmt.Errorf("message %d: %w", i, err)
		}
		if m.Role == "tool" {
			at := slices.Index(unanswered, m.CallID)
			if at < 0 {
				return fmt.Errorf("message %d answers no open tool call", i)
			}
			unanswered = slices.Delete(unanswered, at, at+1)
		} else if len(unanswered) > 0 {
			break
		}
		for _, call := range m.Calls {
			if call.ID == "" || slices.Contains(unanswered, call.ID) {
				return fmt.Errorf("message %d: an empty or repeated tool call ID", i)
			}
			unanswered = append(unanswered, call.ID)
		}
	}
	if len(unanswered) > 0 {
		return fmt.Errorf("unanswered tool calls: %q", unanswered)
	}
	return nil
}

func (m Message) check(signatures map[string]string) error {
	switch {
	case !slices.Contains([]string{"system", "user", "assistant", "tool"}, m.Role):
		return fmt.Errorf("unknown role %q", m.Role)
	case m.Content.Text == "" && len(m.Content.Images) == 0 && len(m.Calls) == 0:
		return errors.New("no content")
	case slices.ContainsFunc(m.Content.Images, func(url string) bool { return !strings.HasPrefix(url, "data:image/") }):
		return errors.New("an image that is not a data URL")
	}
	for _, call := range m.Calls {
		var arguments object
		if json.Unmarshal([]byte(call.Function.Arguments), &arguments) != nil || arguments == nil || call.Function.Name == "" {
			return errors.New("invalid tool call arguments or name")
		}
		if want := signatures[call.ID]; want != "" && call.Extra.Google.Signature != want && !slices.Contains(m.Details, Detail{call.ID, want}) {
			return errors.New("a tool call lacks its thought_signature")
		}
	}
	return nil
}

func (t Tool) check() error {
	if !regexp.MustCompile(`^[A-Za-z0-9_-]{1,64}$`).MatchString(t.Name) {
		return errors.New("invalid name")
	}
	var root schema
	if err := json.Unmarshal(t.Parameters, &root); err != nil {
		return err
	}
	if string(root.Type) != `"object"` || root.AnyOf != nil {
		return errors.New("the schema's root must be an object")
	}
	return root.checkShape()
}

// checkShape wants, as OpenAI does, an object's properties and an array's
// items; and, as Gemini does, at least one property, and one type.
func (s schema) checkShape() error {
	switch {
	case string(s.Type) == `"object"` && len(s.Properties) == 0:
		return errors.New("object schema missing properties")
	case string(s.Type) == `"array"` && s.Items == nil:
		return errors.New("array schema missing items")
	case strings.HasPrefix(string(s.Type), "["):
		return errors.New("type is a list")
	case s.Items != nil:
		return s.Items.checkShape()
	}
	var errs []error
	for _, property := range s.Properties {
		errs = append(errs, property.checkShape())
	}
	return errors.Join(errs...)
}

type schema struct {
	Type       json.RawMessage
	Properties map[string]schema
	Items      *schema
	AnyOf      []schema
}
