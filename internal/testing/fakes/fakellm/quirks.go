package fakellm

import (
	"encoding/base64"
	"fmt"
	"image"
	_ "image/jpeg" // Registers the format.
	_ "image/png"  // Registers the format.
	"net/http"
	"slices"
	"strings"
)

// Quirks make the server act like a particular real one.
type Quirks struct {
	// Key, if set, is the only API key that is accepted.
	Key string
	// RefuseRequired answers tool_choice "required" with 404, as OpenRouter can.
	RefuseRequired bool
	// RefuseMaxTokens wants max_completion_tokens, as OpenAI's reasoning models do.
	RefuseMaxTokens bool
	// RefuseTemperature takes no temperature, as those models do too.
	RefuseTemperature bool
	// ToolsNeedNoReasoning takes tools only with reasoning_effort "none", as OpenAI's gpt-5.6 models do.
	ToolsNeedNoReasoning bool
	// NeedReasoningBack wants reasoning_content on every assistant message, as DeepSeek does.
	NeedReasoningBack bool
	// RefuseEarlierCalls refuses a tool call from an earlier turn, and does not say why.
	RefuseEarlierCalls bool
	// MaxAnswerTokens, if set, refuses a higher token limit in vLLM's words.
	MaxAnswerTokens int
	// TokensPerMinute, if set, answers 413 when the prompt and the token limit are more than that, as Groq does.
	TokensPerMinute int
	// ContextTokens, if set, refuses a longer prompt in llama.cpp's words.
	ContextTokens int
}

// Services holds the quirks of some real services, by name.
var Services = map[string]Quirks{
	"gpt-5.6":   {RefuseMaxTokens: true, RefuseTemperature: true, ToolsNeedNoReasoning: true},
	"deepseek":  {NeedReasoningBack: true},
	"vllm":      {MaxAnswerTokens: 1500},
	"groq":      {TokensPerMinute: 4000},
	"llama.cpp": {ContextTokens: 4096},
}

func (q Quirks) refuse(r Request, authorization string) (refusal Answer, refused bool) {
	limit := max(r.MaxTokens, r.MaxCompletionTokens)
	lacksReasoning := func(m Message) bool { return m.Role == "assistant" && m.Reasoning == "" }
	status, message := http.StatusBadRequest, ""
	switch {
	case q.Key != "" && authorization != "Bearer "+q.Key:
		status, message = http.StatusUnauthorized, "Incorrect API key provided: "+authorization
	case q.RefuseRequired && r.ToolChoice == "required":
		status, message = http.StatusNotFound, "No endpoints found that support the provided value"
	case q.RefuseMaxTokens && r.MaxTokens > 0:
		message = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."
	case q.RefuseTemperature && r.Temperature != nil:
		message = "Unsupported parameter: 'temperature'"
	case q.ToolsNeedNoReasoning && len(r.Tools) > 0 && r.ReasoningEffort != "none":
		message = "Function tools with reasoning_effort are not supported for " + r.Model + " in /v1/chat/completions."
	case q.NeedReasoningBack && slices.ContainsFunc(r.Messages, lacksReasoning):
		message = "The `reasoning_content` in the thinking mode must be passed back to the API."
	case q.RefuseEarlierCalls && r.hasEarlierCalls():
		message = "Invalid request."
	case q.MaxAnswerTokens > 0 && limit > q.MaxAnswerTokens:
		message = fmt.Sprintf("'max_tokens' or 'max_completion_tokens' is too large: %d.", limit)
	case q.TokensPerMinute > 0 && r.promptTokens()+limit > q.TokensPerMinute:
		status, message = http.StatusRequestEntityTooLarge, "Request too large on tokens per minute (TPM)"
	case q.ContextTokens > 0 && r.promptTokens() > q.ContextTokens:
		message = fmt.Sprintf("request (%d tokens) exceeds the available context size (%d tokens), try increasing it", r.promptTokens(), q.ContextTokens)
	default:
		return Answer{}, false
	}
	return Fail(status, message), true
}

// hasEarlierCalls reports whether a tool call stands before a user's message.
func (r Request) hasEarlierCalls() bool {
	first := slices.IndexFunc(r.Messages, func(m Message) bool { return len(m.Calls) > 0 })
	return first >= 0 && slices.ContainsFunc(r.Messages[first:], func(m Message) bool { return m.Role == "user" })
}

// promptTokens estimates a prompt's length. A picture is counted as Qwen2.5-VL counts it.
func (r Request) promptTokens() int {
	const bytesPerToken, pixelsPerToken, maxPictureTokens = 3, 28 * 28, 4096
	textBytes, pictureTokens := len(r.Body), 0
	for _, m := range r.Messages {
		for _, url := range m.Content.Images {
			textBytes -= len(url)
			_, encoded, _ := strings.Cut(url, ",")
			if size, _, err := image.DecodeConfig(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded))); err == nil {
				pictureTokens += min(size.Width*size.Height/pixelsPerToken, maxPictureTokens)
			}
		}
	}
	return textBytes/bytesPerToken + pictureTokens
}
