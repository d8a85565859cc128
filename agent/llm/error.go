package llm

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"
)

// Kind says why a call failed.
type Kind string

// The kinds.
const (
	Unreachable  Kind = "the server cannot be reached"
	TimedOut     Kind = "no answer in time"
	Unauthorised Kind = "the key was refused"
	Busy         Kind = "the server is limiting requests"
	Refused      Kind = "the request was refused"
	Failed       Kind = "the server failed"
	Unreadable   Kind = "the answer cannot be read"
	TooLarge     Kind = "too large"
	ContextFull  Kind = "the request does not fit the model's context"
)

// Error is every failure of a call. It is safe to log.
type Error struct {
	Kind Kind
	// Status is the HTTP status, or the code inside an error that came with 200.
	Status int
	// Mentions lists the protocol's own terms that the server's error message used.
	// The message itself may quote the key or the conversation, so it is dropped.
	Mentions []string

	retryAfter time.Duration
	cause      error
}

func (e *Error) Error() string {
	text := "model: " + string(e.Kind)
	if e.Status != 0 {
		text += fmt.Sprintf(" (HTTP %d)", e.Status)
	}
	if len(e.Mentions) > 0 {
		text += "; it mentions " + strings.Join(e.Mentions, ", ")
	}
	if e.cause != nil {
		text += ": " + e.cause.Error()
	}
	return text
}

func (e *Error) Unwrap() error { return e.cause }

// MentionsAny reports whether the server's error message used one of these terms.
func (e *Error) MentionsAny(terms ...string) bool {
	return slices.ContainsFunc(terms, func(term string) bool { return slices.Contains(e.Mentions, term) })
}

// The words in which vLLM, OpenAI and DeepSeek say that the prompt and the longest answer do not fit together.
const (
	termLimitTooLarge = "is too large"
	termMaxContext    = "maximum context length"
)

var contextFullTerms = []string{termMaxContext, "context_length_exceeded", "exceed_context_size_error", "exceeds the available context size"}

// protocolTerms is all that is kept of a server's error message.
var protocolTerms = append([]string{
	oldLimitField, newLimitField, termLimitTooLarge, "temperature", "reasoning_effort", "reasoning_content", "tool_choice",
	"thought_signature", "image_url", "model_not_found", "insufficient_quota", "--jinja", "--enable-auto-tool-choice", "mmproj",
}, contextFullTerms...)

// classify turns a server's error response into an Error.
func classify(status int, body []byte) *Error {
	e := &Error{Kind: Refused, Status: status}
	for _, term := range protocolTerms {
		if bytes.Contains(body, []byte(term)) {
			e.Mentions = append(e.Mentions, term)
		}
	}
	badGeminiKey := status == http.StatusBadRequest && bytes.Contains(body, []byte("valid API key"))
	switch {
	case status == http.StatusUnauthorized, status == http.StatusForbidden, badGeminiKey:
		e.Kind = Unauthorised
	case status == http.StatusTooManyRequests:
		e.Kind = Busy
	case e.MentionsAny(contextFullTerms...):
		e.Kind = ContextFull
	case status == http.StatusRequestEntityTooLarge:
		e.Kind = TooLarge
	case e.MentionsAny("mmproj", "--jinja"):
		// llama.cpp answers 500 to a picture or a tool that it was not started for, and asking again changes nothing.
		e.Kind = Refused
	case status >= http.StatusInternalServerError, status == http.StatusRequestTimeout, status == http.StatusOK:
		e.Kind = Failed
	}
	return e
}

// Rejected reports whether the server objected to what was in the request, so that a shorter or plainer one may work.
func (e *Error) Rejected() bool {
	return e.Kind == Refused || e.Kind == ContextFull || e.Status == http.StatusRequestEntityTooLarge
}
