// Package chat is the seam between the bot and its platforms: neutral events
// in, neutral replies out. It knows no finance and no platform.
package chat

import (
	"time"

	"tuppence/models"
)

// EventKind says what happened in a chat.
type EventKind string

// The kinds of event.
const (
	// Message is new text or a new attachment.
	Message EventKind = "message"
	// Edit is a new revision of Message.
	Edit EventKind = "edit"
	// Tap is a press of a button on Message.
	Tap EventKind = "tap"
	// Moved says that Chat is now known as NewChat. It has no sender.
	Moved EventKind = "moved"
	// Left says that From is no longer in Chat.
	Left EventKind = "left"
	// Added says that From brought the bot into Chat.
	Added EventKind = "added"
)

// Event is one thing that a person did.
type Event struct {
	// Key is the same for every delivery of the event and for no other, on any
	// platform. Each revision of a message has its own.
	Key  string        `json:"key"`
	Kind EventKind     `json:"kind"`
	Chat models.ChatID `json:"chat"`
	// Direct marks a one-to-one chat with the bot.
	Direct bool `json:"direct,omitempty"`
	// Thread is the topic or thread that an answer belongs in.
	Thread string `json:"thread,omitempty"`

	From models.Identity `json:"from,omitempty"`
	// Name is only for showing. It is empty where the platform does not send it; see Adapter.Name.
	Name string `json:"name,omitempty"`
	// Language is the sender's own setting, if known, as a BCP 47 tag.
	Language string `json:"language,omitempty"`
	// At is when the message was first sent, even in an edit or a forward. A tap may leave it zero.
	At time.Time `json:"at,omitzero"`

	Message models.MessageID `json:"message,omitempty"`
	// ReplyTo is the message that this one answers.
	ReplyTo models.MessageID `json:"reply_to,omitempty"`
	// Addressed marks a command, a mention of the bot or a reply to it.
	Addressed bool `json:"addressed,omitempty"`
	// Commanded marks text that came through the platform's own command, with no slash left on it.
	Commanded bool `json:"commanded,omitempty"`
	// ToBot marks a reply to one of the bot's own messages.
	ToBot bool `json:"to_bot,omitempty"`
	// Text is plain, with the bot's own name taken out: "/month@TuppenceBot"
	// arrives as "/month", and "@Tuppence month" as "month".
	Text       string      `json:"text,omitempty"`
	Attachment *Attachment `json:"attachment,omitempty"`
	// Forwarded marks a message that somebody else wrote.
	Forwarded bool `json:"forwarded,omitempty"`
	// Redacted marks a message that held a secret, and so has lost its text and its attachment.
	Redacted bool `json:"redacted,omitempty"`
	// Concealed means that Text was a password, and was taken out before the event was stored.
	Concealed bool `json:"concealed,omitempty"`
	// Album is the same for files that were sent together. Each is its own event, and usually only the first has text.
	Album string `json:"album,omitempty"`

	// Token is what the tapped button carried. It is never logged.
	Token string `json:"token,omitempty"`
	// TapID is what the platform needs in order to answer the tap.
	TapID string `json:"tap_id,omitempty"`

	NewChat models.ChatID `json:"new_chat,omitempty"`
}

// Carries reports whether the event has an attachment of that kind.
func (e Event) Carries(kind AttachmentKind) bool {
	return e.Attachment != nil && e.Attachment.Kind == kind
}

// AttachmentKind says how a file is read.
type AttachmentKind string

// The kinds of attachment. An image sent as a file is a Photo.
const (
	Photo    AttachmentKind = "photo"
	Voice    AttachmentKind = "voice"
	Document AttachmentKind = "document"
)

// Attachment points to a file that Adapter.Download can fetch.
type Attachment struct {
	Kind AttachmentKind `json:"kind"`
	// Ref is the adapter's own handle. It holds no secret.
	Ref  string `json:"ref"`
	Name string `json:"name,omitempty"`
	// SizeBytes is what the sender claimed, or zero.
	SizeBytes int64 `json:"size,omitempty"`
}
