package session

import (
	"errors"

	"tuppence/bot/chat"
	"tuppence/models"
)

// Carries reports whether the message has an attachment of a kind.
func (t *Turn) Carries(kind chat.AttachmentKind) bool {
	return t.Event.Attachment != nil && t.Event.Attachment.Kind == kind
}

// Download fetches the message's attachment. Every failure is a refusal, for one of the two reasons given.
func (t *Turn) Download(maxBytes int64, tooBig, failed models.Reason) ([]byte, error) {
	data, err := t.Adapter(t.Platform()).Download(t.Ctx, *t.Event.Attachment, maxBytes)
	if errors.Is(err, chat.ErrTooBig) {
		return nil, models.Refuse(tooBig, models.NumberArg(maxBytes>>20))
	}
	if err != nil {
		t.Log.Warn("cannot fetch an attachment", "error", err)
		return nil, models.Refuse(failed)
	}
	return data, nil
}
