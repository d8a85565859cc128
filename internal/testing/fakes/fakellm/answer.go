package fakellm

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"time"
)

type object = map[string]any

// Answer is one scripted response. For a transcription, Text is the transcript.
type Answer struct {
	Text  string
	Calls []Call
	// SignInDetails puts the calls' signatures in the message's reasoning_details, as OpenRouter does.
	SignInDetails bool
	// Finish is by default "stop" or "tool_calls".
	Finish string
	Delay  time.Duration
	// Status is by default 200. Body, if set, is sent as it is.
	Status     int
	Body       string
	RetryAfter string
}

// Call is a scripted tool call.
type Call struct {
	Name string
	// Arguments need not be valid JSON.
	Arguments string
	// ID is by default a new one; NoID sends it empty.
	ID   string
	NoID bool
	// AsObject sends Arguments as an object, and not as a string.
	AsObject bool
	// Signature is a thought signature, which must come back with the call.
	Signature string
}

// Say answers with text.
func Say(text string) Answer { return Answer{Text: text} }

// CallTool answers with one tool call.
func CallTool(name, arguments string) Answer {
	return Answer{Calls: []Call{{Name: name, Arguments: arguments}}}
}

// Fail answers with an HTTP error.
func Fail(status int, message string) Answer {
	body, _ := json.Marshal(object{"error": object{"message": message, "code": status}})
	return Answer{Status: status, Body: string(body)}
}

// FailWith200 answers with an error inside a 200, as OpenRouter does.
func FailWith200(code int, message string) Answer { return Answer{Body: Fail(code, message).Body} }

func (s *Server) numberCalls(answer Answer) Answer {
	answer.Calls = slices.Clone(answer.Calls)
	for i := range answer.Calls {
		call := &answer.Calls[i]
		s.calls++
		if !call.NoID {
			call.ID = cmp.Or(call.ID, fmt.Sprint("call_", s.calls))
		}
		if call.ID != "" {
			s.signatures[call.ID] = call.Signature
		}
	}
	return answer
}

func (a Answer) completion(model string) object {
	message, finish := object{"role": "assistant", "content": nil}, "stop"
	if a.Text != "" {
		message["content"] = a.Text
	}
	var calls, details []object
	for _, call := range a.Calls {
		function := object{"name": call.Name, "arguments": call.Arguments}
		if call.AsObject {
			function["arguments"] = json.RawMessage(call.Arguments)
		}
		wire := object{"id": call.ID, "type": "function", "function": function}
		if call.Signature != "" && a.SignInDetails {
			details = append(details, object{"type": "reasoning.encrypted", "id": call.ID, "data": call.Signature})
			message["reasoning_details"] = details
		} else if call.Signature != "" {
			wire["extra_content"] = object{"google": object{"thought_signature": call.Signature}}
		}
		calls = append(calls, wire)
		message["tool_calls"], finish = calls, "tool_calls"
	}
	return object{
		"id": "chatcmpl-fake", "object": "chat.completion", "model": model,
		"choices": []object{{"index": 0, "message": message, "finish_reason": cmp.Or(a.Finish, finish)}},
		"usage":   object{"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120},
	}
}
