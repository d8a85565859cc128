package slack

import (
	"context"
	"slices"
	"strings"
)

// Scopes lists what the bot token must be allowed to do.
func Scopes() []string {
	return []string{
		"channels:history", "groups:history", "im:history", "mpim:history",
		"channels:read", "groups:read", "mpim:read",
		"chat:write", "commands", "files:read", "files:write", "im:write", "users:read",
	}
}

// Facts is what Slack says of the settings.
type Facts struct {
	BotToken, AppToken Token
	// The rest is known only when BotToken is valid.
	Workspace, BotName string
	MissingScopes      []string
}

// Token is Slack's verdict on one token. The zero value means that it is not set.
type Token struct {
	Valid bool
	// Rejection is Slack's reason, such as "token_revoked".
	Rejection string
}

// Inspect asks Slack about the tokens. An error means that Slack gave no verdict.
// It opens no socket, so it takes no events from a running server.
func (a *Adapter) Inspect(ctx context.Context) (Facts, error) {
	var facts Facts
	self, err := a.api.AuthTestContext(ctx)
	if err != nil && !isBadToken(err) {
		return facts, explain("check slack.bot_token", err)
	}
	facts.BotToken = Token{Valid: err == nil, Rejection: code(err)}
	if err == nil {
		facts.Workspace, facts.BotName = self.Team, self.User
		granted := strings.Fields(strings.ReplaceAll(self.Header.Get("X-OAuth-Scopes"), ",", " "))
		for _, scope := range Scopes() {
			if !slices.Contains(granted, scope) {
				facts.MissingScopes = append(facts.MissingScopes, scope)
			}
		}
	}
	if a.config.AppToken == "" {
		return facts, nil
	}
	_, _, err = a.api.StartSocketModeContext(ctx)
	if err != nil && !isBadAppToken(err) {
		return facts, explain("check slack.app_token", err)
	}
	facts.AppToken = Token{Valid: err == nil, Rejection: code(err)}
	return facts, nil
}
