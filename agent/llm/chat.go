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
	// usualTemperature suits copying figures; a server's own is about 1. At 0, thinking models can loop.
	usualTemperature = 0.2
)

// Options are a chat model's settings.
type Options struct {
	Server
	// MaxTokens of 0 sends no limit.
	MaxTokens int
	// TokenLimitField is "max_tokens" or "max_completion_tokens". Anything else means
	// the first, which is all that Ollama reads, until it is refused.
	TokenLimitField string
	// A nil Temperature means a low one, or none for a model that refuses it.
	Temperature     *float32
	ReasoningEffort string
}

// Chat calls a chat model. It is safe for concurrent use.
type Chat struct {
	options Options
	// What the server has refused is remembered, to save a request each time.
	refusesOldLimit, refusesRequired, refusesTemperature atomic.Bool
}

// NewChat makes no network call.
func NewChat(options Options) *Chat { return &Chat{options: options} }

// Complete gets the model's next message. Every error is an *Error.
func (c *Chat) Complete(ctx context.Context, request Request) (reply Reply, err error) {
	defer func() { Call{Usage: reply.Usage, Err: err}.report(ctx) }()
	ctx, cancel := c.options.withDeadline(ctx)
	defer cancel()
	request.Messages = slices.DeleteFunc(slices.Clone(request.Messages), isBlank)
	require := request.RequireTool && len(request.Tools) > 0 && !c.refusesRequired.Load()
	gaveWay := false
	for {
		wire, err := c.prepare(request, require)
		if err != nil {
			return Reply{}, &Error{Why: Refused, cause: err}
		}
		reply, failure := c.send(ctx, request, wire)
		switch {
		case failure == nil:
			if gaveWay {
				c.refusesRequired.Store(true)
			}
			return reply, nil
		case failure.Why == Refused && c.mayChangeLimit(wire) && slices.Contains(failure.Mentions, newLimitField):
			c.refusesOldLimit.Store(true)
		case failure.Why == Refused && c.options.Temperature == nil && wire.Temperature != 0 && slices.Contains(failure.Mentions, "temperature"):
			c.refusesTemperature.Store(true)
		case require && (failure.Why == Refused || slices.Contains(failure.Mentions, "tool_choice")):
			// Servers word this refusal in many ways, so the test is whether it works without.
			require, gaveWay = false, true
		default:
			return Reply{}, failure
		}
	}
}

func (c *Chat) mayChangeLimit(wire openai.ChatCompletionRequest) bool {
	return wire.MaxTokens > 0 && c.options.TokenLimitField != oldLimitField //nolint:staticcheck // It is all that Ollama reads.
}

// prepare builds the request, and settles what go-openai knows that a model would
// refuse. Its errors are the library's fixed sentences about settings.
func (c *Chat) prepare(request Request, require bool) (openai.ChatCompletionRequest, error) {
	o := c.options
	wire := openai.ChatCompletionRequest{
		Model: o.Model, Messages: wireMessages(request.Messages), Tools: wireTools(request.Tools),
		MaxTokens: o.MaxTokens, ReasoningEffort: o.ReasoningEffort,
	}
	if o.Temperature != nil {
		wire.Temperature = *o.Temperature
	}
	if require {
		wire.ToolChoice = "required"
	}
	validate := openai.NewReasoningValidator().Validate
	if c.mayChangeLimit(wire) && (o.TokenLimitField == newLimitField || c.refusesOldLimit.Load() ||
		errors.Is(validate(wire), openai.ErrReasoningModelMaxTokensDeprecated)) {
		wire.MaxTokens, wire.MaxCompletionTokens = 0, o.MaxTokens //nolint:staticcheck // Only one limit may be sent.
	}
	if o.ReasoningEffort == "" && errors.Is(validate(wire), openai.ErrReasoningToolsRequireResponses) {
		wire.ReasoningEffort = openai.ReasoningEffortNone
		if errors.Is(validate(wire), openai.ErrReasoningEffortUnsupported) {
			return wire, openai.ErrReasoningToolsRequireResponses
		}
	}
	if o.Temperature == nil && !c.refusesTemperature.Load() {
		if wire.Temperature = usualTemperature; validate(wire) != nil {
			wire.Temperature = 0
		}
	}
	return wire, validate(wire)
}

func (c *Chat) send(ctx context.Context, request Request, wire openai.ChatCompletionRequest) (Reply, *Error) {
	var dropped droppedFields
	zeroTemperature := c.options.Temperature != nil && *c.options.Temperature == 0
	response, err := c.options.client(exchange{
		mendRequest: func(body []byte) ([]byte, error) { return restore(body, request.Messages, zeroTemperature) },
		mendAnswer:  dropped.mend,
	}).CreateChatCompletion(ctx, wire)
	if err != nil {
		return Reply{}, safe(err)
	}
	if len(response.Choices) == 0 {
		return Reply{}, &Error{Why: Unreadable}
	}
	return readReply(response, dropped, request.Tools), nil
}
