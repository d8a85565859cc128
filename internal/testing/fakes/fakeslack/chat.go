package fakeslack

import (
	"slices"
	"unicode"

	"tuppence/internal/testing/fakes"
	"tuppence/models"
)

const maxUpdateBytes = 4000

// storedBytes is a text's size once Slack has spelt out each emoji, here as if all had one name.
func storedBytes(text string) int {
	size := len(text)
	for _, r := range text {
		if r >= '☀' && unicode.Is(unicode.So, r) {
			size += len(":shopping_trolley:") - len(string(r))
		}
	}
	return size
}

func (s *Server) postMessage(c *call) (object, error) {
	m, err := s.draft(c)
	if err != nil {
		return nil, err
	}
	s.publish(m)
	c.shown = append(c.shown, m.shown())
	return object{"channel": m.chat.id, "ts": m.ts}, nil
}

func (s *Server) postEphemeral(c *call) (object, error) {
	m, err := s.draft(c)
	if err != nil {
		return nil, err
	}
	if _, ok := s.people[c.Get("user")]; !ok {
		return nil, refusal("user_not_in_channel")
	}
	note := m.shown()
	note.Note = true
	c.shown = append(c.shown, note)
	return object{"message_ts": s.newTS(s.options.Now())}, nil
}

func (s *Server) update(c *call) (object, error) {
	revised, err := s.draft(c)
	if err != nil {
		return nil, err
	}
	m := s.messages[c.Get("ts")]
	switch {
	case m == nil || m.chat != revised.chat:
		return nil, refusal("message_not_found")
	case m.user != BotUser:
		return nil, refusal("cant_update_message")
	case len(revised.text) > maxUpdateBytes:
		return nil, fault("msg_too_long", "the text is over 4,000 bytes")
	case storedBytes(revised.text) > maxUpdateBytes:
		return nil, refusal("msg_too_long")
	}
	before := s.describe(m)
	m.text, m.editedAt = revised.text, s.newTS(s.options.Now())
	if c.Has("blocks") || !m.view.hasBlocks { // Blocks that are left out stay as they were.
		m.view = revised.view
	}
	s.echo(m.chat, s.changed(m, before))
	shown := m.shown()
	shown.Edited = true
	c.shown = append(c.shown, shown)
	return object{"channel": m.chat.id, "ts": m.ts}, nil
}

// draft reads a message that the bot wants to show.
func (s *Server) draft(c *call) (*message, error) {
	chat, err := s.joined(c.Get("channel"))
	if err != nil {
		return nil, err
	}
	names := c.Get("parse") == "full" || slices.Contains([]string{"true", "1"}, c.Get("link_names"))
	v, err := render(c.Get("blocks"), c.Get("text"), parsing{
		marks: c.Get("mrkdwn") != "false", addresses: c.Get("parse") != "none", names: names,
	})
	if err != nil {
		return nil, err
	}
	if !v.hasBlocks && c.Get("text") == "" {
		return nil, fault("no_text", "neither text nor blocks")
	}
	return &message{chat: chat, thread: c.Get("thread_ts"), user: BotUser, text: c.Get("text"), view: v}, nil
}

func (s *Server) publish(m *message) {
	m.ts = s.newTS(s.options.Now())
	s.messages[m.ts] = m
	s.echo(m.chat, s.describe(m))
}

func (m *message) shown() fakes.Shown {
	return fakes.Shown{
		Chat: platform.Chat(m.chat.id), Thread: m.thread, Message: models.MessageID(m.ts),
		Text: m.view.text(), Live: m.view.live, Buttons: m.view.buttons,
	}
}
