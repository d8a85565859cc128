package fakeslack

import (
	"encoding/json"
	"maps"
	"regexp"
	"strings"
	"sync"

	"tuppence/internal/testing/fakes"
	"tuppence/models"
)

const botMention = "<@" + BotUser + ">"

type message struct {
	chat             *conversation
	ts, thread, user string
	text, editedAt   string
	mention          bool
	files            []*storedFile
	// view is what one of the bot's messages shows.
	view view
}

// Post sends a message or, for text that starts with "/", the slash command.
// Slack has no commands in threads or with files, so there it is a mention.
// A command carries no time, and leaves no message to edit or answer.
func (s *Server) Post(post fakes.Post) models.MessageID {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, user := post.From.Split()
	c := s.chat(post.Chat)
	words, isCommand := cutSlash(post.Text)
	if isCommand && !post.Mention && post.ReplyTo == "" && post.File == nil {
		return s.command(user, c, words)
	}
	m := &message{chat: c, ts: s.newTS(post.At), user: user, mention: post.Mention}
	m.text = s.compose(post.Text, m.mention)
	if parent := s.messages[string(post.ReplyTo)]; parent != nil {
		m.thread = parent.root()
	}
	if post.File != nil {
		m.files = append(m.files, s.keep(post.File))
	}
	for _, file := range post.MoreFiles {
		m.files = append(m.files, s.keep(file))
	}
	s.messages[m.ts] = m
	s.announce(m, s.describe(m))
	return models.MessageID(m.ts)
}

// root is the thread that a reply to the message joins, since threads do not nest.
func (m *message) root() string {
	if m.thread != "" {
		return m.thread
	}
	return m.ts
}

func cutSlash(text string) (words string, isCommand bool) {
	if text == "/tuppence" || strings.HasPrefix(text, "/tuppence ") {
		return strings.TrimSpace(text[len("/tuppence"):]), true
	}
	return strings.CutPrefix(text, "/")
}

func (s *Server) command(user string, c *conversation, words string) models.MessageID {
	trigger := s.newID("trigger-")
	if s.granted("commands") {
		e := newEnvelope(SlashCommand, object{
			"command": "/tuppence", "text": s.encode(words), "trigger_id": trigger,
			"team_id": Team, "channel_id": c.id, "user_id": user,
		})
		e.chat = platform.Chat(c.id)
		s.act(user, e)
	}
	return models.MessageID(trigger)
}

// Edit changes a person's message. It does nothing to one that is gone, or to a slash command.
func (s *Server) Edit(in models.ChatID, id models.MessageID, text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	m := s.messages[string(id)]
	if m == nil || m.chat != s.chat(in) {
		return
	}
	before := s.describe(m)
	m.text, m.editedAt = s.compose(text, m.mention), s.newTS(s.options.Now())
	s.announce(m, s.changed(m, before))
}

// Touch changes a message but not its text, as a link's preview or a new reply does.
func (s *Server) Touch(id models.MessageID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	m := s.messages[string(id)]
	s.act(m.user, s.messageEvent(m.chat, s.changed(m, s.describe(m))))
}

// Delete removes anyone's message.
func (s *Server) Delete(id models.MessageID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	m := s.messages[string(id)]
	delete(s.messages, m.ts)
	s.act(m.user, s.messageEvent(m.chat, object{
		"type": "message", "subtype": "message_deleted", "ts": s.newTS(s.options.Now()), "deleted_ts": m.ts,
	}))
}

// Tap presses a button.
func (s *Server) Tap(by models.Identity, in models.ChatID, id models.MessageID, token string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, user := by.Split()
	container := object{"type": "message", "channel_id": s.chat(in).id, "message_ts": id}
	if m := s.messages[string(id)]; m != nil && m.thread != "" {
		container["thread_ts"] = m.thread
	}
	s.act(user, newEnvelope(Interactive, object{
		"type": "block_actions", "trigger_id": s.newID("trigger-"), "container": container,
		"team": object{"id": Team}, "user": object{"id": user}, "channel": object{"id": s.chat(in).id},
		"actions": []object{{
			"type": "button", "block_id": "block", "action_id": "button", "value": token, "action_ts": s.newTS(s.options.Now()),
		}},
	}))
}

// Deliver sends any JSON, for the payloads that the other acts do not make.
func (s *Server) Deliver(kind EnvelopeKind, payload string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.act("", &envelope{kind: kind, payload: json.RawMessage(payload)})
}

// announce delivers news of a message. A mention comes twice, in either order.
func (s *Server) announce(m *message, event object) {
	copies := []*envelope{s.messageEvent(m.chat, event)}
	if m.chat.kind != Direct && strings.Contains(m.text, botMention) {
		twin := s.describe(m)
		twin["type"] = "app_mention"
		delete(twin, "subtype")
		copies = append(copies, s.event(m.chat, "app_mentions:read", twin))
		s.mentions++
		if s.mentions%2 == 0 {
			copies[0], copies[1] = copies[1], copies[0]
		}
	}
	s.act(m.user, copies...)
}

func (s *Server) describe(m *message) object {
	o := object{"type": "message", "ts": m.ts, "user": m.user, "text": m.text}
	if m.user == BotUser {
		o["bot_id"] = botID
	}
	if m.thread != "" {
		o["thread_ts"] = m.thread
	}
	if parent := s.messages[m.thread]; parent != nil {
		o["parent_user_id"] = parent.user
	}
	if m.editedAt != "" {
		o["edited"] = object{"user": m.user, "ts": m.editedAt}
	}
	var files []object
	for _, f := range m.files {
		files = append(files, s.describeFile(f))
	}
	if files != nil {
		o["subtype"], o["files"] = "file_share", files
	}
	return o
}

func (s *Server) changed(m *message, before object) object {
	return object{
		"type": "message", "subtype": "message_changed", "hidden": true, "ts": s.newTS(s.options.Now()),
		"message": s.describe(m), "previous_message": before,
	}
}

func (s *Server) messageEvent(c *conversation, event object) *envelope {
	event["channel_type"] = c.kind.channelType()
	return s.event(c, c.kind.scope("history"), event)
}

// event is nil if the bot may not hear of it.
func (s *Server) event(c *conversation, scope string, event object) *envelope {
	if !c.hasBot || !s.granted(scope) {
		return nil
	}
	maps.Copy(event, object{"channel": c.id, "team": Team})
	return newEnvelope(EventsAPI, object{"type": "event_callback", "team_id": Team, "event_id": s.newID("Ev"), "event": event})
}

func (s *Server) compose(text string, mention bool) string {
	words, isCommand := cutSlash(text)
	if mention || isCommand {
		return strings.TrimSpace(botMention + " " + s.encode(words))
	}
	return s.encode(text)
}

var linkable = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`https?://[^\s|]+|\B[@#][\pL\d_-]+`) })

// encode writes typed text as Slack sends it: escaped, with addresses and known names made into links.
func (s *Server) encode(text string) string {
	return linkable().ReplaceAllStringFunc(escaper().Replace(text), func(word string) string {
		if word[0] == 'h' {
			return "<" + word + ">"
		}
		if word == "@Tuppence" {
			return botMention
		}
		if id, ok := s.ids[named{"U", word[1:]}]; ok && word[0] == '@' {
			return "<@" + id + ">"
		}
		if id, ok := s.ids[named{"C", word[1:]}]; ok && word[0] == '#' {
			return "<#" + id + "|" + word[1:] + ">"
		}
		return word
	})
}
