package faketelegram

import (
	"cmp"
	"net/http"
	"strings"
	"time"

	"tuppence/models"
)

const platform models.Platform = "telegram"

// room is a chat and all that was said in it.
type room struct {
	wireChat
	botStatus   string
	botSpoke    bool
	movedTo     int64
	messages    map[int64]*message
	lastMessage int64
	sent        window
}

type message struct {
	wireMessage
	// markup and keyboard are as the bot last sent them.
	markup, keyboard string
	// mention records that a person's message named the bot, as its edits then do.
	mention bool
}

func (r *room) id() models.ChatID { return platform.Chat(toText(r.ID)) }

// add gives a message its number and its place.
func (r *room) add(m *message) *message {
	r.lastMessage++
	m.ID, m.Chat = r.lastMessage, r.wireChat
	r.messages[m.ID] = m
	return m
}

// ref is how the adapter names a message.
func (m *wireMessage) ref() models.MessageID {
	return models.MessageID(toText(m.Chat.ID) + "/" + toText(m.ID))
}

// topic is the neutral name of the message's forum topic, if it is in one.
func (m *wireMessage) topic() string {
	if !m.InTopic {
		return ""
	}
	return toText(m.Thread)
}

func messageNumber(id models.MessageID) int64 {
	_, number, _ := strings.Cut(string(id), "/")
	return toNumber(number)
}

func (s *Server) newRoom(c wireChat) *room {
	s.rooms[c.ID] = &room{wireChat: c, botStatus: "member", messages: map[int64]*message{}}
	return s.rooms[c.ID]
}

// roomOf panics for a chat that the test never made.
func (s *Server) roomOf(id models.ChatID) *room {
	_, number := id.Split()
	r := s.rooms[toNumber(number)]
	if r == nil {
		panic("faketelegram: no chat " + string(id))
	}
	return r
}

func (s *Server) userOf(who models.Identity) wireUser {
	_, number := who.Split()
	id := toNumber(number)
	return wireUser{ID: id, FirstName: cmp.Or(s.names[id], "Someone")}
}

// Person is someone with that first name.
func (s *Server) Person(name string) models.Identity {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.people[name] == 0 {
		id := int64(1001 + len(s.people))
		s.people[name], s.names[id] = id, name
	}
	return platform.Identity(toText(s.people[name]))
}

// Group is an ordinary group with the bot in it. After Migrate, it is the supergroup.
func (s *Server) Group(name string) models.ChatID { return s.group(name, false) }

// Forum is a supergroup with topics.
func (s *Server) Forum(name string) models.ChatID { return s.group(name, true) }

func (s *Server) group(name string, forum bool) models.ChatID {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.groups[name] == 0 {
		c := wireChat{ID: -4_000_001 - int64(len(s.groups)), Type: "group", Title: name, IsForum: forum}
		if forum {
			c = asSupergroup(c)
		}
		s.groups[name] = s.newRoom(c).ID
	}
	return s.rooms[s.groups[name]].id()
}

func asSupergroup(c wireChat) wireChat {
	c.ID, c.Type = c.ID-1_000_000_000_000, "supergroup"
	return c
}

// Direct opens someone's chat with the bot, which cannot write to them before that.
func (s *Server) Direct(with models.Identity) models.ChatID {
	s.mu.Lock()
	defer s.mu.Unlock()
	person := s.userOf(with)
	if s.rooms[person.ID] == nil {
		s.newRoom(wireChat{ID: person.ID, Type: "private", FirstName: person.FirstName})
	}
	return s.rooms[person.ID].id()
}

// Topic opens a topic in a forum. Deleting its opening message deletes the topic.
func (s *Server) Topic(forum models.ChatID, name string) (thread string, opening models.MessageID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	m := s.roomOf(forum).add(&message{wireMessage: wireMessage{Date: s.dateOf(time.Time{}), OpensTopic: &wireTopic{Name: name}}})
	m.Thread, m.InTopic = m.ID, true
	return m.topic(), m.ref()
}

