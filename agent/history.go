package agent

import (
	"cmp"
	"slices"
	"strings"

	"tuppence/agent/llm"
	"tuppence/agent/tools"
	"tuppence/models"
)

// History is a conversation's latest exchanges, oldest first. It survives a round trip through JSON.
type History []Exchange

// Exchange is a message and what the model did about it. It keeps no result of a
// read, since the books may since have changed or been made private.
type Exchange struct {
	Said  string         `json:"said"`
	Reads []llm.ToolCall `json:"reads,omitempty"`
	// Answer is kept only where there were no reads for it to quote, or while it is an open question.
	Answer string `json:"answer,omitempty"`
	// Open is set while Answer is a question that has led to nothing but further questions.
	Open *OpenQuestion `json:"open,omitempty"`
	// Memory is what had been shown by the end of the exchange. Only the latest has it.
	Memory tools.Memory `json:"memory,omitzero"`
}

// OpenQuestion is what the server keeps of a question that waits for its answer.
type OpenQuestion struct {
	Options []string `json:"options,omitempty"`
	// LatestCard is the member's latest proposal when it was asked. A newer one means that the talk has moved on.
	LatestCard models.ProposalID `json:"latest_card,omitempty"`
	Forwarded  bool              `json:"forwarded,omitempty"`
	// SaysPrivate is as in tools.Message.
	SaysPrivate bool `json:"says_private,omitempty"`
}

const (
	maxExchanges    = 3
	maxHistoryBytes = 800
)

// With adds an exchange that led somewhere, and forgets the oldest ones that no longer fit. An open question is always kept.
func (h History) With(latest Exchange) History {
	if latest.Open == nil {
		h = h.Closed()
		if len(latest.Reads) > 0 {
			latest.Answer = ""
		} else if latest.Answer == "" {
			return h
		}
	}
	h = append(slices.Clone(h), latest)
	for i := range h[:len(h)-1] {
		h[i].Memory = tools.Memory{}
	}
	for len(h) > maxExchanges || h.size() > maxHistoryBytes {
		if len(h) == 1 && latest.Open != nil {
			break
		}
		h = h[1:]
	}
	return h
}

// Closed is the history with no question left open.
func (h History) Closed() History {
	h = slices.Clone(h)
	for i := range h {
		h[i].Open = nil
		if len(h[i].Reads) > 0 {
			h[i].Answer = ""
		}
	}
	return h
}

// Latest is the last exchange, or the zero one.
func (h History) Latest() Exchange {
	if len(h) == 0 {
		return Exchange{}
	}
	return h[len(h)-1]
}

// Unanswered joins the messages that the model asked more about, and its questions.
func (h History) Unanswered() (said, asked string) {
	for _, e := range h {
		if e.Open != nil {
			said += e.Said + "\n"
			asked += e.Answer + "\n"
		}
	}
	return strings.TrimSpace(said), strings.TrimSpace(asked)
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

func (h History) messages() (messages []llm.Message) {
	for _, e := range h {
		messages = append(messages, llm.Message{Role: llm.User, Text: e.Said})
		for _, call := range e.Reads {
			messages = append(messages, llm.Message{Role: llm.Assistant, Calls: []llm.ToolCall{call}}, call.Result(shownBefore))
		}
		answer := cmp.Or(e.Answer, "…")
		if e.Open != nil && len(e.Open.Options) > 0 {
			answer += " (" + strings.Join(e.Open.Options, " / ") + ")"
		}
		messages = append(messages, llm.Message{Role: llm.Assistant, Text: answer})
	}
	return messages
}
