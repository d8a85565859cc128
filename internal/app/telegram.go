package app

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"tuppence/adapters/telegram"
	"tuppence/bot/command"
	"tuppence/internal/config"
)

func (p *Platforms) addTelegram(settings config.Config, log *slog.Logger, _ func() time.Time) error {
	c := settings.Telegram
	if c.Token == "" {
		return nil
	}
	adapter, err := telegram.New(telegram.Config{
		Token: c.Token.Reveal(), APIURL: c.APIURL, WebhookURL: c.WebhookURL, WebhookSecret: c.WebhookSecret.Reveal(),
		Menu: command.Menu, Log: log,
	})
	if err != nil {
		return fmt.Errorf("set up Telegram: %w", err)
	}
	served := platform{adapter: adapter, listen: adapter.Listen}
	if c.WebhookURL != "" {
		served.route, served.handler = "POST /telegram/webhook", adapter.Webhook
	}
	served.claimHint = func(ctx context.Context, code string) string {
		link, err := adapter.ClaimLink(ctx, code)
		if err != nil {
			return "Telegram: send the bot /start " + code
		}
		return "Telegram: open " + link
	}
	p.Telegram = adapter
	p.served = append(p.served, served)
	return nil
}
