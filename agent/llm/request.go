package llm

import (
	"encoding/base64"
	"strings"

	"github.com/sashabaranov/go-openai"
)

const noArguments = "{}"

// isBlank finds a message that would go without content, which servers refuse.
func isBlank(m Message) bool {
	return m.Role != ToolResult && strings.TrimSpace(m.Text) == "" && m.Image == nil && len(m.Calls) == 0
}

// noReasoning stands in for reasoning that was not kept. It is the least that DeepSeek accepts.
const noReasoning = " "

func wireMessages(messages []Message, reasoningOnEveryMessage bool) []openai.ChatCompletionMessage {
	wire := make([]openai.ChatCompletionMessage, len(messages))
	for i, m := range messages {
		w := openai.ChatCompletionMessage{Role: string(m.Role), Content: m.Text, ToolCallID: m.CallID, ReasoningContent: m.Reasoning}
		if m.Role == ToolResult && m.Text == "" {
			w.Content = "(empty)"
		}
		if reasoningOnEveryMessage && m.Role == Assistant && m.Reasoning == "" {
			w.ReasoningContent = noReasoning
		}
		if m.Image != nil {
			w.Content, w.MultiContent = "", wireParts(m.Text, *m.Image)
		}
		for _, call := range m.Calls {
			arguments := string(call.Arguments)
			if !isObject(arguments) {
				arguments = noArguments
			}
			w.ToolCalls = append(w.ToolCalls, openai.ToolCall{
				ID: call.ID, Type: openai.ToolTypeFunction, Function: openai.FunctionCall{Name: call.Name, Arguments: arguments},
			})
		}
		wire[i] = w
	}
	return wire
}

func wireParts(text string, image Image) (parts []openai.ChatMessagePart) {
	if text != "" {
		parts = append(parts, openai.ChatMessagePart{Type: openai.ChatMessagePartTypeText, Text: text})
	}
	url := "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(image.jpeg)
	return append(parts, openai.ChatMessagePart{Type: openai.ChatMessagePartTypeImageURL, ImageURL: &openai.ChatMessageImageURL{URL: url}})
}

func wireTools(tools []Tool) (wire []openai.Tool) {
	for _, tool := range tools {
		wire = append(wire, openai.Tool{Type: openai.ToolTypeFunction, Function: &openai.FunctionDefinition{
			Name: tool.Name, Description: tool.Description, Parameters: tool.Schema,
		}})
	}
	return wire
}
