package telegram

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/go-telegram/bot"

	"tuppence/bot/chat"
)

const (
	pollTimeout = 50 * time.Second
	// A server that answers an empty poll at once must not make this one spin.
	shortestEmptyPoll = 50 * time.Millisecond
	maxBatchBytes     = 100 * maxUpdateBytes
)

// poller fetches updates itself, because the library confirms them before they are handled.
type poller struct {
	*Adapter
	me   *self
	sink chat.Sink
	// form is the part of the request that never changes.
	form string
	// offset, when sent, confirms every update below it for good.
	offset int64
}

func (a *Adapter) poll(ctx context.Context, me *self, sink chat.Sink) error {
	form := url.Values{
		"timeout":         {decimal(int64(pollTimeout.Seconds()))},
		"allowed_updates": {`["` + strings.Join(allowedUpdates, `","`) + `"]`},
	}
	p := poller{Adapter: a, me: me, sink: sink, form: form.Encode()}
	for ctx.Err() == nil {
		if err := a.retry(ctx, func() error { return p.takeBatch(ctx) }); err != nil {
			return err
		}
	}
	return nil
}

func (p *poller) takeBatch(ctx context.Context) error {
	began := time.Now()
	updates, err := p.fetch(ctx)
	if errors.Is(err, bot.ErrorConflict) {
		return p.conflict(ctx, err)
	}
	if err != nil {
		return p.chatError("get updates", err)
	}
	// An empty batch leaves no offset: after a quiet week, IDs start again from anywhere.
	var next int64
	events := make([]chat.Event, 0, len(updates))
	for _, raw := range updates {
		var u update
		err := json.Unmarshal(raw, &u) // A field of the wrong type does not stop the ID being read.
		if u.ID != nil {
			next = *u.ID + 1
		}
		if err != nil {
			p.config.Log.Warn("telegram: passed over an update that could not be read")
		} else if event, ok := p.me.translate(u); ok {
			events = append(events, event)
		}
	}
	if len(events) > 0 {
		if err := p.sink.Receive(ctx, events...); err != nil {
			return fmt.Errorf("store updates: %w", err)
		}
	}
	p.offset = next
	if next == 0 {
		time.Sleep(shortestEmptyPoll - time.Since(began))
	}
	return nil
}

// conflict deals with the two things that Telegram answers with 409.
func (p *poller) conflict(ctx context.Context, cause error) error {
	if !strings.Contains(cause.Error(), "webhook is active") {
		return errors.New("another program is using the same telegram.token and takes some of the messages: stop one of the two")
	}
	p.config.Log.Warn("telegram: removing the bot's webhook, since telegram.webhook_url is not set")
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	if _, err := p.api.DeleteWebhook(ctx, nil); err != nil {
		return p.chatError("remove the webhook", err)
	}
	return errors.New("a webhook was in the way, and is now removed")
}

// fetch makes one long poll, and fails with the errors that the library's own calls would.
func (p *poller) fetch(ctx context.Context) ([]json.RawMessage, error) {
	ctx, cancel := context.WithTimeout(ctx, pollTimeout+callTimeout)
	defer cancel()
	form := p.form
	if p.offset != 0 {
		form += "&offset=" + decimal(p.offset)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, p.config.APIURL+"/bot"+p.config.Token+"/getUpdates", strings.NewReader(form))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := p.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxBatchBytes))
	if err != nil {
		return nil, fmt.Errorf("read the answer: %w", err)
	}
	var answer struct {
		OK          bool              `json:"ok"`
		Result      []json.RawMessage `json:"result"`
		Code        int               `json:"error_code"`
		Description string            `json:"description"`
		Parameters  struct {
			RetryAfter int `json:"retry_after"`
		} `json:"parameters"`
	}
	if err := json.Unmarshal(body, &answer); err != nil || answer.OK {
		return answer.Result, err
	}
	switch answer.Code {
	case http.StatusUnauthorized, http.StatusNotFound:
		return nil, bot.ErrorUnauthorized
	case http.StatusConflict:
		return nil, fmt.Errorf("%w, %s", bot.ErrorConflict, answer.Description)
	case http.StatusTooManyRequests:
		return nil, &bot.TooManyRequestsError{RetryAfter: answer.Parameters.RetryAfter}
	}
	return nil, fmt.Errorf("%d %s", answer.Code, answer.Description)
}
