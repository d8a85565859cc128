package telegram

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"tuppence/bot/chat"
	"tuppence/models"
)

// self is who the bot is.
type self struct {
	id       int64
	username string
}

// The senders that stand in for somebody else, and so can never be a member.
const (
	anonymousAdmin = 1087968824
	channelPoster  = 136817688
	serviceAccount = 777000
)

// The last second of the year 9999. A later time could not be stored, and would hold up its whole batch.
const lastDate = 253402300799

// translate gives the event in an update, if it holds one.
func (me *self) translate(u update) (event chat.Event, ok bool) {
	switch {
	case u.ID == nil:
	case u.Message != nil:
		event, ok = me.translatePost(u.Message)
	case u.Edited != nil:
		event, ok = me.translateMessage(chat.Edit, u.Edited)
	case u.Tap != nil:
		event, ok = translateTap(u.Tap)
	case u.Membership != nil:
		event, ok = translateMembership(u.Membership)
	}
	if !ok {
		return chat.Event{}, false
	}
	event.Key = string(Platform) + ":" + decimal(me.id) + ":" + decimal(*u.ID)
	return event, true
}

func (me *self) translatePost(m *message) (chat.Event, bool) {
	switch {
	// Both chats announce a move, in either order and often from a stand-in.
	case m.MovedTo != 0:
		return chat.Event{Kind: chat.Moved, Chat: chatID(m.Chat.ID), NewChat: chatID(m.MovedTo), At: sentAt(m.Date)}, true
	case m.MovedFrom != 0:
		return chat.Event{Kind: chat.Moved, Chat: chatID(m.MovedFrom), NewChat: chatID(m.Chat.ID), At: sentAt(m.Date)}, true
	case m.Left != nil:
		return newEvent(chat.Left, m.Left, place{Chat: m.Chat}, m.Date)
	case m.Chat.Type == "supergroup" && slices.ContainsFunc(m.Joined, func(u user) bool { return u.ID == me.id }):
		return newEvent(chat.Added, m.From, place{Chat: m.Chat}, m.Date)
	}
	return me.translateMessage(chat.Message, m)
}

func (me *self) translateMessage(kind chat.EventKind, m *message) (chat.Event, bool) {
	event, ok := newEvent(kind, m.From, m.place, m.Date)
	if !ok || m.SenderChat != nil || m.AutoForwarded {
		return event, false
	}
	if m.Rich != nil && m.Text == "" {
		m.Text, m.Photo = m.Rich.flatten()
	}
	text, entities := m.Text, m.Entities
	if text == "" {
		text, entities = m.Caption, m.CaptionEntities
	}
	event.Attachment, event.Album = attachment(m), m.Album
	if text == "" && event.Attachment == nil {
		return event, false
	}
	var to audience
	event.Text, to = me.address(text, entities)
	event.Forwarded = m.Forwarded != nil
	// A forwarded payment is dated by the original. A command or a statement is still handled as of today.
	if m.Forwarded != nil && !strings.HasPrefix(event.Text, "/") && !event.Carries(chat.Document) {
		event.At = cmp.Or(sentAt(m.Forwarded.Date), event.At)
	}
	// In a topic, a message that answers nothing still points at the topic's opening.
	if r := m.ReplyTo; r != nil && r.OpensTopic == nil {
		event.ReplyTo, event.ToBot = messageID(m.Chat.ID, r.ID), r.From.ID == me.id
	}
	event.Addressed = to == thisBot || event.ToBot || event.Direct
	return event, to != anotherBot
}

func translateTap(c *callback) (chat.Event, bool) {
	if c.From == nil {
		return chat.Event{}, false
	}
	// A tap that comes without its card still needs an answer, and has no chat but the tapper's own.
	card := cmp.Or(c.Message, &place{Chat: chatInfo{ID: c.From.ID, Type: "private"}})
	event, ok := newEvent(chat.Tap, c.From, *card, 0)
	event.Token, event.TapID = c.Data, c.ID
	return event, ok
}

// translateMembership is for an ordinary group. Telegram also says that the bot has joined when a group becomes
// a supergroup, so there the bot goes by the service message that only a real invitation brings.
func translateMembership(c *memberChange) (chat.Event, bool) {
	event, ok := newEvent(chat.Added, c.From, place{Chat: c.Chat}, c.Date)
	return event, ok && c.Chat.Type == "group" && c.New.present() && !c.Old.present()
}

// newEvent fills in who did something and where, provided that it was a person in a chat.
func newEvent(kind chat.EventKind, by *user, at place, date int64) (chat.Event, bool) {
	if by == nil || by.IsBot || by.ID <= 0 || by.ID == anonymousAdmin || by.ID == channelPoster || by.ID == serviceAccount {
		return chat.Event{}, false
	}
	event := chat.Event{
		Kind: kind, Chat: chatID(at.Chat.ID), Direct: at.Chat.Type == "private", At: sentAt(date),
		From: identity(by.ID), Name: models.OneLine(by.FirstName), Language: by.Language,
	}
	if at.ID != 0 {
		event.Message = messageID(at.Chat.ID, at.ID)
	}
	if at.InTopic { // A thread of replies has an ID too, which cannot be sent to.
		event.Thread = strconv.Itoa(at.Thread)
	}
	return event, at.Chat.ID != 0 && at.Chat.Type != "channel"
}

func sentAt(date int64) time.Time {
	if date <= 0 || date > lastDate {
		return time.Time{}
	}
	return time.Unix(date, 0).UTC()
}

func attachment(m *message) *chat.Attachment {
	switch {
	case len(m.Photo) > 0:
		largest := slices.MaxFunc(m.Photo, func(a, b file) int { return cmp.Compare(a.Width*a.Height, b.Width*b.Height) })
		return largest.as(chat.Photo, "photo.jpg")
	case m.Voice != nil:
		return m.Voice.as(chat.Voice, "voice.ogg")
	case m.Audio != nil:
		return m.Audio.as(chat.Voice, "")
	case m.Document == nil, m.Animation != nil: // A GIF comes as a document too.
		return nil
	case strings.HasPrefix(m.Document.MIME, "image/"):
		return m.Document.as(chat.Photo, "")
	}
	return m.Document.as(chat.Document, "")
}

func (f *file) as(kind chat.AttachmentKind, usualName string) *chat.Attachment {
	return &chat.Attachment{Kind: kind, Ref: f.ID, Name: cmp.Or(f.Name, usualName), SizeBytes: f.SizeBytes}
}
