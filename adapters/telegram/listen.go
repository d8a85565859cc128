package telegram

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/go-telegram/bot"
	botapi "github.com/go-telegram/bot/models"

	"tuppence/bot/chat"
	"tuppence/models"
)

// Listen hands updates to the sink until ctx ends, and then returns nil. With a
// webhook it only registers the address, and Webhook does the receiving. It
// outlasts outages; it fails only when Telegram refuses a setting.
func (a *Adapter) Listen(ctx context.Context, sink chat.Sink) error {
	defer a.client.CloseIdleConnections()
	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	var me *self
	err := a.retry(ctx, func() (err error) {
		me, err = a.self(ctx)
		return err
	})
	if err == nil {
		a.config.Log.Info("telegram: signed in", "bot", "@"+me.username)
		background.Go(func() { a.setMenus(ctx) })
		if a.config.WebhookURL != "" {
			err = a.registerWebhookAndWait(ctx)
		} else {
			err = a.poll(ctx, me, sink)
		}
	}
	if ctx.Err() != nil {
		return nil //nolint:nilerr // Being told to stop is no failure.
	}
	return err
}

// retry repeats an attempt until it works, is marked permanent or meets a bad token.
func (a *Adapter) retry(ctx context.Context, attempt func() error) error {
	pauses := backoff.NewExponentialBackOff()
	// Telegram keeps a tap for only 150 seconds, so the pauses stay short.
	pauses.InitialInterval, pauses.MaxInterval = 100*time.Millisecond, 5*time.Second
	var warnedAt time.Time
	_, err := backoff.Retry(ctx, func() (struct{}, error) {
		err := attempt()
		if errors.Is(err, ErrBadToken) {
			err = backoff.Permanent(err)
		} else if wait, ok := errors.AsType[*chat.WaitError](err); ok {
			err = &backoff.RetryAfterError{Duration: wait.For}
		}
		return struct{}{}, err
	}, backoff.WithBackOff(pauses), backoff.WithMaxElapsedTime(0), backoff.WithNotify(func(err error, _ time.Duration) {
		if time.Since(warnedAt) > time.Minute {
			warnedAt = time.Now()
			a.config.Log.Warn("telegram: will keep trying", "error", err)
		}
	}))
	return err
}

// configure retries a call that sets something up, unless Telegram refuses it.
func (a *Adapter) configure(ctx context.Context, operation string, call func(context.Context) (bool, error)) error {
	return a.retry(ctx, func() error {
		ctx, cancel := context.WithTimeout(ctx, callTimeout)
		defer cancel()
		_, err := call(ctx)
		err = a.chatError(operation, err)
		if errors.Is(err, chat.ErrRefused) {
			return backoff.Permanent(err)
		}
		return err
	})
}

func (a *Adapter) registerWebhookAndWait(ctx context.Context) error {
	err := a.configure(ctx, "set the webhook", func(ctx context.Context) (bool, error) {
		return a.api.SetWebhook(ctx, &bot.SetWebhookParams{
			URL: a.config.WebhookURL, SecretToken: a.config.WebhookSecret, AllowedUpdates: allowedUpdates,
		})
	})
	if errors.Is(err, chat.ErrRefused) {
		return fmt.Errorf("telegram.webhook_url: %w", err)
	}
	if err == nil {
		// The webhook outlives the process, so that Telegram keeps retrying across a restart.
		<-ctx.Done()
	}
	return err
}

func (a *Adapter) setMenus(ctx context.Context) {
	if a.config.Menu == nil {
		return
	}
	for language, commands := range a.config.Menu() {
		menu := &bot.SetMyCommandsParams{Commands: []botapi.BotCommand{}}
		if language != "en" {
			menu.LanguageCode = language
		}
		for _, c := range commands {
			menu.Commands = append(menu.Commands, botapi.BotCommand{Command: c.Name, Description: models.Shorten(c.Description, 256)})
		}
		err := a.configure(ctx, "set the command menu", func(ctx context.Context) (bool, error) { return a.api.SetMyCommands(ctx, menu) })
		if err != nil && ctx.Err() == nil {
			a.config.Log.Warn("telegram: commands work, but have no menu", "language", language, "error", err)
		}
	}
}
