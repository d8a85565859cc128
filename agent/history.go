package agent

import (
	"cmp"
	"slices"
	"strings"

	"tuppence/agent/llm"
)

// History is a conversation's latest exchanges, oldest first. It survives a round trip through JSON.
type History []Exchange

// Exchange is a message and what the model did about it. It keeps no result of a
// read, since the books may since have changed or been made private.
type Exchange struct {
	Said  string         `json:"said"`
	Reads []llm.ToolCall `json:"reads,omitempty"`
	// Answer is kept only where there were no reads for it to quote.
	Answer string `json:"answer,omitempty"`
}

const (
	maxExchanges    = 3
	maxHistoryBytes = 800
)

// with adds an exchange that led somewhere, and forgets the oldest ones that no longer fit.
func (h History) with(latest Exchange) History {
	if len(latest.Reads) > 0 {
		latest.Answer = ""
	} else if latest.Answer == "" {
		return h
	}
	h = append(slices.Clip(h), latest)
	for len(h) > maxExchanges || h.size() > maxHistoryBytes {
		h = h[1:]
	}
	return h
}

func (h History) size() (bytes int) {
	for _, e := range h {
		bytes += len(e.Said) + len(e.Answer)
		for _, call := range e.Reads {
			bytes += len(call.Name) + len(call.Arguments) + len(shownBefore)
		}
	}
	return bytes
}

// unanswered is the latest message, if the model asked for more about it.
func (h History) unanswered() string {
	if len(h) == 0 || !strings.HasSuffix(h[len(h)-1].Answer, "?") {
		return ""
	}
	return h[len(h)-1].Said
}

func (h History) messages() (messages []llm.Message) {
	for _, e := range h {
		messages = append(messages, llm.Message{Role: llm.User, Text: e.Said})
		for _, call := range e.Reads {
			messages = append(messages, llm.Message{Role: llm.Assistant, Calls: []llm.ToolCall{call}}, call.Result(shownBefore))
		}
		messages = append(messages, llm.Message{Role: llm.Assistant, Text: cmp.Or(e.Answer, "…")})
	}
	return messages
}
