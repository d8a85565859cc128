package slack

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/slack-go/slack"

	"tuppence/bot/chat"
)

// defaultWait is the pause when Slack asks for one without saying how long.
const defaultWait = 5 * time.Second

// code is Slack's name for a failure, or empty if Slack gave none.
func code(err error) string {
	answer, _ := errors.AsType[slack.SlackErrorResponse](err)
	return answer.Err
}

func status(err error) int {
	answer, _ := errors.AsType[slack.StatusCodeError](err)
	return answer.Code
}

func isBadToken(err error) bool {
	return slices.Contains([]string{
		"invalid_auth", "not_authed", "token_revoked", "token_expired", "account_inactive", "not_allowed_token_type",
	}, code(err))
}

func isBadAppToken(err error) bool { return isBadToken(err) || code(err) == "missing_scope" }

func isTemporary(err error) bool {
	return slices.Contains([]string{
		"internal_error", "fatal_error", "service_unavailable", "request_timeout", "team_added_to_org", "org_login_required",
	}, code(err))
}

// chatError sorts a failed call into the kinds that chat.Adapter promises.
func chatError(operation string, err error) error {
	if err == nil {
		return nil
	}
	if limit, ok := errors.AsType[*slack.RateLimitedError](err); ok {
		return &chat.WaitError{For: max(limit.RetryAfter, time.Second)}
	}
	switch {
	case status(err) == http.StatusTooManyRequests, code(err) == "ratelimited", code(err) == "rate_limited":
		return &chat.WaitError{For: defaultWait}
	case isBadToken(err):
		// Not a refusal: replies should still be waiting when the token is put right.
		return fmt.Errorf("%s: Slack rejects slack.bot_token: %w", operation, err)
	case code(err) != "" && !isTemporary(err), status(err) == http.StatusRequestEntityTooLarge:
		return fmt.Errorf("%s: %w: %w", operation, chat.ErrRefused, err)
	}
	return fmt.Errorf("%s: %w", operation, withoutURL(err))
}

// withoutURL drops the address from a network error, since those of uploads and sockets grant access.
func withoutURL(err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err
	}
	return err
}
