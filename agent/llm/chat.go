package llm

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"github.com/sashabaranov/go-openai"
)

const (
	oldLimitField = "max_tokens"
	newLimitField = "max_completion_tokens"
)

// Options are a chat model's settings.
type Options struct {
	Server
	// MaxTokens is the longest answer to ask for. It is lowered if the server finds it too high. 0 sends no limit.
	MaxTokens int
	// TokenLimitField is "max_tokens" or "max_completion_tokens". Anything else means
	// the first, which is all that Ollama reads, until it is refused.
	TokenLimitField string
	// A nil Temperature means a low one, or none for a model that should not be sent one.
	Temperature *float32
	// An empty ReasoningEffort sends none, or "none" for a model that takes tools only with that.
	ReasoningEffort string
}

// Chat calls a chat model. It is safe for concurrent use.
type Chat struct {
	options Options
	// accepted is the dialect to start from. Remembering it saves a refused request on every call.
	accepted atomic.Pointer[dialect]
}

// NewChat makes no network call.
func NewChat(options Options) *Chat {
	c := &Chat{options: options}
	c.accepted.Store(new(firstDialect(options)))
	return c
}

// Complete gets the model's next message. If the server refuses something that
// can be asked for in another way, it asks again. Every error is an *Error.
func (c *Chat) Complete(ctx context.Context, request Request) (reply Reply, err error) {
	defer func() { Call{Usage: reply.Usage, Err: err}.report(ctx) }()
	ctx, cancel := c.options.withDeadline(ctx)
	defer cancel()
	request.Messages = slices.DeleteFunc(slices.Clone(request.Messages), isBlank)

	first := *c.accepted.Load()
	current := first
	for {
		wire, err := c.wireRequest(request, current)
		if err != nil {
			return Reply{}, &Error{Kind: Refused, cause: err}
		}
		reply, failure := c.send(ctx, request, wire)
		if failure != nil {
			if current.adjust(refusal{failure, wire, c.options}) {
				continue
			}
			return Reply{}, failure
		}
		if reply.CutOff {
			// The limit may have been lowered for one long request, and be too low for the others.
			current.maxTokens = c.options.MaxTokens
		}
		if current != first {
			c.accepted.Store(new(current))
		}
		return reply, nil
	}
}

// wireRequest builds the request in a dialect, and changes what go-openai knows that
// the model would refuse. Its errors are the library's fixed sentences about settings.
func (c *Chat) wireRequest(request Request, d dialect) (openai.ChatCompletionRequest, error) {
	wire := openai.ChatCompletionRequest{
		Model:           c.options.Model,
		Messages:        wireMessages(request.Messages, d.reasoningOnEveryMessage),
		Tools:           wireTools(request.Tools),
		MaxTokens:       d.maxTokens,
		ReasoningEffort: d.reasoningEffort,
	}
	if c.options.Temperature != nil {
		wire.Temperature = *c.options.Temperature
	}
	if request.AnswerSchema != nil {
		wire.ResponseFormat = &openai.ChatCompletionResponseFormat{
			Type:       openai.ChatCompletionResponseFormatTypeJSONSchema,
			JSONSchema: &openai.ChatCompletionResponseFormatJSONSchema{Name: "answer", Schema: request.AnswerSchema, Strict: true},
		}
	}
	if request.RequireTool && len(request.Tools) > 0 && !d.neverRequireTool {
		wire.ToolChoice = "required"
	}

	validate := openai.NewReasoningValidator().Validate
	wantsNewLimitField := d.useNewLimitField || errors.Is(validate(wire), openai.ErrReasoningModelMaxTokensDeprecated)
	if wantsNewLimitField && c.options.TokenLimitField != oldLimitField {
		wire.MaxTokens, wire.MaxCompletionTokens = 0, d.maxTokens //nolint:staticcheck // Only one limit may be sent.
	}
	if wire.ReasoningEffort == "" && errors.Is(validate(wire), openai.ErrReasoningToolsRequireResponses) {
		wire.ReasoningEffort = openai.ReasoningEffortNone
		if errors.Is(validate(wire), openai.ErrReasoningEffortUnsupported) {
			return wire, openai.ErrReasoningToolsRequireResponses
		}
	}
	if d.useLowTemperature {
		wire.Temperature = lowTemperature
		if validate(wire) != nil {
			wire.Temperature = 0 // go-openai leaves out a zero.
		}
	}
	return wire, validate(wire)
}

func (c *Chat) send(ctx context.Context, request Request, wire openai.ChatCompletionRequest) (Reply, *Error) {
	var dropped droppedFields
	zeroTemperature := c.options.Temperature != nil && *c.options.Temperature == 0
	response, err := c.options.client(transport{
		patchRequest: func(body []byte) ([]byte, error) { return restore(body, request.Messages, zeroTemperature) },
		patchAnswer:  dropped.patchAnswer,
	}).CreateChatCompletion(ctx, wire)
	if err != nil {
		return Reply{}, loggable(err)
	}
	if len(response.Choices) == 0 {
		return Reply{}, &Error{Kind: Unreadable}
	}
	return readReply(response, dropped, request.Tools), nil
}
