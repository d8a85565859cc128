package slack

import (
	"cmp"
	"context"
	"strings"

	"tuppence/bot/chat"
	"tuppence/models"
)

// Hints answer a command where the bot can say nothing else: Slack lets anyone use one anywhere.
type Hints struct {
	// Absent is for a conversation that the bot is not in, and Uncertain for one that it may not be in.
	Absent, Uncertain string
}

// hint is sent with a command's acknowledgement, and only its sender sees it.
type hint struct {
	ResponseType string `json:"response_type"`
	Text         string `json:"text"`
}

// receive stores what a payload means. The payload may be acknowledged only if there is no error.
func (a *Adapter) receive(ctx context.Context, sink chat.Sink, p payload) (*hint, error) {
	events, advice, err := a.translate(ctx, p)
	if err == nil && len(events) > 0 {
		err = sink.Receive(ctx, events...)
	}
	if err != nil {
		if ctx.Err() == nil {
			a.config.Log.Warn("a Slack event was not stored, so it is not acknowledged", "error", err)
		}
		return nil, err
	}
	if advice == "" {
		return nil, nil
	}
	return &hint{ResponseType: "ephemeral", Text: advice}, nil
}

func (a *Adapter) translate(ctx context.Context, p payload) (events []chat.Event, advice string, err error) {
	if p.sender() == "" {
		return nil, "", nil
	}
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	self, err := a.identify(ctx)
	if err != nil {
		return nil, "", err
	}
	r := reader{Adapter: a, bot: self.UserID, team: self.TeamID}
	switch {
	case p.message != nil:
		events = r.message(ctx, p.message)
	case p.member != nil:
		events = r.member(p.member)
	case p.tap != nil:
		events = []chat.Event{r.tap(p.tap)}
	case p.command != nil:
		events, advice = r.command(ctx, p.command)
	}
	return events, advice, nil
}

// reader turns payloads into events, knowing who the bot is.
type reader struct {
	*Adapter
	bot, team string
}

// event starts an event, with an id that is unique in its channel.
func (r reader) event(kind chat.EventKind, channel, user, id string) chat.Event {
	return chat.Event{
		Key:    strings.Join([]string{string(Platform), r.team, channel, string(kind), id}, ":"),
		Kind:   kind,
		Chat:   Platform.Chat(channel),
		Direct: isDirect(channel),
		From:   Platform.Identity(user),
	}
}

func (r reader) member(m *memberEvent) []chat.Event {
	left := m.Type == "member_left_channel"
	switch {
	case left && m.User != r.bot:
		return []chat.Event{r.event(chat.Left, m.Channel, m.User, m.id)}
	case !left && m.User == r.bot && m.Inviter != "":
		return []chat.Event{r.event(chat.Added, m.Channel, m.Inviter, m.id)}
	}
	return nil
}

func (r reader) tap(t *tap) chat.Event {
	event := r.event(chat.Tap, t.Container.Channel, t.User.ID, t.User.ID+":"+t.id())
	event.Message, event.Token, event.TapID = models.MessageID(t.Container.MessageTS), t.Actions[0].Value, t.id()
	// A card that has replies names itself as its thread.
	if thread := cmp.Or(t.Container.ThreadTS, t.Message.ThreadTS); thread != t.Container.MessageTS {
		event.Thread = thread
	}
	return event
}

func (r reader) command(ctx context.Context, c *command) (events []chat.Event, advice string) {
	event := r.event(chat.Message, c.Channel, c.User, c.Trigger)
	switch reachable, err := r.canAnswer(ctx, event); {
	case err != nil:
		advice = r.config.Hints().Uncertain
	case !reachable:
		return nil, r.config.Hints().Absent
	}
	text, _ := r.plain(ctx, c.Text)
	// A command leaves no message behind, so its trigger stands in for one.
	event.Message, event.At = models.MessageID(c.Trigger), r.config.Now()
	event.Text, event.Addressed, event.Commanded = cmp.Or(text, helpCommand), true, true
	return []chat.Event{event}, advice
}

// canAnswer asks Slack each time about a channel, which the bot may have left at any time.
func (r reader) canAnswer(ctx context.Context, event chat.Event) (bool, error) {
	if !event.Direct {
		return r.Hears(ctx, event.Chat)
	}
	own, err := r.DirectChat(ctx, event.From)
	return own == event.Chat, err
}
