package llm

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"slices"
	"strings"

	"github.com/sashabaranov/go-openai"
)

func readReply(response openai.ChatCompletionResponse, dropped droppedFields, offered []Tool) Reply {
	choice := response.Choices[0]
	reply := Reply{
		Message: Message{Role: Assistant, Text: answerText(choice.Message)},
		CutOff:  choice.FinishReason == openai.FinishReasonLength,
		Usage:   Usage{Input: response.Usage.PromptTokens, Output: response.Usage.CompletionTokens},
	}
	taken := map[string]bool{"": true}
	for i, wire := range choice.Message.ToolCalls {
		call := readCall(wire, reply.CutOff)
		if taken[call.ID] {
			call.ID = rand.Text()[:9] // Mistral takes only nine letters and digits.
		}
		taken[call.ID] = true
		if i < len(dropped.extras) && present(dropped.extras[i]) {
			call.Extra = dropped.extras[i]
		}
		reply.Calls = append(reply.Calls, call)
		reply.Reasoning, reply.Details = choice.Message.ReasoningContent, dropped.details
	}
	if len(offered) > 0 && containsToolCall(reply.Text, offered) {
		reply.Text, reply.CallAsText = "", len(reply.Calls) == 0
	}
	return reply
}

func readCall(wire openai.ToolCall, cutOff bool) ToolCall {
	arguments := strings.TrimSpace(wire.Function.Arguments)
	if arguments == "" || arguments == "null" {
		arguments = noArguments
	}
	// A server may close the braces of a call that ran out of tokens, so that 1250 reads as 12.
	broken := cutOff || wire.Function.Name == "" || !isObject(arguments)
	if broken {
		arguments = noArguments
	}
	return ToolCall{ID: wire.ID, Name: cmp.Or(wire.Function.Name, "unnamed"), Arguments: json.RawMessage(arguments), Broken: broken}
}

func isObject(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "{") && json.Valid([]byte(text))
}

// answerText leaves out the reasoning that some local servers put in the content.
func answerText(message openai.ChatCompletionMessage) string {
	var all strings.Builder
	all.WriteString(cmp.Or(message.Content, message.Refusal))
	for _, part := range message.MultiContent {
		all.WriteString(part.Text)
	}
	text := all.String()
	if _, after, closed := strings.Cut(text, "</think>"); closed {
		text = after
	}
	text, _, _ = strings.Cut(text, "<think>")
	return strings.TrimSpace(text)
}

// containsToolCall spots a chat template's markup for a call, or a tool's name written as code.
func containsToolCall(text string, offered []Tool) bool {
	marks := []string{"<tool_call", "</tool_call", "[TOOL_CALLS]", "<function", "<|", "<｜", "```tool"}
	for _, tool := range offered {
		marks = append(marks, `"`+tool.Name+`"`, tool.Name+"(", tool.Name+"{", tool.Name+" {")
	}
	bare := strings.Trim(strings.TrimPrefix(text, "```json"), "`[] \r\n")
	return strings.HasPrefix(bare, "{") || slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(text, mark) })
}
