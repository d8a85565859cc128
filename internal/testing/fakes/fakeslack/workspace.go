package fakeslack

import (
	"strings"

	"tuppence/models"
)

// Kind is a kind of conversation, spelt as its scopes begin.
type Kind string

// The kinds of conversation.
const (
	Public      Kind = "channels"
	Private     Kind = "groups"
	GroupDirect Kind = "mpim"
	Direct      Kind = "im"
)

func (k Kind) scope(right string) string { return string(k) + ":" + right }

func (k Kind) channelType() string { return strings.TrimSuffix(string(k), "s") }

type conversation struct {
	id, name string
	kind     Kind
	hasBot   bool
}

// named is a person's or a conversation's name, under the letter that starts its ID.
type named struct{ letter, name string }

func (s *Server) idOf(letter, name string) (id string, isNew bool) {
	id, known := s.ids[named{letter, name}]
	if !known {
		id = s.newID(letter)
		s.ids[named{letter, name}] = id
	}
	return id, !known
}

// Person is a user with that display name.
func (s *Server) Person(name string) models.Identity {
	s.mu.Lock()
	defer s.mu.Unlock()
	id, _ := s.idOf("U", name)
	s.people[id] = name
	return platform.Identity(id)
}

// Group is a public channel that the bot is in.
func (s *Server) Group(name string) models.ChatID { return s.Conversation(name, Public, true) }

// Direct is the bot's direct messages with someone.
func (s *Server) Direct(with models.Identity) models.ChatID {
	_, user := with.Split()
	return s.Conversation(user, Direct, true)
}

// Conversation is a chat of any kind, with or without the bot.
func (s *Server) Conversation(name string, kind Kind, withBot bool) models.ChatID {
	s.mu.Lock()
	defer s.mu.Unlock()
	return platform.Chat(s.conversation(name, kind, withBot))
}

func (s *Server) conversation(name string, kind Kind, withBot bool) string {
	letter := "C"
	if kind == Direct {
		letter = "D"
	}
	id, isNew := s.idOf(letter, name)
	if isNew {
		s.chats[id] = &conversation{id: id, name: name, kind: kind, hasBot: withBot}
	}
	return id
}

// chat panics on an ID that this server did not make, which is a mistake in a test.
func (s *Server) chat(in models.ChatID) *conversation {
	_, id := in.Split()
	c, ok := s.chats[id]
	if !ok {
		panic("fakeslack: no such chat: " + in)
	}
	return c
}

// Invite brings the bot into a channel.
func (s *Server) Invite(by models.Identity, group models.ChatID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, user := by.Split()
	c := s.chat(group)
	c.hasBot = true
	s.act(user, s.event(c, c.kind.scope("read"), object{"type": "member_joined_channel", "user": BotUser, "inviter": user}))
}

// Leave takes someone out of a channel.
func (s *Server) Leave(who models.Identity, group models.ChatID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, user := who.Split()
	c := s.chat(group)
	s.act(user, s.event(c, c.kind.scope("read"), object{"type": "member_left_channel", "user": user}))
	if user == BotUser {
		c.hasBot = false
	}
}

func (s *Server) authTest(*call) (object, error) {
	return object{"team": "Home", "team_id": Team, "user": "tuppence", "user_id": BotUser, "bot_id": botID}, nil
}

func (s *Server) usersInfo(c *call) (object, error) {
	name, ok := s.people[c.Get("user")]
	if !ok {
		return nil, refusal("user_not_found")
	}
	return object{"user": object{"id": c.Get("user"), "name": strings.ToLower(name), "profile": object{"display_name": name}}}, nil
}

func (s *Server) conversationsOpen(c *call) (object, error) {
	if _, ok := s.people[c.Get("users")]; !ok {
		return nil, refusal("user_not_found")
	}
	return object{"channel": object{"id": s.conversation(c.Get("users"), Direct, true)}}, nil
}

func (s *Server) conversationsInfo(c *call) (object, error) {
	chat, err := s.visible(c.Get("channel"))
	if err != nil {
		return nil, err
	}
	if !s.granted(chat.kind.scope("read")) {
		return nil, refusal("missing_scope")
	}
	return object{"channel": object{
		"id": chat.id, "name": chat.name, "is_member": chat.hasBot,
		"is_private": chat.kind != Public, "is_im": chat.kind == Direct, "is_mpim": chat.kind == GroupDirect,
	}}, nil
}

func (s *Server) visible(id string) (*conversation, error) {
	chat, ok := s.chats[id]
	if !ok || (!chat.hasBot && chat.kind != Public) {
		return nil, refusal("channel_not_found")
	}
	return chat, nil
}

func (s *Server) joined(id string) (*conversation, error) {
	chat, err := s.visible(id)
	if err == nil && !chat.hasBot {
		return nil, refusal("not_in_channel")
	}
	return chat, err
}
