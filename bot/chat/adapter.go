package chat

import (
	"context"
	"errors"
	"fmt"
	"time"

	"tuppence/models"
)

// Outgoing is a reply and where it goes.
type Outgoing struct {
	Chat   models.ChatID `json:"chat"`
	Thread string        `json:"thread,omitempty"`
	Reply  Reply         `json:"reply"`
	// Replace is the bot's own message that this one takes the place of. If
	// that message is gone, the adapter sends a new one.
	Replace models.MessageID `json:"replace,omitempty"`
	// Answers is set when this answers a tap: Reply, which may be empty, is
	// then a short note that only the tapper sees. Every tap gets one answer.
	Answers *TapRef `json:"answers,omitempty"`
}

// TapRef names a tap and who made it.
type TapRef struct {
	ID string          `json:"id"`
	By models.Identity `json:"by"`
}

// Adapter speaks to one platform. Its methods are safe for concurrent use,
// make one attempt each, and return no error that holds a secret.
type Adapter interface {
	Platform() models.Platform
	// Send delivers a message and returns its ID. Text too long for the
	// platform is split, with the buttons and the returned ID on the last piece.
	// An error is a *WaitError, a *MovedError, wraps ErrRefused, or is worth retrying.
	Send(ctx context.Context, out Outgoing) (models.MessageID, error)
	// Download fetches a file, or fails with ErrTooBig past maxBytes.
	Download(ctx context.Context, file Attachment, maxBytes int64) ([]byte, error)
	// Hears reports whether the bot gets every message in a group.
	Hears(ctx context.Context, group models.ChatID) (bool, error)
	// Name looks up what to call someone whose event carried no name.
	Name(ctx context.Context, who models.Identity) (string, error)
	// DirectChat is the bot's one-to-one chat with someone.
	DirectChat(ctx context.Context, who models.Identity) (models.ChatID, error)
	// Pace is the platform's limit on messages to one chat, and to all together.
	Pace(to models.ChatID) (each, all Pace)
}

// Pace allows Messages in any window of length Per. The zero value has no limit.
type Pace struct {
	Messages int
	Per      time.Duration
}

// Sink takes events from an adapter.
type Sink interface {
	// Receive returns nil only once the events are safely stored. Until then,
	// the adapter must not acknowledge them. Repeats are harmless.
	Receive(ctx context.Context, events ...Event) error
}

// Command is an item of a platform's command menu.
type Command struct {
	Name        string
	Description string
}

var (
	// ErrRefused means that the platform will never take this message.
	ErrRefused = errors.New("refused for good")
	// ErrTooBig means that a file is over the limit.
	ErrTooBig = errors.New("file too big")
)

// WaitError means that the platform asked for a pause before the next attempt.
type WaitError struct{ For time.Duration }

func (e *WaitError) Error() string { return fmt.Sprintf("told to wait %s", e.For) }

// MovedError means that the chat has a new ID.
type MovedError struct{ To models.ChatID }

func (e *MovedError) Error() string { return fmt.Sprintf("chat moved to %s", e.To) }
