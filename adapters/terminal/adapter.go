package terminal

import (
	"context"
	"fmt"
	"io"
	"os"

	"tuppence/bot/chat"
	"tuppence/models"
)

// Adapter answers the bot's questions about the terminal. Its zero value is ready for use.
type Adapter struct{}

var _ chat.Adapter = Adapter{}

// Platform is "terminal".
func (Adapter) Platform() models.Platform { return models.Terminal }

// Send always refuses: a reply reaches the terminal only through a Session.
func (Adapter) Send(context.Context, chat.Outgoing) (models.MessageID, error) {
	return "", fmt.Errorf("terminal: send: %w", chat.ErrRefused)
}

// Download reads a file that the operator named with /attach.
func (Adapter) Download(_ context.Context, file chat.Attachment, maxBytes int64) ([]byte, error) {
	info, err := regularFile(file.Ref)
	if err != nil {
		return nil, fmt.Errorf("terminal: %w", err)
	}
	if info.Size() > maxBytes {
		return nil, chat.ErrTooBig
	}
	opened, err := os.Open(file.Ref)
	if err != nil {
		return nil, fmt.Errorf("terminal: %w", err)
	}
	defer opened.Close()
	data, err := io.ReadAll(io.LimitReader(opened, maxBytes+1))
	if int64(len(data)) > maxBytes { // It may still be growing.
		return nil, chat.ErrTooBig
	}
	return data, err
}

// Hears is always true.
func (Adapter) Hears(context.Context, models.ChatID) (bool, error) { return true, nil }

// Name comes from the operating system's account.
func (Adapter) Name(context.Context, models.Identity) (string, error) { return operatorName(), nil }

// DirectChat is the terminal's only chat.
func (Adapter) DirectChat(context.Context, models.Identity) (models.ChatID, error) { return Chat, nil }

// Pace sets no limit.
func (Adapter) Pace(models.ChatID) (each, all chat.Pace) { return each, all }
