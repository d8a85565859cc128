package telegram

import (
	"context"
	"errors"
	"time"

	"github.com/go-telegram/bot"
	botapi "github.com/go-telegram/bot/models"

	"tuppence/models"
)

// self asks Telegram who the bot is, unless that is known already.
func (a *Adapter) self(ctx context.Context) (*self, error) {
	if a.knownSelf.Load() == nil {
		if _, err := a.profile(ctx); err != nil {
			return nil, err
		}
	}
	return a.knownSelf.Load(), nil
}

// profile always asks afresh, since BotFather can change privacy mode at any time.
func (a *Adapter) profile(ctx context.Context) (*botapi.User, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	me, err := a.api.GetMe(ctx)
	if err != nil {
		return nil, a.chatError("look up the bot", err)
	}
	a.knownSelf.Store(&self{id: me.ID, username: me.Username})
	return me, nil
}

// ClaimLink opens a chat with the bot, in which Start sends "/start CODE".
func (a *Adapter) ClaimLink(ctx context.Context, code string) (string, error) {
	if !isPlain(code, "_-") || len(code) > 64 {
		return "", errors.New("telegram: a link's code is 1 to 64 letters, digits, _ or -")
	}
	me, err := a.self(ctx)
	if err != nil {
		return "", err
	}
	return "https://t.me/" + me.username + "?start=" + code, nil
}

// Hears reports whether privacy mode is off or the bot is one of the group's
// admins. Telegram does not tell whether the bot was added before the switch.
func (a *Adapter) Hears(ctx context.Context, group models.ChatID) (bool, error) {
	id, err := chatNumber(group)
	if err != nil {
		return false, err
	}
	if id > 0 { // A direct chat.
		return true, nil
	}
	me, err := a.profile(ctx)
	if err != nil {
		return false, err
	}
	if me.CanReadAllGroupMessages {
		return true, nil
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	member, err := a.api.GetChatMember(ctx, &bot.GetChatMemberParams{ChatID: id, UserID: me.ID})
	if err != nil {
		return false, a.chatError("look up the bot's place in a group", err)
	}
	return member.Type == botapi.ChatMemberTypeAdministrator, nil
}

// Name is someone's first name.
func (a *Adapter) Name(ctx context.Context, who models.Identity) (string, error) {
	id, err := ownNumber(who.Split())
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	person, err := a.api.GetChat(ctx, &bot.GetChatParams{ChatID: id})
	if err != nil {
		return "", a.chatError("look up a name", err)
	}
	return models.OneLine(person.FirstName), nil
}

// DirectChat has the person's own number. Sending to it is refused until they have written to the bot.
func (a *Adapter) DirectChat(_ context.Context, who models.Identity) (models.ChatID, error) {
	id, err := ownNumber(who.Split())
	if err != nil {
		return "", err
	}
	return chatID(id), nil
}

// Status is what Telegram says about the bot. With an invalid token, all else is zero.
type Status struct {
	TokenValid bool
	Username   string
	// PrivacyMode means that the bot misses plain messages in groups where it is no admin.
	PrivacyMode   bool
	CanJoinGroups bool
	// WebhookURL is what Telegram has registered, and is empty under long polling.
	WebhookURL     string
	PendingUpdates int
	// WebhookError is why a delivery last failed, at WebhookErrorAt.
	WebhookError   string
	WebhookErrorAt time.Time
}

// Inspect gathers the status and changes nothing. An error means that Telegram could not be asked.
func (a *Adapter) Inspect(ctx context.Context) (Status, error) {
	me, err := a.profile(ctx)
	if errors.Is(err, ErrBadToken) {
		return Status{}, nil
	}
	if err != nil {
		return Status{}, err
	}
	status := Status{TokenValid: true, Username: me.Username, PrivacyMode: !me.CanReadAllGroupMessages, CanJoinGroups: me.CanJoinGroups}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	hook, err := a.api.GetWebhookInfo(ctx)
	if err != nil {
		return status, a.chatError("look up the webhook", err)
	}
	// Other programs often put the token in a webhook's path.
	status.WebhookURL, status.PendingUpdates = a.scrub(hook.URL), hook.PendingUpdateCount
	status.WebhookError, status.WebhookErrorAt = a.scrub(hook.LastErrorMessage), sentAt(int64(hook.LastErrorDate))
	return status, nil
}
