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

// Status is what Slack says of the settings.
type Status struct {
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
func (a *Adapter) Inspect(ctx context.Context) (Status, error) {
	var result Status
	self, err := a.api.AuthTestContext(ctx)
	if err != nil && !isBadToken(err) {
		return result, chatError("check slack.bot_token", err)
	}
	result.BotToken = Token{Valid: err == nil, Rejection: code(err)}
	if err == nil {
		result.Workspace, result.BotName = self.Team, self.User
		granted := strings.Fields(strings.ReplaceAll(self.Header.Get("X-OAuth-Scopes"), ",", " "))
		for _, scope := range Scopes() {
			if !slices.Contains(granted, scope) {
				result.MissingScopes = append(result.MissingScopes, scope)
			}
		}
	}
	if a.config.AppToken == "" {
		return result, nil
	}
	_, _, err = a.api.StartSocketModeContext(ctx)
	if err != nil && !isBadAppToken(err) {
		return result, chatError("check slack.app_token", err)
	}
	result.AppToken = Token{Valid: err == nil, Rejection: code(err)}
	return result, nil
}
