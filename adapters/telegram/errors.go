package telegram

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/go-telegram/bot"

	"tuppence/bot/chat"
)

// ErrBadToken means that Telegram does not know the bot's token.
var ErrBadToken = errors.New("telegram.token was refused: copy it again from BotFather, and check telegram.api_url if you set one")

// chatError turns a failed call into an error of chat.Adapter's contract. The
// cause is kept only as scrubbed text, since a request's URL holds the token.
func (a *Adapter) chatError(operation string, err error) error {
	if err == nil {
		return nil
	}
	if tooMany, ok := errors.AsType[*bot.TooManyRequestsError](err); ok {
		return &chat.WaitError{For: time.Duration(max(tooMany.RetryAfter, 1)) * time.Second}
	}
	if moved, ok := errors.AsType[*bot.MigrateError](err); ok {
		return &chat.MovedError{To: chatID(int64(moved.MigrateToChatID))}
	}
	if transport, ok := errors.AsType[*url.Error](err); ok {
		err = transport.Err
	}
	_, badJSON := errors.AsType[*json.SyntaxError](err)
	_, wrongJSON := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case badJSON, wrongJSON: // The library quotes the body, which may hold a message.
		err = errors.New("the answer was not the Bot API's JSON")
	case errors.Is(err, context.Canceled):
		err = context.Canceled
	case errors.Is(err, context.DeadlineExceeded):
		err = context.DeadlineExceeded
	case errors.Is(err, bot.ErrorUnauthorized), errors.Is(err, bot.ErrorNotFound):
		err = ErrBadToken // Not ErrRefused: the reply can still go once the token is corrected.
	case errors.Is(err, bot.ErrorBadRequest), errors.Is(err, bot.ErrorForbidden):
		err = fmt.Errorf("%w: %s", chat.ErrRefused, a.scrub(err.Error()))
	default:
		err = errors.New(a.scrub(err.Error()))
	}
	return fmt.Errorf("telegram: %s: %w", operation, err)
}

// scrub hides the token in text that came from elsewhere.
func (a *Adapter) scrub(text string) string {
	token := a.config.Token
	return strings.NewReplacer(token, "***", url.QueryEscape(token), "***").Replace(text)
}

// refusedWith reports whether Telegram's 400 gave one of these reasons, which it has no codes for.
func refusedWith(err error, reasons ...string) bool {
	return errors.Is(err, bot.ErrorBadRequest) && slices.ContainsFunc(reasons, func(reason string) bool {
		return strings.Contains(err.Error(), reason)
	})
}
