package app

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"tuppence/adapters/slack"
	"tuppence/adapters/telegram"
	"tuppence/bot/chat"
	"tuppence/internal/config"
)

// setUps has one line for each chat platform. Each function turns that platform's settings into its adapter.
var setUps = []func(*Platforms, config.Config, *slog.Logger, func() time.Time) error{
	(*Platforms).addTelegram,
	(*Platforms).addSlack,
}

// Platforms holds the chat platforms that the settings turn on.
type Platforms struct {
	// Telegram and Slack are nil unless they are set up. They are for doctor's own checks of each.
	Telegram *telegram.Adapter
	Slack    *slack.Adapter

	served []platform
}

// platform is all that serve needs to run one chat platform.
type platform struct {
	adapter chat.Adapter
	listen  func(context.Context, chat.Sink) error
	// route is where handler takes the platform's events over HTTP, or empty if it sends none that way.
	route   string
	handler func(chat.Sink) http.Handler
	// claimHint tells the operator how to use a claim code there.
	claimHint func(ctx context.Context, code string) string
}

// NewPlatforms needs no database, and makes no network call.
func NewPlatforms(settings config.Config, log *slog.Logger, now func() time.Time) (Platforms, error) {
	var p Platforms
	for _, setUp := range setUps {
		if err := setUp(&p, settings, log, now); err != nil {
			return Platforms{}, err
		}
	}
	return p, nil
}
