package doctor

import (
	"context"
	"fmt"
	"strings"
	"time"

	"tuppence/adapters/slack"
	"tuppence/adapters/telegram"
	"tuppence/bot/chat"
	"tuppence/models"
)

// recentFailure is how long a webhook's last error is taken to be current.
const recentFailure = time.Hour

func (e *checker) telegram(adapter *telegram.Adapter) {
	if adapter == nil {
		e.skip("telegram", "not set up")
		return
	}
	ctx, cancel := context.WithTimeout(e.ctx, serviceTimeout)
	defer cancel()
	status, err := adapter.Inspect(ctx)
	switch {
	case err != nil:
		e.fault("telegram", err.Error(), "Check this server's network, and telegram.api_url if you set it.")
		return
	case !status.TokenValid:
		e.fault("telegram", "telegram.token was refused", "Copy the token again from BotFather (/mybots → API Token).")
		return
	}
	e.ok("telegram", "the token is @"+status.Username+"'s")
	if !status.CanJoinGroups {
		e.skip("telegram", "the bot cannot be added to groups; BotFather's /setjoingroups allows that")
	}
	// A webhook's address is left out, since another program's may hold its secret.
	switch wanted := e.settings.Telegram.WebhookURL; {
	case wanted != status.WebhookURL && status.WebhookURL != "":
		e.fault("telegram", "its messages go to a webhook that is not in these settings",
			"Stop any other program that uses this token, then restart serve.")
	case wanted != status.WebhookURL:
		e.skip("telegram", "the webhook is not registered yet; serve does that as it starts")
	case wanted != "" && status.PendingUpdates > 0 && e.now.Sub(status.WebhookErrorAt) < recentFailure:
		e.fault("telegram", "it cannot deliver to the webhook: "+status.WebhookError,
			"Check that serve is running, and that telegram.webhook_url leads to /telegram/webhook at http.listen.")
	}
	const remedy = "Make the bot an admin of the group, or turn Group Privacy off in BotFather and add the bot again."
	if e.groups(adapter, remedy) == 0 && status.PrivacyMode {
		e.skip("telegram", "privacy mode is on, which will matter in a group. "+remedy)
	}
}

func (e *checker) slack(adapter *slack.Adapter) {
	if adapter == nil {
		e.skip("slack", "not set up")
		return
	}
	ctx, cancel := context.WithTimeout(e.ctx, serviceTimeout)
	defer cancel()
	status, err := adapter.Inspect(ctx)
	if err != nil {
		e.fault("slack", err.Error(), "Check this server's network, and slack.api_url if you set it.")
		return
	}
	if status.AppToken.Valid {
		e.ok("slack", "the app token opens Socket Mode")
	} else if e.settings.Slack.AppToken != "" {
		e.fault("slack", "slack.app_token was refused: "+status.AppToken.Rejection,
			"Make an app-level token (xapp-) with connections:write, under Basic Information, and turn Socket Mode on.")
	}
	if !status.BotToken.Valid {
		e.fault("slack", "slack.bot_token was refused: "+status.BotToken.Rejection, "Copy the bot token (xoxb-) again from OAuth & Permissions.")
		return
	}
	e.ok("slack", fmt.Sprintf("the bot token is %s's, in %s", status.BotName, status.Workspace))
	if len(status.MissingScopes) > 0 {
		e.fault("slack", "the bot lacks these scopes: "+strings.Join(status.MissingScopes, ", "),
			"Add them under OAuth & Permissions, and install the app again.")
	} else {
		e.ok("slack", "it has every scope")
	}
	e.groups(adapter, "Invite the bot to the channel.")
}

// groups asks whether the bot hears each of the households' groups on a platform, and counts them.
func (e *checker) groups(adapter chat.Adapter, remedy string) (groups int) {
	subject := string(adapter.Platform())
	for _, house := range e.houses {
		for _, tied := range models.Live(house.Chats) {
			if platform, _ := tied.ChatID.Split(); tied.Direct || platform != adapter.Platform() {
				continue
			}
			groups++
			ctx, cancel := context.WithTimeout(e.ctx, serviceTimeout)
			hears, err := adapter.Hears(ctx, tied.ChatID)
			cancel()
			group := fmt.Sprintf("%s (household %d)", tied.ChatID, house.ID)
			switch {
			case err != nil:
				e.fault(subject, "cannot look up "+group+": "+err.Error(),
					"Add the bot to the group again or, if it is out of use, have an owner send /chats remove "+string(tied.ChatID))
			case !hears:
				e.fault(subject, "the bot cannot read "+group, remedy)
			default:
				e.ok(subject, "the bot can read "+group)
			}
		}
	}
	return groups
}