// Migrate turns a group into a supergroup, which has a new ID and numbers its messages afresh.
func (s *Server) Migrate(by models.Identity, group models.ChatID) models.ChatID {
	s.mu.Lock()
	defer s.mu.Unlock()
	old := s.roomOf(group)
	moved := s.newRoom(asSupergroup(old.wireChat))
	old.movedTo, s.groups[old.Title] = moved.ID, moved.ID
	// Telegram says that the bot has joined the new chat, though nobody invited it.
	moved.botStatus = "left"
	s.changeBot(by, moved, old.botStatus)
	s.announce(old, wireMessage{From: s.userOf(by), MovedTo: moved.ID})
	s.announce(moved, wireMessage{From: wireUser{ID: 1087968824, IsBot: true, FirstName: "Group"}, MovedFrom: old.ID})
	return moved.id()
}

// Leave takes someone out of a group.
func (s *Server) Leave(who models.Identity, group models.ChatID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	person := s.userOf(who)
	s.announce(s.roomOf(group), wireMessage{From: person, Left: &person})
}

// AddBot has someone bring the bot into a group.
func (s *Server) AddBot(by models.Identity, group models.ChatID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.roomOf(group)
	r.botStatus = "left"
	s.changeBot(by, r, "member")
	s.announce(r, wireMessage{From: s.userOf(by), Joined: []wireUser{botUser}})
}

// PromoteBot makes the bot an admin, which hears everything.
func (s *Server) PromoteBot(by models.Identity, group models.ChatID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.changeBot(by, s.roomOf(group), "administrator")
}

// KickBot removes the bot from a group, or blocks it in a direct chat.
func (s *Server) KickBot(by models.Identity, from models.ChatID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.changeBot(by, s.roomOf(from), "kicked")
}

func (s *Server) changeBot(by models.Identity, r *room, status string) {
	s.enqueue("my_chat_member", r, wireUpdate{Membership: &wireMemberChange{
		Chat: r.wireChat, From: s.userOf(by), Date: s.dateOf(time.Time{}),
		Old: wireMember{r.botStatus, botUser}, New: wireMember{status, botUser},
	}})
	r.botStatus = status
}

// announce posts a service message, which privacy mode lets through.
func (s *Server) announce(r *room, m wireMessage) {
	m.Date = s.dateOf(time.Time{})
	posted := r.add(&message{wireMessage: m})
	if r.botStatus != "kicked" {
		s.enqueue("message", r, wireUpdate{Message: &posted.wireMessage})
	}
}

// reach finds the chat that a call names, if the bot may act there.
func (s *Server) reach(c *call) (*room, *refusal) {
	id := c.number("chat_id")
	switch r := s.rooms[id]; {
	case r == nil && s.names[id] != "":
		return nil, refuse(http.StatusForbidden, "bot can't initiate conversation with a user")
	case r == nil:
		return nil, refuse(http.StatusBadRequest, "chat not found")
	case r.movedTo != 0:
		moved := refuse(http.StatusBadRequest, "group chat was upgraded to a supergroup chat")
		moved.Parameters.MigrateTo = r.movedTo
		return nil, moved
	case r.botStatus == "kicked" && r.Type == "private":
		return nil, refuse(http.StatusForbidden, "bot was blocked by the user")
	case r.botStatus == "kicked":
		return nil, refuse(http.StatusForbidden, "bot was kicked from the "+r.Type+" chat")
	default:
		return r, nil
	}
}

func (s *Server) getChat(c *call) (wireChat, *refusal) {
	if id := c.number("chat_id"); s.names[id] != "" {
		return wireChat{ID: id, Type: "private", FirstName: s.names[id]}, nil
	}
	r, refused := s.reach(c)
	if refused != nil {
		return wireChat{}, refused
	}
	return r.wireChat, nil
}

func (s *Server) getChatMember(c *call) (wireMember, *refusal) {
	r, refused := s.reach(c)
	if refused != nil {
		return wireMember{}, refused
	}
	if c.number("user_id") == BotID {
		return wireMember{r.botStatus, botUser}, nil
	}
	return wireMember{"member", s.userOf(platform.Identity(c.params["user_id"]))}, nil
}
