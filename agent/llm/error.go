package llm

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"
)

// Why is the kind of a failure.
type Why string

// The kinds.
const (
	Unreachable  Why = "the server cannot be reached"
	TimedOut     Why = "no answer in time"
	Unauthorised Why = "the key was refused"
	Busy         Why = "the server is limiting requests"
	Refused      Why = "the request was refused"
	Failed       Why = "the server failed"
	Unreadable   Why = "the answer cannot be read"
	TooLarge     Why = "too large"
)

// Error is every failure of a call. It is safe to log.
type Error struct {
	Why Why
	// Status is the HTTP status, or the code inside an error that came with 200.
	Status int
	// Mentions lists the protocol's own terms that the server's complaint used.
	// The complaint itself may quote the key or the conversation, so it is dropped.
	Mentions []string

	retryAfter time.Duration
	cause      error
}

func (e *Error) Error() string {
	text := "model: " + string(e.Why)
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

func complaint(status int, body []byte) *Error {
	e := &Error{Why: Refused, Status: status}
	switch {
	case status == http.StatusUnauthorized, status == http.StatusForbidden,
		status == http.StatusBadRequest && bytes.Contains(body, []byte("valid API key")): // As Gemini has it.
		e.Why = Unauthorised
	case status == http.StatusTooManyRequests:
		e.Why = Busy
	case status == http.StatusRequestEntityTooLarge:
		e.Why = TooLarge
	case status >= http.StatusInternalServerError, status == http.StatusRequestTimeout, status == http.StatusOK:
		e.Why = Failed
	}
	for _, term := range []string{
		"max_tokens", "max_completion_tokens", "temperature", "reasoning_effort", "tool_choice", "thought_signature", "image_url",
		"model_not_found", "context_length_exceeded", "insufficient_quota", "--jinja", "--enable-auto-tool-choice", "mmproj",
	} {
		if bytes.Contains(body, []byte(term)) {
			e.Mentions = append(e.Mentions, term)
		}
	}
	// llama.cpp answers 500 to a picture or a tool that it was not started for, and asking again changes nothing.
	if e.Why == Failed && (slices.Contains(e.Mentions, "mmproj") || slices.Contains(e.Mentions, "--jinja")) {
		e.Why = Refused
	}
	return e
}
