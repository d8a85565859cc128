package app

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"tuppence/adapters/slack"
	"tuppence/bot/lang"
	"tuppence/internal/config"
)

func (p *Platforms) addSlack(settings config.Config, log *slog.Logger, now func() time.Time) error {
	c := settings.Slack
	if c.BotToken == "" {
		return nil
	}
	adapter, err := slack.New(slack.Config{
		BotToken: c.BotToken.Reveal(), AppToken: c.AppToken.Reveal(), SigningSecret: c.SigningSecret.Reveal(), APIURL: c.APIURL,
		Hints: slackHints, Log: log, Now: now,
	})
	if err != nil {
		return fmt.Errorf("set up Slack: %w", err)
	}
	served := platform{adapter: adapter, listen: adapter.Listen}
	if c.SigningSecret != "" {
		served.route, served.handler = "POST /slack/events", adapter.Events
	}
	served.claimHint = func(_ context.Context, code string) string { return "Slack: send /tuppence claim " + code }
	p.Slack = adapter
	p.served = append(p.served, served)
	return nil
}

// slackHints is in English, since such a conversation has no household and a command names no language.
func slackHints() slack.Hints {
	words := lang.For(lang.English)
	return slack.Hints{Absent: words.Say("slack.absent").String(), Uncertain: words.Say("slack.uncertain").String()}
}
