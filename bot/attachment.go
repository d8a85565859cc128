package bot

import (
	"errors"

	"tuppence/bot/chat"
	"tuppence/models"
)

// maxMediaMB bounds a photo or a voice note. It is the largest picture that Telegram will send back.
const maxMediaMB = 10

func (t *turn) carries(kind chat.AttachmentKind) bool {
	return t.event.Attachment != nil && t.event.Attachment.Kind == kind
}

// readAny reads a member's message, whatever it carries.
func (t *turn) readAny(text string) (step, error) {
	switch {
	case t.carries(chat.Photo):
		return t.photo(text)
	case t.carries(chat.Voice) && (t.addressed() || t.overhearsMedia()):
		return t.voice()
	case t.carries(chat.Document) && t.addressed():
		return t.statement(text)
	}
	return t.read(text)
}

// downloadMedia fetches the message's photo or voice note. Every failure is a refusal.
func (t *turn) downloadMedia() ([]byte, error) {
	data, err := t.adapter(t.event.Chat).Download(t.ctx, *t.event.Attachment, maxMediaMB<<20)
	switch {
	case errors.Is(err, chat.ErrTooBig):
		return nil, models.Refuse("media_too_big", models.NumberArg(maxMediaMB))
	case err != nil:
		t.parts.Log.Warn("cannot fetch an attachment", "error", err)
		return nil, models.Refuse("media_lost")
	}
	return data, nil
}
