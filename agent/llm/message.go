// Package llm talks to any OpenAI-compatible server, for chat and for speech.
// It evens out the ways in which such servers differ, and bounds time and size.
// It runs no tool and trusts no answer, and its errors hold no key and none of
// the words that were sent or received.
package llm

import "encoding/json"

// Role says whose message it is.
type Role string

// The roles.
const (
	System     Role = "system"
	User       Role = "user"
	Assistant  Role = "assistant"
	ToolResult Role = "tool"
)

// Message is one step of a conversation.
type Message struct {
	Role  Role
	Text  string
	Image *Image
	// Calls are an Assistant's. Each must be followed by its Result, even if it was refused.
	Calls []ToolCall
	// CallID is the call that a ToolResult answers.
	CallID string
	// Reasoning came with Calls, and some servers want it back. It is not for showing.
	Reasoning string
	// Details is OpenRouter's reasoning_details, which holds the thought signatures there.
	Details json.RawMessage
}

// Tool is something that the model may ask for.
type Tool struct {
	Name        string
	Description string
	Schema      json.RawMessage
}

// ToolCall is the model's request for a tool, which may not be one that was offered. It is stored as JSON.
type ToolCall struct {
	// ID is never empty, and is unique within its reply.
	ID   string `json:"id"`
	Name string `json:"name"`
	// Arguments is always a JSON object, not yet checked against any schema.
	Arguments json.RawMessage `json:"arguments"`
	// Broken means that the call was malformed or cut off, and must be refused. Its Arguments are {}.
	Broken bool `json:"broken,omitempty"`
	// Extra holds Gemini's thought signature, without which it refuses the next request.
	Extra json.RawMessage `json:"extra,omitempty"`
}

// Result is the message that answers the call.
func (c ToolCall) Result(text string) Message {
	return Message{Role: ToolResult, CallID: c.ID, Text: text}
}

// Request is one call to the model.
type Request struct {
	Messages []Message
	Tools    []Tool
	// RequireTool asks for a tool call. Servers may ignore or refuse that, so the reply can still be text.
	RequireTool bool
	// AnswerSchema, if set, asks for the text to be JSON of this schema. Servers may ignore that.
	AnswerSchema json.RawMessage
}

// Usage counts tokens, where the server reports them.
type Usage struct{ Input, Output int }

// Reply is the model's answer. Its Message can be added to the conversation as it is.
type Reply struct {
	Message
	// CutOff means that the model ran out of tokens.
	CutOff bool
	Usage  Usage
	// CallAsText means that the model wrote a tool call out instead of making one.
	// That text has been dropped; asking once more, with RequireTool, may help.
	CallAsText bool
}
