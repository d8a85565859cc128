package llm

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/sashabaranov/go-openai"
)

const (
	defaultTimeout = 90 * time.Second
	maxAnswerBytes = 1 << 20
	maxAttempts    = 3
	firstPause     = 200 * time.Millisecond
	longestPause   = time.Second
)

// Server says where a model is.
type Server struct {
	// BaseURL includes the /v1.
	BaseURL string
	APIKey  string
	Model   string
	// Timeout bounds one call with its retries; by default, 90 seconds.
	Timeout time.Duration
}

func (s Server) withDeadline(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(ctx, cmp.Or(s.Timeout, defaultTimeout))
}

// client makes go-openai send through a transport. It is only a few fields, so each call has its own.
func (s Server) client(through transport) *openai.Client {
	config := openai.DefaultConfig(s.APIKey)
	config.BaseURL, config.HTTPClient = strings.TrimRight(s.BaseURL, "/"), through
	return openai.NewClientWithConfig(config)
}

// transport adds what go-openai lacks: retries, a cap on size, errors that came
// with 200, and a chance to patch each body on its way.
type transport struct {
	patchRequest, patchAnswer func([]byte) ([]byte, error)
}

// Do gives a good answer or an *Error.
func (x transport) Do(request *http.Request) (*http.Response, error) {
	body, err := io.ReadAll(request.Body)
	if err == nil && x.patchRequest != nil {
		body, err = x.patchRequest(body)
	}
	if err != nil {
		return nil, &Error{Kind: Refused}
	}
	answer, failure := sendWithRetries(request, body)
	if failure != nil {
		return nil, failure
	}
	answer, err = x.patchAnswer(answer)
	if err != nil {
		return nil, &Error{Kind: Unreadable}
	}
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(answer))}, nil
}

// sendWithRetries tries again after a temporary failure, unless the wait would outlast the deadline.
func sendWithRetries(request *http.Request, body []byte) ([]byte, *Error) {
	ctx := request.Context()
	deadline, _ := ctx.Deadline()
	pauses := &backoff.ExponentialBackOff{InitialInterval: firstPause, Multiplier: 2, MaxInterval: longestPause}
	var failure *Error
	answer, err := backoff.Retry(ctx, func() (answer []byte, _ error) {
		answer, failure = send(request, body)
		switch {
		case failure == nil:
			return answer, nil
		case !isTemporary(failure):
			return nil, backoff.Permanent(failure)
		case failure.retryAfter > 0:
			return nil, &backoff.RetryAfterError{Duration: max(failure.retryAfter, firstPause)}
		}
		return nil, failure
	}, backoff.WithBackOff(pauses), backoff.WithMaxTries(maxAttempts), backoff.WithMaxElapsedTime(time.Until(deadline)))
	if err != nil && ctx.Err() != nil {
		return nil, connectionError(ctx, err)
	}
	return answer, failure
}

func isTemporary(e *Error) bool {
	rateLimited := e.Kind == Busy && !e.MentionsAny("insufficient_quota")
	return rateLimited || e.Kind == Unreachable || e.Kind == Failed
}

func send(template *http.Request, body []byte) ([]byte, *Error) {
	ctx := template.Context()
	request := template.Clone(ctx)
	request.Body, request.ContentLength, request.GetBody = io.NopCloser(bytes.NewReader(body)), int64(len(body)), nil
	// A redirect would take the household's words to a server that the operator did not name.
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	if err != nil {
		return nil, connectionError(ctx, err)
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes+1))
	if err != nil {
		return nil, connectionError(ctx, err)
	}
	status := response.StatusCode
	if status == http.StatusOK {
		if len(answer) > maxAnswerBytes {
			return nil, &Error{Kind: TooLarge}
		}
		var failed bool
		status, failed = errorInside(answer)
		if !failed {
			return answer, nil
		}
	}
	failure := classify(status, answer)
	failure.retryAfter = retryAfter(response.Header.Get("Retry-After"))
	return nil, failure
}

func connectionError(ctx context.Context, err error) *Error {
	if ctx.Err() != nil {
		return &Error{Kind: TimedOut, cause: ctx.Err()}
	}
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err // The URL may hold a key.
	}
	return &Error{Kind: Unreachable, cause: err}
}

// errorInside finds a failure that was sent with 200, and its own status if it has one.
func errorInside(answer []byte) (status int, failed bool) {
	type choice struct {
		Finish string `json:"finish_reason"`
	}
	var envelope struct {
		Error   json.RawMessage `json:"error"`
		Choices []choice        `json:"choices"`
	}
	if json.Unmarshal(answer, &envelope) != nil {
		return http.StatusOK, false
	}
	var inner struct {
		Code int `json:"code"`
	}
	if json.Unmarshal(envelope.Error, &inner) == nil && inner.Code >= 400 && inner.Code < 600 {
		return inner.Code, true
	}
	return http.StatusOK, present(envelope.Error) || slices.Contains(envelope.Choices, choice{"error"})
}

func present(value json.RawMessage) bool { return len(value) > 0 && string(value) != "null" }

func retryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseFloat(header, 64); err == nil && seconds > 0 {
		return time.Duration(min(seconds, 24*60*60) * float64(time.Second))
	}
	if at, err := http.ParseTime(header); err == nil {
		return time.Until(at)
	}
	return 0
}

// loggable replaces an error of go-openai's own, which may quote the answer.
func loggable(err error) *Error {
	if failure, ok := errors.AsType[*Error](err); ok {
		return failure
	}
	_, unsendable := errors.AsType[*json.MarshalerError](err)
	if unsendable || errors.Is(err, openai.ErrChatCompletionInvalidModel) {
		return &Error{Kind: Refused}
	}
	return &Error{Kind: Unreadable}
}
