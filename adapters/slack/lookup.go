package slack

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/slack-go/slack"

	"tuppence/models"
)

// Name is a person's display name or, without one, their full name.
func (a *Adapter) Name(ctx context.Context, who models.Identity) (string, error) {
	_, id := who.Split()
	return a.people.get(id, func() (string, error) {
		user, err := a.api.GetUserInfoContext(ctx, id)
		if err != nil {
			return "", chatError("look up a Slack user", err)
		}
		return cmp.Or(user.Profile.DisplayName, user.Profile.RealName, user.RealName, user.Name), nil
	})
}

// DirectChat opens the bot's direct messages with someone.
func (a *Adapter) DirectChat(ctx context.Context, who models.Identity) (models.ChatID, error) {
	_, id := who.Split()
	channel, err := a.directChats.get(id, func() (string, error) {
		opened, _, _, err := a.api.OpenConversationContext(ctx, &slack.OpenConversationParameters{Users: []string{id}})
		if err == nil && opened == nil {
			err = errors.New("the answer names no conversation")
		}
		if err != nil {
			return "", chatError("open a Slack direct message", err)
		}
		return opened.ID, nil
	})
	if err != nil {
		return "", err
	}
	return Platform.Chat(channel), nil
}

// Hears reports whether the bot has been invited: a member gets every message, and may post.
func (a *Adapter) Hears(ctx context.Context, group models.ChatID) (bool, error) {
	_, id := group.Split()
	if isDirect(id) {
		return true, nil
	}
	channel, err := a.channel(ctx, id)
	if code(err) == "channel_not_found" { // A private channel is hidden from those outside it.
		return false, nil
	}
	if err != nil {
		return false, err
	}
	return (channel.IsMember || channel.IsMpIM) && !channel.IsArchived, nil
}

func (a *Adapter) channel(ctx context.Context, id string) (*slack.Channel, error) {
	channel, err := a.api.GetConversationInfoContext(ctx, &slack.GetConversationInfoInput{ChannelID: id})
	return channel, chatError("look up a Slack channel", err)
}

func (a *Adapter) channelName(ctx context.Context, id string) (string, error) {
	return a.channels.get(id, func() (string, error) {
		channel, err := a.channel(ctx, id)
		if err != nil {
			return "", err
		}
		return channel.Name, nil
	})
}

// identify learns the bot's own user and workspace, on first need.
func (a *Adapter) identify(ctx context.Context) (*slack.AuthTestResponse, error) {
	if self := a.self.Load(); self != nil {
		return self, nil
	}
	self, err := a.api.AuthTestContext(ctx)
	if err == nil && self.UserID == "" {
		err = errors.New("slack.api_url does not answer as Slack does")
	}
	if err != nil {
		return nil, chatError("sign in to Slack", err)
	}
	if a.self.CompareAndSwap(nil, self) {
		a.config.Log.Info("slack: signed in", "bot", "@"+self.User, "workspace", self.TeamID)
	}
	return self, nil
}

const (
	memoLifetime = time.Hour
	memoSize     = 4096
)

// nameCache keeps answers that seldom change. It forgets them all when it is old or full.
type nameCache struct {
	mu      sync.Mutex
	since   time.Time
	answers map[string]string
}

func (m *nameCache) get(id string, ask func() (string, error)) (string, error) {
	m.mu.Lock()
	if time.Since(m.since) > memoLifetime || len(m.answers) >= memoSize {
		m.since, m.answers = time.Now(), map[string]string{}
	}
	answer, known := m.answers[id]
	m.mu.Unlock()
	if known {
		return answer, nil
	}
	answer, err := ask()
	if err == nil {
		m.mu.Lock()
		m.answers[id] = answer
		m.mu.Unlock()
	}
	return answer, err
}
