package models

import "strings"

// Platform names a chat service, such as "telegram".
type Platform string

// Terminal is the platform of the operator's own keyboard.
const Terminal Platform = "terminal"

// Identity is a person on a platform, such as "telegram:1001".
type Identity string

// ChatID is a conversation on a platform, such as "slack:C024BE91L".
type ChatID string

// MessageID is a message within its chat. Only the adapter reads it.
type MessageID string

// Identity joins the platform's name to its own ID for a person.
func (p Platform) Identity(id string) Identity { return Identity(string(p) + ":" + id) }

// Chat joins the platform's name to its own ID for a conversation.
func (p Platform) Chat(id string) ChatID { return ChatID(string(p) + ":" + id) }

// Split parts the platform from its own ID.
func (i Identity) Split() (Platform, string) { return splitID(string(i)) }

// Split parts the platform from its own ID.
func (c ChatID) Split() (Platform, string) { return splitID(string(c)) }

func splitID(id string) (Platform, string) {
	platform, local, _ := strings.Cut(id, ":")
	return Platform(platform), local
}
