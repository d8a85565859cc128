package doctor

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"

	"tuppence/agent/llm"
	"tuppence/agent/tools"
	"tuppence/bot/assist"
	"tuppence/internal/app"
	"tuppence/internal/config"
)

func (e *checker) rates() {
	for _, one := range []struct {
		key  string
		only config.FX
	}{
		{"fx.ecb_url", config.FX{ECBURL: e.settings.FX.ECBURL, WideURL: config.Off}},
		{"fx.wide_url", config.FX{ECBURL: config.Off, WideURL: e.settings.FX.WideURL}},
	} {
		sources := app.RateSources(one.only)
		if len(sources) == 0 {
			e.skip("rates", one.key+" is off")
			continue
		}
		ctx, cancel := context.WithTimeout(e.ctx, serviceTimeout)
		if err := sources[0].Check(ctx); err != nil {
			e.fault("rates", sources[0].Name()+": "+err.Error(), "Check this server's network and clock, and "+one.key+"; or set that to off.")
		} else {
			e.ok("rates", sources[0].Name()+" answers")
		}
		cancel()
	}
}

const probeTool = tools.ProposeEntry

// probe is a made-up expense, put as the bot would put it: with its own tools offered, and none required.
func probe() llm.Request {
	return llm.Request{
		Messages: []llm.Message{
			{Role: llm.System, Text: "You keep a household's books. When someone reports an expense, call the tool for it."},
			{Role: llm.User, Text: "I spent 3.50 on a coffee."},
		},
		Tools: assist.Tools().Offered(tools.Names{}),
	}
}

func (e *checker) model() {
	settings := e.settings.LLM
	if settings.Model == "" {
		e.skip("model", "not set up")
		return
	}
	reply, err := app.ChatModel(settings).Complete(e.ctx, probe())
	switch {
	case err != nil:
		e.fault("model", strings.TrimPrefix(err.Error(), "model: "), modelRemedy(err))
	case slices.ContainsFunc(reply.Calls, func(call llm.ToolCall) bool { return call.Name == probeTool && !call.Broken }):
		e.ok("model", settings.Model+" calls tools")
	case reply.CutOff:
		e.fault("model", "its answer was cut off", "Raise llm.max_tokens, or lower llm.reasoning_effort.")
	default:
		e.fault("model", settings.Model+" answers, but made no proper tool call", toolsRemedy)
	}
}

const toolsRemedy = "Choose a model that supports tools, and turn them on in its server (llama.cpp: --jinja; vLLM: --enable-auto-tool-choice)."

func modelRemedy(err error) string {
	failure, ok := errors.AsType[*llm.Error](err)
	if !ok {
		failure = &llm.Error{}
	}
	switch {
	case failure.Kind == llm.Unauthorised:
		return "Copy llm.api_key again from your provider."
	case failure.Kind == llm.Busy:
		return "Check your credit and limits with the provider, and try again."
	case failure.Kind == llm.ContextFull:
		return "Give the model a context of 8192 tokens (Ollama: OLLAMA_CONTEXT_LENGTH; llama.cpp: --ctx-size; vLLM: --max-model-len)."
	case failure.Status == http.StatusRequestEntityTooLarge:
		return "Check that your plan allows 4,000 tokens a minute, and that no proxy limits the size of a request."
	case failure.Kind == llm.TimedOut:
		return "Raise llm.timeout, or choose a smaller model."
	case failure.MentionsAny("--jinja", "--enable-auto-tool-choice", "tool_choice"):
		return toolsRemedy
	case failure.MentionsAny("max_tokens", "max_completion_tokens", "temperature", "reasoning_effort"):
		return "If you set the llm setting that it mentions, change or remove it. If you did not, choose another model."
	case failure.Status == http.StatusNotFound || failure.Kind == llm.Refused:
		return "Check that llm.model names a model of this server that supports tools, and that llm.base_url has its /v1."
	}
	return "Check that the model's server is running, and that llm.base_url is its address, with its /v1."
}
