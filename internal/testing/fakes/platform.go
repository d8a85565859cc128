// Package fakes holds local stand-ins for the outside services, a folder each.
// They listen on loopback and refuse what the real service refuses.
package fakes

import (
	"sync"
	"time"

	"tuppence/bot/chat"
	"tuppence/models"
)

// Platform is a chat service as its users see it, so that one transcript runs
// over every adapter. Its methods are safe for concurrent use. An act returns
// once it is queued; the platform then delivers it until it is acknowledged.
type Platform interface {
	// Person, Group and Direct give the same ID for the same name, making it on first use.
	Person(name string) models.Identity
	Group(name string) models.ChatID
	Direct(with models.Identity) models.ChatID

	// Post sends a message. Text such as "/month 2026-03" is typed the way this platform spells commands.
	Post(post Post) models.MessageID
	Edit(in models.ChatID, message models.MessageID, text string)
	// Tap presses a button, whether or not the message still shows it.
	Tap(by models.Identity, in models.ChatID, message models.MessageID, token string)
	Leave(who models.Identity, group models.ChatID)

	// Unacknowledged counts the acts that the bot has not yet acknowledged.
	Unacknowledged() int
	// Screen holds all that the bot has shown.
	Screen() *Screen
	// Faults lists the requests that the real service would have refused as malformed.
	Faults() []string
}

// Post is a message from a person.
type Post struct {
	From    models.Identity
	Chat    models.ChatID
	Text    string
	At      time.Time
	Mention bool
	ReplyTo models.MessageID
	File    *Upload
	// MoreFiles are sent together with File, as an album.
	MoreFiles []*Upload
	// ForwardedFrom, on Telegram, makes it a forward of a message that was sent at that time.
	ForwardedFrom time.Time
	// Rich, on Telegram, sends each line as a paragraph of a rich message, with no plain text.
	Rich bool
}

// Upload is a file from a person.
type Upload struct {
	Kind chat.AttachmentKind
	Name string
	Data []byte
}

// Shown is one thing that the bot showed: a message, a change to one, or a note to one person.
type Shown struct {
	Chat    models.ChatID
	Thread  string
	Message models.MessageID
	// Edited marks a change to an earlier message.
	Edited bool
	// Note marks an answer to a tap, which only the tapper sees. Its text may be empty.
	Note bool
	// Text is what a reader sees, with all markup resolved.
	Text string
	// Live lists what the platform turned into a link, command or mention.
	Live    []string
	Buttons []chat.Button
	File    *chat.File
}

// Screen records what the bot shows, in order.
type Screen struct {
	mu    sync.Mutex
	shown []Shown
	watch func(Shown)
}

// Show records one thing, or hands it to the watcher if there is one.
func (s *Screen) Show(shown Shown) {
	s.mu.Lock()
	watch := s.watch
	if watch == nil {
		s.shown = append(s.shown, shown)
	}
	s.mu.Unlock()
	if watch != nil {
		watch(shown)
	}
}

// Take returns what was shown since the last call.
func (s *Screen) Take() []Shown {
	s.mu.Lock()
	defer s.mu.Unlock()
	shown := s.shown
	s.shown = nil
	return shown
}

// Watch sends all that is shown from now on to a function, which must not block.
func (s *Screen) Watch(watch func(Shown)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.watch = watch
}
