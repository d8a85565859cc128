package llm

import (
	"net/http"
	"regexp"

	"github.com/sashabaranov/go-openai"
)

const (
	// lowTemperature suits copying figures; a server's own is about 1. At 0, thinking models can loop.
	lowTemperature = 0.2
	// minTokenLimit still leaves room for a few tool calls.
	minTokenLimit = 512
)

// keepsOwnTemperature matches Gemini from version 3 on, and the aliases for its latest models.
// They accept a low temperature, but Google warns that it can make them loop.
var keepsOwnTemperature = regexp.MustCompile(`(?i)gemini-([3-9]|\d\d|.*latest)`)

// dialect is the choices in a request on which servers disagree.
type dialect struct {
	maxTokens               int
	useNewLimitField        bool
	useLowTemperature       bool
	reasoningEffort         string
	reasoningOnEveryMessage bool
	neverRequireTool        bool
}

// firstDialect is what is tried before the server has refused anything.
func firstDialect(options Options) dialect {
	return dialect{
		maxTokens:         options.MaxTokens,
		useNewLimitField:  options.TokenLimitField == newLimitField,
		useLowTemperature: options.Temperature == nil && !keepsOwnTemperature.MatchString(options.Model),
		reasoningEffort:   options.ReasoningEffort,
	}
}

// refusal is a failed request, and the settings that it was built from.
type refusal struct {
	*Error
	sent    openai.ChatCompletionRequest
	options Options
}

func (r refusal) names(term string) bool { return r.Kind == Refused && r.MentionsAny(term) }

// adjustments says how to change a request for each refusal that is understood, the most specific
// first. To support another server's rule, add a row, and add its words to protocolTerms.
var adjustments = []struct {
	applies func(refusal) bool
	change  func(*dialect)
}{
	{
		// vLLM counts the limit against the context, and Groq against the tokens allowed in a minute.
		applies: func(r refusal) bool {
			return r.Status == http.StatusRequestEntityTooLarge || r.MentionsAny(termLimitTooLarge, termMaxContext)
		},
		change: func(d *dialect) { d.maxTokens = min(d.maxTokens, max(d.maxTokens/2, minTokenLimit)) },
	},
	{
		// OpenAI's reasoning models take only the newer name for the limit.
		applies: func(r refusal) bool {
			mayRename := r.sent.MaxCompletionTokens == 0 && r.options.TokenLimitField != oldLimitField
			return mayRename && r.names(newLimitField) && !r.MentionsAny(termLimitTooLarge)
		},
		change: func(d *dialect) { d.useNewLimitField = true },
	},
	{
		applies: func(r refusal) bool { return r.names("temperature") },
		change:  func(d *dialect) { d.useLowTemperature = false },
	},
	{
		// OpenAI's gpt-5.6 models take tools only with reasoning turned off.
		applies: func(r refusal) bool { return r.names("reasoning_effort") && r.sent.ReasoningEffort == "" },
		change:  func(d *dialect) { d.reasoningEffort = openai.ReasoningEffortNone },
	},
	{
		// DeepSeek wants reasoning on each of its earlier messages, and the history keeps none.
		applies: func(r refusal) bool { return r.names("reasoning_content") },
		change:  func(d *dialect) { d.reasoningOnEveryMessage = true },
	},
	{
		// Servers word this refusal in many ways, so the test is whether the request works without.
		applies: func(r refusal) bool {
			return r.sent.ToolChoice != nil && (r.Kind == Refused || r.MentionsAny("tool_choice"))
		},
		change: func(d *dialect) { d.neverRequireTool = true },
	},
}

// adjust makes the first change that answers a refusal, and reports whether there was one.
// No change is ever undone by another, so the retries end.
func (d *dialect) adjust(r refusal) bool {
	before := *d
	for _, adjustment := range adjustments {
		if adjustment.applies(r) {
			adjustment.change(d)
		}
		if *d != before {
			return true
		}
	}
	return false
}
