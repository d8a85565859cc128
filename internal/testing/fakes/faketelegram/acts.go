package faketelegram

import (
	"strings"
	"time"
	"unicode/utf16"

	"tuppence/internal/testing/fakes"
	"tuppence/models"
)

// Post sends a message. In a forum, a reply goes to its original's topic.
func (s *Server) Post(post fakes.Post) models.MessageID { return s.PostInTopic(post, "") }

// PostInTopic sends a message to a topic that Topic opened.
func (s *Server) PostInTopic(post fakes.Post, thread string) models.MessageID {
	s.mu.Lock()
	defer s.mu.Unlock()
	var album string
	if len(post.MoreFiles) > 0 {
		album = s.newID()
	}
	first := s.postOne(post, thread, album)
	// Each file of an album is a message of its own, and only the first has the caption.
	for _, file := range post.MoreFiles {
		s.postOne(fakes.Post{From: post.From, Chat: post.Chat, At: post.At, ReplyTo: post.ReplyTo, File: file}, thread, album)
	}
	return first
}

func (s *Server) postOne(post fakes.Post, thread, album string) models.MessageID {
	r := s.roomOf(post.Chat)
	m := &message{mention: post.Mention, wireMessage: wireMessage{From: s.userOf(post.From), Date: s.dateOf(post.At), Album: album}}
	if !post.ForwardedFrom.IsZero() {
		m.Origin = &wireOrigin{Type: "user", Date: post.ForwardedFrom.Unix(), Sender: m.From}
	}
	if post.Rich {
		m.Rich = &wireRichMessage{}
	}
	if post.File != nil {
		s.attach(&m.wireMessage, post.File)
	}
	m.write(post.Text)
	original := r.messages[messageNumber(post.ReplyTo)]
	if original == nil {
		original = r.messages[toNumber(thread)] // Whatever answers nothing answers its topic's opening.
	}
	if original != nil {
		quoted := original.wireMessage
		quoted.ReplyTo = nil
		m.ReplyTo, m.Thread, m.InTopic = &quoted, quoted.Thread, quoted.InTopic
		if m.Thread == 0 && r.Type == "supergroup" && !r.IsForum {
			m.Thread = quoted.ID
		}
	}
	heard := s.hears(r, m)
	r.add(m)
	if heard {
		s.enqueue("message", r, wireUpdate{Message: &m.wireMessage})
	}
	return m.ref()
}

// Edit changes a person's message.
func (s *Server) Edit(in models.ChatID, id models.MessageID, text string) {
	s.change(in, id, func(m *message) { m.write(text) })
}

// React puts a late reaction on a person's message, which Telegram reports as an edit that changes nothing.
func (s *Server) React(in models.ChatID, id models.MessageID) { s.change(in, id, func(*message) {}) }

func (s *Server) change(in models.ChatID, id models.MessageID, edit func(*message)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.roomOf(in)
	m := r.messages[messageNumber(id)]
	if m == nil {
		panic("faketelegram: no message " + string(id))
	}
	edit(m)
	m.EditDate = s.dateOf(time.Time{})
	if s.hears(r, m) {
		s.enqueue("edited_message", r, wireUpdate{Edited: &m.wireMessage})
	}
}

// Delete removes a message, of which the bot is told nothing.
func (s *Server) Delete(in models.ChatID, id models.MessageID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.roomOf(in).messages, messageNumber(id))
}

// Tap presses a button. A message that is gone arrives as an inaccessible one.
func (s *Server) Tap(by models.Identity, in models.ChatID, id models.MessageID, token string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.roomOf(in)
	card := wireMessage{ID: messageNumber(id), Chat: r.wireChat}
	if m := r.messages[card.ID]; m != nil {
		card = m.wireMessage
	}
	tap := &wireTap{ID: s.newID(), From: s.userOf(by), Message: card, Instance: toText(r.ID), Data: token}
	s.taps[tap.ID] = fakes.Shown{Chat: in, Thread: card.topic(), Note: true}
	s.enqueue("callback_query", r, wireUpdate{Tap: tap})
}

func (s *Server) newID() string {
	s.lastID++
	return toText(s.lastID)
}

// write sets a person's text or caption, with the entities that Telegram finds in it.
func (m *message) write(text string) {
	if m.mention && strings.HasPrefix(text, "/") {
		command, _, _ := strings.Cut(text, " ")
		text = command + "@" + Username + text[len(command):]
	} else if m.mention {
		text = strings.TrimSpace("@" + Username + " " + text)
	}
	var entities []wireEntity
	for _, l := range findLinks(text) {
		entities = append(entities, wireEntity{l.kind, utf16Length(text[:l.start]), utf16Length(text[l.start:l.end])})
	}
	switch {
	case m.Rich != nil:
		m.Rich = &wireRichMessage{}
		for line := range strings.SplitSeq(text, "\n") {
			m.Rich.Blocks = append(m.Rich.Blocks, wireParagraph{"paragraph", line})
		}
	case m.hasFile():
		m.Caption, m.CaptionEntities = text, entities
	default:
		m.Text, m.Entities = text, entities
	}
}

func (m *wireMessage) hasFile() bool { return m.Photo != nil || m.Voice != nil || m.Document != nil }

func utf16Length(text string) int { return len(utf16.Encode([]rune(text))) }

// hears applies privacy mode, under which not even a mention gets through.
func (s *Server) hears(r *room, m *message) bool {
	switch {
	case r.botStatus == "kicked":
		return false
	case !s.options.Privacy, r.Type == "private", r.botStatus == "administrator":
		return true
	case m.ReplyTo != nil && m.ReplyTo.From.ID == BotID:
		return true
	}
	command, _, _ := strings.Cut(m.Text, " ")
	if _, name, named := strings.Cut(command, "@"); named {
		return strings.HasPrefix(command, "/") && strings.EqualFold(name, Username)
	}
	// A bare command goes to the last bot that spoke.
	return strings.HasPrefix(command, "/") && r.botSpoke
}
